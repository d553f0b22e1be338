import type { FleetRules, Shot } from "../schemas";
import { provenWater } from "../shots";
import { chartOf } from "./chart";
import { hottest } from "./heat";
import { suspectsOn, weighAccounts } from "./suspects";
import { sweep } from "./sweep";

/**
 * A cell counts for its chance of being part of a damaged ship, plus its worth in the hunt for the
 * others. So of two equal ways to finish a ship, `max` takes the one whose miss would tell more.
 */
export function bestProspects(shots: readonly Shot[], rules: FleetRules): number[] {
  const chart = chartOf(shots, provenWater(shots, rules));
  const suspects = suspectsOn(chart, rules);
  const { damage, unhit } = weighAccounts(suspects, chart.hits, rules);
  const prospects = sweep(suspects, unhit).map((worth, cell) => worth + (damage[cell] ?? 0));
  const finishing = chart.open.filter((cell) => (damage[cell] ?? 0) > 0);
  return hottest(prospects, chart.hits.length > 0 ? finishing : chart.open);
}
