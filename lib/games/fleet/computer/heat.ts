import { CELLS } from "../grid";

/** A number for each cell, by its index. The hotter a cell, the better a shot at it. */
export type Heat = Float64Array;

/** Sums of the same terms in another order differ by about this much, and still are a tie. */
const ROUNDING = 1e-9;

export function noHeat(): Heat {
  return new Float64Array(CELLS.length);
}

export function warm(heat: Heat, cells: readonly number[], amount: number): void {
  for (const cell of cells) heat[cell] = (heat[cell] ?? 0) + amount;
}

export function heatOver(heat: Heat, cells: readonly number[]): number {
  let sum = 0;
  for (const cell of cells) sum += heat[cell] ?? 0;
  return sum;
}

export function hottest(heat: Heat, cells: readonly number[]): number[] {
  const most = cells.reduce((top, cell) => Math.max(top, heat[cell] ?? 0), 0);
  return cells.filter((cell) => (heat[cell] ?? 0) >= most * (1 - ROUNDING));
}
