import type { Seat } from "../game";

export const MIN_SIZE = 2;
export const MAX_SIZE = 19;
export const DEFAULT_SIZE = 9;

/** Rows run from the apex, and row r has r + 1 cells. */
export type Cell = { row: number; col: number };

/** The seat whose stone it is: 0 is Blue and 1 is Red. */
export type Stone = Seat | null;

/** `stones` lists the cells row by row from the apex. `holes` are the indexes of the blocked cells. */
export type Board = {
  readonly size: number;
  readonly stones: readonly Stone[];
  readonly holes?: readonly number[];
};

/** A board, and who is to move on it. */
export type Position = Board & { readonly turn: Seat };

/** The sides, in the order of the coordinate that is 0 on each: x, y and z. */
export const SIDES = ["bottom", "left", "right"] as const;
export type Side = (typeof SIDES)[number];

/** The six steps round a cell, clockwise from its upper left. */
const STEPS = [
  [-1, -1],
  [-1, 0],
  [0, 1],
  [1, 1],
  [1, 0],
  [0, -1],
] as const;

export function cellCount(size: number): number {
  return (size * (size + 1)) / 2;
}

export function indexOf({ row, col }: Cell): number {
  return cellCount(row) + col;
}

export function cellAt(index: number): Cell {
  const row = Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);
  return { row, col: index - cellCount(row) };
}

export function cellsOf(size: number): Cell[] {
  return Array.from({ length: cellCount(size) }, (_, index) => cellAt(index));
}

export function onBoard(size: number, { row, col }: Cell): boolean {
  return row < size && col >= 0 && col <= row;
}

/** The six places round a cell, in order, whether or not they are on the board. */
export function ringOf({ row, col }: Cell): Cell[] {
  return STEPS.map(([down, across]) => ({ row: row + down, col: col + across }));
}

export function neighboursOf(size: number, cell: Cell): Cell[] {
  return ringOf(cell).filter((each) => onBoard(size, each));
}

/** How far a cell is from each side. */
export function coordsOf(size: number, { row, col }: Cell): { x: number; y: number; z: number } {
  return { x: size - 1 - row, y: col, z: row - col };
}

export function sidesOf(size: number, cell: Cell): Side[] {
  const distances = Object.values(coordsOf(size, cell));
  return SIDES.filter((_, index) => distances[index] === 0);
}

export function emptyBoard(size: number): Board {
  return { size, stones: cellsOf(size).map(() => null) };
}

export function stoneAt({ stones }: Board, cell: Cell): Stone {
  return stones[indexOf(cell)] ?? null;
}

export function isHole({ holes }: Board, cell: Cell): boolean {
  return holes?.includes(indexOf(cell)) ?? false;
}

export function withStone({ size, stones, holes }: Board, cell: Cell, seat: Seat): Board {
  return { size, stones: stones.with(indexOf(cell), seat), ...(holes && { holes }) };
}

export function freeCells({ stones, holes }: Board): Cell[] {
  return stones.flatMap((stone, index) =>
    stone === null && !holes?.includes(index) ? [cellAt(index)] : [],
  );
}

/** A cell's name: its column's letter, then its row counted from the bottom. `a1` is bottom left. */
export function nameOf(size: number, { row, col }: Cell): string {
  return `${String.fromCharCode(97 + col)}${size - row}`;
}

/** The cell with that name, or null if this board has none. */
export function cellNamed(size: number, name: string): Cell | null {
  const [, letter, number] = /^([a-z])([1-9]\d?)$/.exec(name.toLowerCase()) ?? [];
  const cell = letter ? { row: size - Number(number), col: letter.charCodeAt(0) - 97 } : null;
  return cell && onBoard(size, cell) ? cell : null;
}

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
