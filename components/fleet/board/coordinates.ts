import type { Cell } from "@/lib/games/fleet/grid";

export const COLUMN_NAMES = "ABCDEFGHIJ";

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** "A1" is the top left cell, and "J1" the top right. */
export function cellName({ row, col }: Cell): string {
  return `${COLUMN_NAMES.charAt(col)}${row + 1}`;
}
