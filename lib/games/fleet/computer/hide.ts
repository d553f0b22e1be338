import type { Random } from "../../random";
import { cellIndex, cellsOf, randomFleet, type Placement } from "../placement";
import type { FleetRules } from "../schemas";
import { chartOf, heatOver, marginOf } from "./chart";
import { density } from "./hunt";

const CANDIDATES = 20;

/** To hide every time would be a habit, which a rival could learn and turn against it. */
const SHARE_HIDDEN = { apart: 0.75, touching: 0.5 };

const OPENING_DENSITY = density(chartOf([]));

/** Some of the time a fleet placed at random, and otherwise the least exposed of twenty. */
export function hiddenFleet(rules: FleetRules, random: Random): Placement[] {
  const share = rules.allowAdjacent ? SHARE_HIDDEN.touching : SHARE_HIDDEN.apart;
  if (random() >= share) return randomFleet(rules, random);
  return Array.from({ length: CANDIDATES }, () => randomFleet(rules, random))
    .map((fleet) => ({ fleet, exposure: exposure(fleet, rules) }))
    .reduce((best, next) => (next.exposure < best.exposure ? next : best)).fleet;
}

/**
 * Where ships may touch, a fleet is as exposed as the density of its cells. Where they may not, a
 * wreck also gives away the water around it, and the less of that the better: ships along an edge,
 * or sharing a margin, leave the rival more to search.
 */
function exposure(fleet: readonly Placement[], rules: FleetRules): number {
  const cells = fleet.flatMap(cellsOf).map(cellIndex);
  return rules.allowAdjacent ? heatOver(OPENING_DENSITY, cells) : marginOf(cells).length;
}
