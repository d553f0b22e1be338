import type { FleetRules, Shot } from "../schemas";
import { provenWater } from "../shots";
import { chartOf } from "./chart";
import type { Heat } from "./heat";
import { suspectsOn, weighAccounts } from "./suspects";
import { sweep } from "./sweep";

/**
 * What `max` thinks of each cell: its chance of finishing a damaged ship, plus its worth in the
 * hunt for the others. So of two equal ways to finish a ship it takes the one whose miss tells more.
 */
export function prospects(shots: readonly Shot[], rules: FleetRules): Heat {
  const chart = chartOf(shots, provenWater(shots, rules));
  const suspects = suspectsOn(chart, rules);
  const { damage, unhit } = weighAccounts(suspects, chart.hits, rules);
  return sweep(suspects, unhit).map((worth, cell) => worth + (damage[cell] ?? 0));
}
