import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { randomFleet } from "../placement";
import type { FleetAction, FleetRules, FleetView } from "../schemas";
import { unshotCells } from "../shots";

export function chooseAction(
  view: FleetView,
  rules: FleetRules,
  _level: Level,
  random: Random,
): FleetAction {
  return view.fleet.length === 0
    ? { type: "place", placements: randomFleet(rules, random) }
    : { type: "shoot", cell: pick(unshotCells(view.shotsFired), random) };
}
