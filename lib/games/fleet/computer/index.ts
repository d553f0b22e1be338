import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, cellIndex, cellsOf, randomFleet, type Cell, type Placement } from "../placement";
import type { FleetAction, FleetRules, FleetView, Shot } from "../schemas";
import { provenWater, shotsDue } from "../shots";
import { chartOf, explainHits, heatOver, hottest, marginOf, shipsAfloatOn } from "./chart";
import { density, finishingShots, huntingShots, huntingValue } from "./hunt";
import { chooseSalvo } from "./salvo";

/** How many random fleets `max` compares when it hides one. */
const CANDIDATES = 20;

/** The share of its fleets that `max` hides. If it hid them all, a rival could learn where to look. */
const SHARE_HIDDEN = { apart: 0.75, touching: 0.5 };

const OPENING_DENSITY = density(chartOf([]));

export function chooseAction(
  view: FleetView,
  rules: FleetRules,
  level: Level,
  random: Random,
): FleetAction {
  const { fleet, shotsFired, shotsReceived } = view;
  if (fleet.length === 0) {
    const place = level === "max" ? hiddenFleet : randomFleet;
    return { type: "place", placements: place(rules, random) };
  }
  if (!rules.salvo) return { type: "shoot", cell: chooseShot(shotsFired, rules, level, random) };
  const size = shotsDue(shotsFired, shotsReceived, rules);
  return { type: "salvo", cells: chooseSalvo(shotsFired, size, rules, level, random) };
}

/** Chooses a single shot. Randomness only breaks ties among the cells that the level rates best. */
export function chooseShot(
  shots: readonly Shot[],
  rules: FleetRules,
  level: Level,
  random: Random,
): Cell {
  return cellAt(pick(favourites(shots, rules, level), random));
}

function favourites(shots: readonly Shot[], rules: FleetRules, level: Level): readonly number[] {
  if (level === "max") return bestProspects(shots, rules);
  const chart = chartOf(shots);
  if (chart.hits.length > 0) return finishingShots(chart);
  return huntingShots(chart, level, shots[0] && cellIndex(shots[0].cell));
}

/**
 * The best cells for `max`. A cell scores its chance of holding a damaged ship, plus its value in
 * the hunt for the others. So of two equal ways to finish a ship, `max` takes the one whose miss
 * would tell more.
 */
function bestProspects(shots: readonly Shot[], rules: FleetRules): number[] {
  const chart = chartOf(shots, provenWater(shots, rules));
  const ships = shipsAfloatOn(chart, rules);
  const { damage, unhit } = explainHits(ships, chart.hits, rules);
  const prospects = huntingValue(ships, unhit).map((worth, cell) => worth + (damage[cell] ?? 0));
  const finishing = chart.open.filter((cell) => (damage[cell] ?? 0) > 0);
  return hottest(prospects, chart.hits.length > 0 ? finishing : chart.open);
}

/** The fleet that `max` places: usually the least exposed of `CANDIDATES` random fleets, and otherwise any. */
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
