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
 * How a person finishes a ship: at the ends of a line of hits, or else next to any hit. A line
 * that stops at both ends with nothing sunk crosses several ships, so its neighbours come next.
 */
export function finishingShots({ marks, hits }: Chart): number[] {
  const leads = hits
    .flatMap((hit) =>
      DIRECTIONS.map((direction) => ({
        cell: step(hit, direction, 1),
        inLine: marks[step(hit, direction, -1)] === "hit",
      })),
    )
    .filter(({ cell }) => marks[cell] === "open");
  const inLine = leads.filter((lead) => lead.inLine);
  return (inLine.length > 0 ? inLine : leads).map(({ cell }) => cell);
}
