import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, cellIndex, type Cell } from "../grid";
import { randomFleet } from "../placement";
import type { FleetAction, FleetRules, FleetView, Shot } from "../schemas";
import { shotsDue } from "../shots";
import { chartOf } from "./chart";
import { finishingShots } from "./finish";
import { hiddenFleet } from "./hide";
import { huntingShots } from "./hunt";
import { bestProspects } from "./max";
import { chooseSalvo } from "./salvo";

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
