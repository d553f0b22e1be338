import { CELLS, cellIndex, onGrid } from "../grid";
import type { Chart } from "./chart";

const DIRECTIONS = [
  { down: -1, right: 0 },
  { down: 1, right: 0 },
  { down: 0, right: -1 },
  { down: 0, right: 1 },
] as const;

type Direction = (typeof DIRECTIONS)[number];

/** The cell some steps away, or -1 off the grid. */
function step(from: number, { down, right }: Direction, steps: number): number {
  const start = CELLS[from];
  const cell = start && { row: start.row + down * steps, col: start.col + right * steps };
  return cell && onGrid(cell) ? cellIndex(cell) : -1;
}

/**
 * How a person finishes a ship: at the ends of a line of hits, or else next to any hit, first where
 * the opposite side is open too. A line that stops at both ends with nothing sunk crosses several
 * ships, so its neighbours come next.
 */
export function finishingShots({ marks, hits }: Chart): number[] {
  const leads = hits
    .flatMap((hit) =>
      DIRECTIONS.map((direction) => ({
        cell: step(hit, direction, 1),
        opposite: marks[step(hit, direction, -1)],
      })),
    )
    .filter(({ cell }) => marks[cell] === "open");
  const inLine = leads.filter(({ opposite }) => opposite === "hit");
  const withRoom = leads.filter(({ opposite }) => opposite === "open");
  return ([inLine, withRoom].find((some) => some.length > 0) ?? leads).map(({ cell }) => cell);
}
