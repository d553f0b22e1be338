export const GRID_SIZE = 10;

export type Cell = { row: number; col: number };

/** Every cell, row by row, so that `CELLS[cellIndex(cell)]` is that cell. */
export const CELLS: readonly Cell[] = Array.from({ length: GRID_SIZE ** 2 }, (_, index) =>
  cellAt(index),
);

export function cellIndex({ row, col }: Cell): number {
  return row * GRID_SIZE + col;
}

export function cellAt(index: number): Cell {
  return { row: Math.floor(index / GRID_SIZE), col: index % GRID_SIZE };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function onGrid({ row, col }: Cell): boolean {
  return row >= 0 && row < GRID_SIZE && col >= 0 && col < GRID_SIZE;
}

/** Steps between two cells, where a diagonal step counts as one. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
}
