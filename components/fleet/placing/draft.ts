import { isValidFleet, randomFleet, type Placement } from "@/lib/games/fleet/placement";
import { placements, type FleetRules } from "@/lib/games/fleet/schemas";

/** Drawn from the system's generator, so that one layout tells a rival nothing of the next. */
export function freshFleet(rules: FleetRules): Placement[] {
  return randomFleet(rules, () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32);
}

function keyOf(matchId: string): string {
  return `sobremesa:fleet-draft:${matchId}`;
}

export function loadDraft(matchId: string, rules: FleetRules): Placement[] | null {
  try {
    const draft = placements.parse(JSON.parse(sessionStorage.getItem(keyOf(matchId)) ?? "[]"));
    return isValidFleet(draft, rules) ? draft : null;
  } catch {
    return null;
  }
}

export function saveDraft(matchId: string, fleet: readonly Placement[]): void {
  try {
    sessionStorage.setItem(keyOf(matchId), JSON.stringify(fleet));
  } catch {
    // Storage may be full or forbidden. The draft then lasts until the page is left.
  }
}
