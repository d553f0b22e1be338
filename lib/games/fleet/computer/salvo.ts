import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, cellIndex, distance, type Cell } from "../placement";
import type { FleetRules, Shot } from "../schemas";
import { provenWater, unshotCells } from "../shots";
import { chartOf, explainHits, hottest, shipsAfloatOn } from "./chart";
import { finishingShots, huntingShots, huntingValue } from "./hunt";

/** The cells that a level likes best for a salvo's next shot, given those already in it. */
type Aim = (chosen: readonly number[]) => readonly number[];

export function chooseSalvo(
  shots: readonly Shot[],
  size: number,
  rules: FleetRules,
  level: Level,
  random: Random,
): Cell[] {
  const aim = level === "max" ? jointAim(shots, rules) : plainAim(shots, level);
  const chosen: number[] = [];
  // A salvo must be full even when no cell that is left is worth a shot.
  const spare = (): number[] =>
    unshotCells(shots)
      .map(cellIndex)
      .filter((cell) => !chosen.includes(cell));
  while (chosen.length < size) {
    const liked = aim(chosen);
    chosen.push(pick(liked.length > 0 ? liked : spare(), random));
  }
  return chosen.map(cellAt);
}

/**
 * Below `max`, a salvo aims at the ends of lines of hits, then around lone hits. Its other shots
 * hunt as if those had missed.
 */
function plainAim(shots: readonly Shot[], level: Exclude<Level, "max">): Aim {
  const chart = chartOf(shots);
  const isLone = (hit: number): boolean =>
    !chart.hits.some((other) => areSideBySide(cellAt(hit), cellAt(other)));
  const leads = [chart.hits.filter((hit) => !isLone(hit)), chart.hits.filter(isLone)].map((hits) =>
    finishingShots({ ...chart, hits }),
  );
  return (chosen) =>
    leads
      .map((cells) => cells.filter((cell) => !chosen.includes(cell)))
      .find((cells) => cells.length > 0) ??
    huntingShots(
      chartOf(shots, chosen.map(cellAt)),
      level,
      shots[0] ? cellIndex(shots[0].cell) : chosen[0],
    );
}

function areSideBySide(a: Cell, b: Cell): boolean {
  return distance(a, b) === 1 && (a.row === b.row || a.col === b.col);
}

/**
 * For `max`, each shot is scored by what it adds to the salvo. The ship positions that an earlier
 * shot of the salvo crosses are left out of the next heat map, so the shots spread over the
 * lattice.
 */
function jointAim(shots: readonly Shot[], rules: FleetRules): Aim {
  const chart = chartOf(shots, provenWater(shots, rules));
  const ships = shipsAfloatOn(chart, rules);
  const { damage, unhit } = explainHits(ships, chart.hits, rules);
  return (chosen) => {
    const unsearched = new Map(
      [...unhit].map(([ship, chance]) => {
        const open = ship.open.filter(({ cells }) => !chosen.some((cell) => cells.includes(cell)));
        return [{ ...ship, open }, chance];
      }),
    );
    const prospects = huntingValue([...unsearched.keys()], unsearched).map(
      (worth, cell) => worth + (damage[cell] ?? 0),
    );
    return hottest(
      prospects,
      chart.open.filter((cell) => !chosen.includes(cell)),
    );
  };
}
