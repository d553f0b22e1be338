import type { Level } from "../../game";
import { cellIndex, CELLS, GRID_SIZE, onGrid } from "../placement";
import {
  addHeat,
  emptyHeat,
  heatOver,
  hottest,
  openPositions,
  type Chart,
  type Heat,
  type HitOdds,
  type ShipAfloat,
} from "./chart";

/** For each direction of diagonal, a function that gives the number of the diagonal that a cell is on. */
const DIAGONALS = [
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
  const heat = emptyHeat();
  for (const shipId of chart.afloat) {
    for (const position of openPositions(chart, shipId)) addHeat(heat, position.cells, 1);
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

/** The bonus for a cell of the best lattice, by the size of the smallest ship sought. */
const LATTICE_BONUS = { two: 1.5, longer: 1.2 };

/** For each cell, how much a shot at it helps to find the ships that no shot has hit. */
export function huntingValue(ships: readonly ShipAfloat[], unhit: HitOdds["unhit"]): Heat {
  const sought = ships
    .filter((ship) => ship.open.length > 0)
    .map((ship) => ({ ...ship, odds: (unhit.get(ship) ?? 0) / ship.open.length }))
    .filter(({ odds }) => odds > 0);

  const chance = emptyHeat();
  for (const { open, odds } of sought)
    for (const position of open) addHeat(chance, position.cells, odds);
  const smallest = sought.at(-1);
  if (!smallest) return chance;

  // Later shots will cross a position in a hot area anyway, so ruling out a cold one is worth more.
  const worth = emptyHeat();
  for (const { open, odds, size } of sought) {
    for (const { cells } of open) {
      addHeat(worth, cells, odds / Math.sqrt(heatOver(chance, cells) / size));
    }
  }

  const scale = sum(chance) / sum(worth);
  const bonus = smallest.size === 2 ? LATTICE_BONUS.two : LATTICE_BONUS.longer;
  const lattice = bestLattices(smallest);
  return worth.map((value, cell) => value * scale * (lattice.has(cell) ? bonus : 1));
}

/**
 * A ship of n cells must cross a lattice made of every nth diagonal. There are 2n such lattices.
 * This returns the cells of the best: those with the fewest cells left where the ship can be.
 */
function bestLattices({ size, open }: ShipAfloat): Set<number> {
  const reach = emptyHeat();
  for (const position of open) addHeat(reach, position.cells, 1);
  const lattices = DIAGONALS.flatMap((diagonal) => {
    const byOffset = Array.from({ length: size }, (): number[] => []);
    reach.forEach((positions, cell) => {
      if (positions > 0) byOffset[diagonal(cell) % size]?.push(cell);
    });
    return byOffset;
  });
  const fewest = Math.min(...lattices.map((lattice) => lattice.length));
  return new Set(lattices.filter((lattice) => lattice.length === fewest).flat());
}

function sum(heat: Heat): number {
  return heat.reduce((total, value) => total + value, 0);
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
 * The shots with which a person finishes a ship: the ends of a line of hits, or else the neighbours
 * of any hit, preferring those whose opposite side is open too. A line that is closed at both ends
 * with nothing sunk must cross several ships, so its neighbours come next.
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
