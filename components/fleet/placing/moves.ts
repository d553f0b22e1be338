import { CELLS, GRID_SIZE, onGrid, type Cell } from "@/lib/games/fleet/grid";
import { fits, type Placement } from "@/lib/games/fleet/placement";
import type { FleetRules } from "@/lib/games/fleet/schemas";
import { SHIPS } from "@/lib/games/fleet/ships";

type Fleet = readonly Placement[];

export function othersThan(ship: Placement, fleet: Fleet): Placement[] {
  return fleet.filter((other) => other.shipId !== ship.shipId);
}

export function withShip(fleet: Fleet, ship: Placement): Placement[] {
  return fleet.map((each) => (each.shipId === ship.shipId ? ship : each));
}

export function canLie(ship: Placement, fleet: Fleet, rules: FleetRules): boolean {
  return fits(ship, othersThan(ship, fleet), rules);
}

/** How many rows and columns a ship covers. */
export function extentOf({ shipId, orientation }: Placement): { rows: number; cols: number } {
  const { size } = SHIPS[shipId];
  return orientation === "horizontal" ? { rows: 1, cols: size } : { rows: size, cols: 1 };
}

/** A ship pulled by any distance, fractions of a cell included, and stopped by the grid's edge. */
export function pulled(ship: Placement, by: Cell): Placement {
  const { rows, cols } = extentOf(ship);
  return {
    ...ship,
    row: Math.max(0, Math.min(ship.row + by.row, GRID_SIZE - rows)),
    col: Math.max(0, Math.min(ship.col + by.col, GRID_SIZE - cols)),
  };
}

export function snapped(ship: Placement): Placement {
  return { ...ship, row: Math.round(ship.row), col: Math.round(ship.col) };
}

/** The next spot that fits in one direction, beyond any ship in the way; null if there is none. */
export function stepped(
  ship: Placement,
  direction: Cell,
  fleet: Fleet,
  rules: FleetRules,
): Placement | null {
  const next = { ...ship, row: ship.row + direction.row, col: ship.col + direction.col };
  if (!onGrid(next)) return null;
  return canLie(next, fleet, rules) ? next : stepped(next, direction, fleet, rules);
}

/**
 * A ship turned about its `pivot`th cell, and slid from there to the nearest spot that fits; null
 * if it fits nowhere that way round. The pivot stays under the finger, so a second tap undoes it.
 */
export function turned(
  ship: Placement,
  pivot: number,
  fleet: Fleet,
  rules: FleetRules,
): Placement | null {
  const ideal: Placement =
    ship.orientation === "horizontal"
      ? { ...ship, orientation: "vertical", row: ship.row - pivot, col: ship.col + pivot }
      : { ...ship, orientation: "horizontal", row: ship.row + pivot, col: ship.col - pivot };
  const slide = (spot: Cell): number => Math.hypot(spot.row - ideal.row, spot.col - ideal.col);
  const spots = CELLS.map((cell) => ({ ...ideal, ...cell })).sort((a, b) => slide(a) - slide(b));
  return spots.find((spot) => canLie(spot, fleet, rules)) ?? null;
}
