import fc from "fast-check";
import { randomFleet, type Cell, type Placement } from "@/lib/games/fleet/placement";
import type { Shot } from "@/lib/games/fleet/schemas";
import { fireAt } from "@/lib/games/fleet/shots";
import { numberedSeed, seededRandom } from "@/lib/games/random";

export const APART = { allowAdjacent: false, extraTurnOnHit: true, salvo: false };
export const TOUCHING = { allowAdjacent: true, extraTurnOnHit: true, salvo: false };

export const anyLayout = fc
  .record({ rules: fc.constantFrom(APART, TOUCHING), seed: fc.nat() })
  .map(({ rules, seed }) => ({
    rules,
    fleet: randomFleet(rules, seededRandom(numberedSeed(seed))),
  }));

export function across(shipId: Placement["shipId"], row: number, col: number): Placement {
  return { shipId, row, col, orientation: "horizontal" };
}

export function down(shipId: Placement["shipId"], row: number, col: number): Placement {
  return { shipId, row, col, orientation: "vertical" };
}

export function shotsAt(fleet: Placement[], cells: readonly Cell[]) {
  return cells.reduce<Shot[]>((shots, cell) => [...shots, fireAt(fleet, shots, cell)], []);
}
