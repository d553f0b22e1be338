import {
  cellsOf,
  groupsOf,
  indexOf,
  isHole,
  joinsAllSides,
  stoneAt,
  type Board,
  type Cell,
  type Group,
} from "@/lib/games/y/board";
import { isTaboo, lastCell, type Play } from "@/lib/games/y/play";
import { VARIANT_RULES } from "@/lib/games/y/variants";

/** One cell of a scene, with its stone's group. A `barred` cell is closed for this turn only, in Tabu. */
export type Spot = {
  readonly cell: Cell;
  readonly group: Group | null;
  readonly closed: "hole" | "barred" | null;
};

/** Everything that the board draws, and tells a screen reader, about a position. */
export type Scene = {
  readonly size: number;
  /** Row by row from the apex. */
  readonly spots: readonly Spot[];
  readonly groups: readonly Group[];
  /** The group that joins the three sides. If `connectionLoses`, its player has lost. */
  readonly winner: Group | null;
  readonly connectionLoses: boolean;
  readonly last: Cell | null;
  /** In variants with several stones a turn, the recent stones other than the last. */
  readonly recent: readonly Cell[];
};

export function sceneOf(board: Board, last: Cell | null): Scene {
  const groups = groupsOf(board);
  const groupAt = new Map(
    groups.flatMap((group) => group.cells.map((cell) => [indexOf(cell), group])),
  );
  return {
    size: board.size,
    spots: cellsOf(board.size).map((cell, index) => ({
      cell,
      group: groupAt.get(index) ?? null,
      closed: isHole(board, cell) ? "hole" : null,
    })),
    groups,
    winner: groups.find(joinsAllSides) ?? null,
    connectionLoses: false,
    last,
    recent: [],
  };
}

/** A game's scene, with what its variant adds. */
export function sceneOfPlay(play: Play): Scene {
  const scene = sceneOf(play.position, lastCell(play.moves));
  const { turn, connectionLoses = false } = VARIANT_RULES[play.variant];
  const isBarred = ({ cell, group }: Spot): boolean =>
    !group && !scene.winner && isTaboo(play, cell);
  return {
    ...scene,
    spots: scene.spots.map((spot) => (isBarred(spot) ? { ...spot, closed: "barred" } : spot)),
    connectionLoses,
    recent: turn && !scene.winner ? latestStones(play).slice(0, -1) : [],
  };
}

/** The stones that the waiting player last placed in a row, and any that have followed them. */
export function latestStones({ position, moves }: Play): Cell[] {
  const cells = moves.flatMap((move) => (move.type === "place" ? [move] : []));
  const isMovers = (cell: Cell): boolean => stoneAt(position, cell) === position.turn;
  const rivals = cells.findLastIndex((cell) => !isMovers(cell));
  return cells.slice(cells.slice(0, rivals + 1).findLastIndex(isMovers) + 1);
}

export function isFree({ spots }: Scene, cell: Cell): boolean {
  const spot = spots[indexOf(cell)];
  return spot?.group === null && !spot.closed;
}
