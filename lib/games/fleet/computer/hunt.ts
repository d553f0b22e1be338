import type { Level } from "../../game";
import { GRID_SIZE } from "../grid";
import { openBerths, type Chart } from "./chart";
import { hottest, noHeat, warm, type Heat } from "./heat";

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
