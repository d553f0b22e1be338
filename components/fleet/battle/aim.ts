import { sameCell, type Cell } from "@/lib/games/fleet/grid";
import type { FleetRules, FleetView } from "@/lib/games/fleet/schemas";
import { provenWater, shotsDue, unshotCells } from "@/lib/games/fleet/shots";

/** Aims at a square or takes it back. With no shot to spare, the oldest moves there. */
export function toggled(aimed: readonly Cell[], cell: Cell, due: number): Cell[] {
  const others = aimed.filter((each) => !sameCell(each, cell));
  return others.length < aimed.length ? others : [...aimed, cell].slice(-due);
}

/**
 * How many shots of the next salvo the player aims. Water that is proved empty is never a target,
 * so where too few other squares are left, the `spare` shots fall there by themselves.
 */
export function salvoPlan(
  { shotsFired, shotsReceived }: FleetView,
  rules: FleetRules,
): { due: number; spare: Cell[] } {
  const size = shotsDue(shotsFired, shotsReceived, rules);
  const empty = provenWater(shotsFired, rules);
  const due = Math.min(size, unshotCells(shotsFired).length - empty.length);
  return { due, spare: empty.slice(0, size - due) };
}
