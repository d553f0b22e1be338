import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, cellIndex, randomFleet, type Cell } from "../placement";
import type { FleetAction, FleetRules, FleetView, Shot } from "../schemas";
import { provenWater, shotsDue } from "../shots";
import { chartOf, hottest } from "./chart";
import { hiddenFleet } from "./hide";
import { finishingShots, huntingShots } from "./hunt";
import { chooseSalvo, sweep } from "./salvo";
import { suspectsOn, weighAccounts } from "./suspects";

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

/** Chance only picks among cells that the level likes equally. */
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
 * A cell counts for its chance of being part of a damaged ship, plus its worth in the hunt for the
 * others. So of two equal ways to finish a ship, `max` takes the one whose miss would tell more.
 */
function bestProspects(shots: readonly Shot[], rules: FleetRules): number[] {
  const chart = chartOf(shots, provenWater(shots, rules));
  const suspects = suspectsOn(chart, rules);
  const { damage, unhit } = weighAccounts(suspects, chart.hits, rules);
  const prospects = sweep(suspects, unhit).map((worth, cell) => worth + (damage[cell] ?? 0));
  const finishing = chart.open.filter((cell) => (damage[cell] ?? 0) > 0);
  return hottest(prospects, chart.hits.length > 0 ? finishing : chart.open);
}
