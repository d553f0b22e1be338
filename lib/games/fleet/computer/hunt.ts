import type { Level } from "../../game";
import { cellIndex, CELLS, GRID_SIZE, onGrid } from "../placement";
import { hottest, noHeat, openBerths, warm, type Chart, type Heat } from "./chart";

/** Each numbers the diagonals that run one way, and gives the one that a cell is on. */
export const DIAGONALS = [
  (cell: number): number => Math.floor(cell / GRID_SIZE) + (cell % GRID_SIZE),
  (cell: number): number => Math.floor(cell / GRID_SIZE) - (cell % GRID_SIZE) + GRID_SIZE,
] as const;

/** The open cells of one colour, which no ship can avoid. The first shot chooses the colour. */
function chequerboard(chart: Chart, first: number | undefined): readonly number[] {
  if (first === undefined) return chart.open;
  const colour = (cell: number): number => DIAGONALS[0](cell) % 2;
  return chart.open.filter((cell) => colour(cell) === colour(first));
}

/** For each cell, the number of ways in which the ships afloat fit over it. */
export function density(chart: Chart): Heat {
  const heat = noHeat();
  for (const shipId of chart.afloat) {
    for (const berth of openBerths(chart, shipId)) warm(heat, berth.cells, 1);
  }
  return heat;
}

/** Where a level below `max` looks for a new ship. `first` is its first shot of the game. */
export function huntingShots(
  chart: Chart,
  level: Exclude<Level, "max">,
  first: number | undefined,
): readonly number[] {
  switch (level) {
    case "easy":
      return chart.open;
    case "medium":
      return chequerboard(chart, first);
    case "hard":
      return hottest(density(chart), chart.open);
  }
}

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
