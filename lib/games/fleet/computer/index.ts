import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellIndex, GRID_SIZE, type Cell } from "../grid";
import { randomFleet } from "../placement";
import type { FleetAction, FleetRules, FleetView, Shot } from "../schemas";
import { chartOf } from "./chart";
import { finishingShots } from "./finish";
import { hiddenFleet } from "./hide";
import { chequerboard, densest } from "./hunt";
import { bestProspects } from "./max";

export function chooseAction(
  view: FleetView,
  rules: FleetRules,
  level: Level,
  random: Random,
): FleetAction {
  if (view.fleet.length > 0) {
    return { type: "shoot", cell: chooseShot(view.shotsFired, rules, level, random) };
  }
  const place = level === "max" ? hiddenFleet : randomFleet;
  return { type: "place", placements: place(rules, random) };
}

/** Chance only picks among cells that the level likes equally. */
export function chooseShot(
  shots: readonly Shot[],
  rules: FleetRules,
  level: Level,
  random: Random,
): Cell {
  const index = pick(favourites(shots, rules, level), random);
  return { row: Math.floor(index / GRID_SIZE), col: index % GRID_SIZE };
}

function favourites(shots: readonly Shot[], rules: FleetRules, level: Level): readonly number[] {
  if (level === "max") return bestProspects(shots, rules);
  const chart = chartOf(shots);
  if (chart.hits.length > 0) return finishingShots(chart);
  switch (level) {
    case "easy":
      return chart.open;
    case "medium":
      return chequerboard(chart, shots[0] && cellIndex(shots[0].cell));
    case "hard":
      return densest(chart);
  }
}
