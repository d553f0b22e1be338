import { pick, type Random } from "../random";

export const SHIP_IDS = [
  "thousand-sunny",
  "moby-dick",
  "going-merry",
  "oro-jackson",
  "red-force",
] as const;

export type ShipId = (typeof SHIP_IDS)[number];

type Ship = { readonly name: string; readonly size: number; readonly colour: string };

/** Largest first, like `SHIP_IDS`. */
export const SHIPS: Readonly<Record<ShipId, Ship>> = {
  "thousand-sunny": { name: "Thousand Sunny", size: 5, colour: "#e8a723" },
  "moby-dick": { name: "Moby Dick", size: 4, colour: "#5b9bd5" },
  "going-merry": { name: "Going Merry", size: 3, colour: "#5fae6b" },
  "oro-jackson": { name: "Oro Jackson", size: 3, colour: "#a67bd0" },
  "red-force": { name: "Red Force", size: 2, colour: "#dd5547" },
};

export const GRID_SIZE = 10;

export type Cell = { row: number; col: number };

/** Every cell, row by row, so that `CELLS[cellIndex(cell)]` is that cell. */
export const CELLS: readonly Cell[] = Array.from({ length: GRID_SIZE ** 2 }, (_, index) =>
  cellAt(index),
);

export const ORIENTATIONS = ["horizontal", "vertical"] as const;
type Orientation = (typeof ORIENTATIONS)[number];

/** A ship on the grid, by its top or left cell. */
export type Placement = Cell & { shipId: ShipId; orientation: Orientation };

type Spacing = { allowAdjacent: boolean };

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

export function cellsOf(ship: Placement): Cell[] {
  const cells: Cell[] = [];
  while (cells.length < SHIPS[ship.shipId].size) cells.push(cellAlong(ship, cells.length));
  return cells;
}

function cellAlong({ row, col, orientation }: Placement, offset: number): Cell {
  return orientation === "horizontal" ? { row, col: col + offset } : { row: row + offset, col };
}

function lastCellOf(ship: Placement): Cell {
  return cellAlong(ship, SHIPS[ship.shipId].size - 1);
}

/** The `distance` of their nearest cells, or no more than 0 where they overlap. */
function gapBetween(a: Placement, b: Placement): number {
  const [endOfA, endOfB] = [lastCellOf(a), lastCellOf(b)];
  return Math.max(a.row - endOfB.row, b.row - endOfA.row, a.col - endOfB.col, b.col - endOfA.col);
}

/** Whether a ship lies on the grid and clear of the others. */
export function fits(ship: Placement, others: readonly Placement[], rules: Spacing): boolean {
  const gap = rules.allowAdjacent ? 1 : 2;
  return (
    onGrid(ship) &&
    onGrid(lastCellOf(ship)) &&
    others.every((other) => gapBetween(ship, other) >= gap)
  );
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
