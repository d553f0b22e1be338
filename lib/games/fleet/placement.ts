import { pick, type Random } from "../random";
import { CELLS, distance, onGrid, type Cell } from "./grid";
import { SHIP_IDS, SHIPS, type ShipId } from "./ships";

export const ORIENTATIONS = ["horizontal", "vertical"] as const;
type Orientation = (typeof ORIENTATIONS)[number];

/** A ship on the grid, by its top or left cell. */
export type Placement = Cell & { shipId: ShipId; orientation: Orientation };

type Spacing = { allowAdjacent: boolean };

export function cellsOf({ shipId, row, col, orientation }: Placement): Cell[] {
  return Array.from({ length: SHIPS[shipId].size }, (_, offset) =>
    orientation === "horizontal" ? { row, col: col + offset } : { row: row + offset, col },
  );
}

/** Whether a ship lies on the grid and clear of the others. */
export function fits(ship: Placement, others: readonly Placement[], rules: Spacing): boolean {
  const cells = cellsOf(ship);
  const gap = rules.allowAdjacent ? 1 : 2;
  const clearOf = (taken: Cell): boolean => cells.every((cell) => distance(cell, taken) >= gap);
  return cells.every(onGrid) && others.every((other) => cellsOf(other).every(clearOf));
}

export function isValidFleet(ships: readonly Placement[], rules: Spacing): boolean {
  return (
    ships.length === SHIP_IDS.length &&
    SHIP_IDS.every((id) => ships.some((ship) => ship.shipId === id)) &&
    ships.every((ship, index) => fits(ship, ships.slice(0, index), rules))
  );
}

/** Places the ships largest first, each at any spot where it fits with equal chance. */
export function randomFleet(rules: Spacing, random: Random): Placement[] {
  const ships: Placement[] = [];
  for (const shipId of SHIP_IDS) {
    let ship: Placement;
    do ship = { shipId, ...pick(CELLS, random), orientation: pick(ORIENTATIONS, random) };
    while (!fits(ship, ships, rules));
    ships.push(ship);
  }
  return ships;
}
