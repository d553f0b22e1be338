import { cellsOf, indexOf, type Board, type Cell } from "@/lib/games/y/board";
import { groupsOf, joinsAllSides, type Group } from "@/lib/games/y/groups";

/** A cell, and the group of the stone on it. */
export type Spot = { readonly cell: Cell; readonly group: Group | null };

/** All that a board shows of a position, to the eye and to a screen reader. */
export type Scene = {
  readonly size: number;
  /** Row by row from the apex. */
  readonly spots: readonly Spot[];
  readonly groups: readonly Group[];
  readonly winner: Group | null;
  readonly last: Cell | null;
};

export function sceneOf(board: Board, last: Cell | null): Scene {
  const groups = groupsOf(board);
  const groupAt = new Map(
    groups.flatMap((group) => group.cells.map((cell) => [indexOf(cell), group])),
  );
  return {
    size: board.size,
    spots: cellsOf(board.size).map((cell, index) => ({ cell, group: groupAt.get(index) ?? null })),
    groups,
    winner: groups.find(joinsAllSides) ?? null,
    last,
  };
}

export function isFree({ spots }: Scene, cell: Cell): boolean {
  return spots[indexOf(cell)]?.group === null;
}
