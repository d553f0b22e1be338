import { fleetRules, type FleetRules } from "@/lib/games/fleet/schemas";

/** Stored rules may be damaged, or from another release. The game then plays by its defaults. */
export function chosenRules(stored: Record<string, unknown>): FleetRules {
  return fleetRules.safeParse(stored).data ?? fleetRules.parse({});
}
