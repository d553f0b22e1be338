import {
  cellCount,
  cellsOf,
  coordsOf,
  indexOf,
  onBoard,
  ringOf,
  type Board,
  type Cell,
} from "../board";

/** The engine stores a byte for each cell. A seat's stone is `1 << seat`, so `OFF_BOARD` matches both seats. */
export const FREE = 0;
export const OFF_BOARD = 3;

export const NO_CELL = -1;

/** A set of sides is a number with one bit for each side. */
export const ALL_SIDES = 0b111;

/** A cell's ring is written twice over, so that it can be read from any start with no wrapping. */
export const RING_STRIDE = 12;

/** A board's shape, as arrays indexed by cell. The index `cells` stands for any place off the board. */
export type Geometry = {
  readonly size: number;
  readonly cells: number;
  /** Each cell's six neighbours, clockwise, starting at `RING_STRIDE * cell`. */
  readonly ring: Uint8Array;
  /** The set of sides that each cell is on. */
  readonly sides: Uint8Array;
};

export function geometryOf(size: number): Geometry {
  const cells = cellCount(size);
  const numberOf = (cell: Cell): number => (onBoard(size, cell) ? indexOf(cell) : cells);
  return {
    size,
    cells,
    ring: Uint8Array.from(
      cellsOf(size).flatMap((cell) => [...ringOf(cell), ...ringOf(cell)].map(numberOf)),
    ),
    sides: Uint8Array.from(cellsOf(size), (cell) => {
      const { x, y, z } = coordsOf(size, cell);
      return Number(x === 0) | (Number(y === 0) << 1) | (Number(z === 0) << 2);
    }),
  };
}

/** How far a cell is from each side, the nearest first. Its rotations and reflections share these. */
export function distancesOf(size: number, cell: Cell): number[] {
  return Object.values(coordsOf(size, cell)).sort((a, b) => a - b);
}

export function packStones({ stones }: Board): Uint8Array {
  return Uint8Array.from([...stones.map((seat) => (seat === null ? FREE : 1 << seat)), OFF_BOARD]);
}
