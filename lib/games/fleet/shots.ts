import { CELLS, cellIndex, distance, sameCell, type Cell } from "./grid";
import { cellsOf, type Placement } from "./placement";
import type { FleetRules, Shot } from "./schemas";
import { SHIP_IDS, type ShipId } from "./ships";

export function hasFiredAt(shots: readonly Shot[], cell: Cell): boolean {
  return shots.some((shot) => sameCell(shot.cell, cell));
}

export function unshotCells(shots: readonly Shot[]): Cell[] {
  const fired = new Set(shots.map((shot) => cellIndex(shot.cell)));
  return CELLS.filter((_, index) => !fired.has(index));
}

/** What a shot at `cell` does to a fleet that has already taken the `earlier` ones. */
export function fireAt(fleet: readonly Placement[], earlier: readonly Shot[], cell: Cell): Shot {
  const ship = fleet.find((each) => cellsOf(each).some((part) => sameCell(part, cell)));
  if (!ship) return { cell, outcome: "miss" };
  const cells = cellsOf(ship);
  return cells.every((part) => sameCell(part, cell) || hasFiredAt(earlier, part))
    ? { cell, outcome: "sunk", sunkShipId: ship.shipId, sunkCells: cells }
    : { cell, outcome: "hit" };
}

export function shipsAfloat(shots: readonly Shot[]): ShipId[] {
  return SHIP_IDS.filter((id) => !shots.some((shot) => shot.sunkShipId === id));
}

/** Unshot cells that the no-touch rule proves empty: around a wreck, and diagonal to any hit. */
export function provenWater(shots: readonly Shot[], rules: FleetRules): Cell[] {
  if (rules.allowAdjacent) return [];
  const wrecks = shots.flatMap((shot) => shot.sunkCells ?? []);
  const hits = shots.filter((shot) => shot.outcome !== "miss").map((shot) => shot.cell);
  return unshotCells(shots).filter(
    (cell) =>
      wrecks.some((wreck) => distance(wreck, cell) === 1) ||
      hits.some((hit) => Math.abs(hit.row - cell.row) === 1 && Math.abs(hit.col - cell.col) === 1),
  );
}
