import type { Seat } from "../game";
import {
  cellAt,
  indexOf,
  neighboursOf,
  SIDES,
  sidesOf,
  stoneAt,
  type Board,
  type Cell,
  type Side,
} from "./board";

/** Stones of one colour that are joined, and the sides that they touch. */
export type Group = { readonly seat: Seat; readonly cells: Cell[]; readonly sides: Side[] };

export function groupsOf(board: Board): Group[] {
  const seen = new Set<number>();
  return board.stones.flatMap((seat, index) => {
    if (seat === null || seen.has(index)) return [];
    const group = groupAt(board, cellAt(index), seat);
    for (const cell of group.cells) seen.add(indexOf(cell));
    return [group];
  });
}

/** The group that a stone of that seat on that cell is, or would be, part of. */
export function groupAt(board: Board, cell: Cell, seat: Seat): Group {
  const members = new Map([[indexOf(cell), cell]]);
  for (const member of members.values()) {
    for (const next of neighboursOf(board.size, member)) {
      if (stoneAt(board, next) === seat) members.set(indexOf(next), next);
    }
  }
  const cells = [...members.values()];
  const touched = new Set(cells.flatMap((each) => sidesOf(board.size, each)));
  return { seat, cells, sides: SIDES.filter((side) => touched.has(side)) };
}

export function joinsAllSides(group: Group): boolean {
  return group.sides.length === SIDES.length;
}

/** The group that joins all three sides, if any. There cannot be two, since they would have to cross. */
export function winningGroup(board: Board): Group | null {
  return groupsOf(board).find(joinsAllSides) ?? null;
}
