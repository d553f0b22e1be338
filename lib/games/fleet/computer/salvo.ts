import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, cellIndex, distance, type Cell } from "../placement";
import type { FleetRules, Shot } from "../schemas";
import { provenWater, unshotCells } from "../shots";
import { chartOf, heatOver, hottest, noHeat, warm, type Heat } from "./chart";
import { DIAGONALS, finishingShots, huntingShots } from "./hunt";
import { suspectsOn, weighAccounts, type Suspect, type Verdict } from "./suspects";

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

/** The ends of lines of hits, then around lone hits, and with the rest a hunt as if those had missed. */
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
 * Each shot counts for what it adds to the salvo. A berth that another of its shots crosses is
 * searched already, so the sweep is drawn again without it, and the shots spread over the net.
 */
function jointAim(shots: readonly Shot[], rules: FleetRules): Aim {
  const chart = chartOf(shots, provenWater(shots, rules));
  const suspects = suspectsOn(chart, rules);
  const { damage, unhit } = weighAccounts(suspects, chart.hits, rules);
  return (chosen) => {
    const unsearched = new Map(
      [...unhit].map(([suspect, chance]) => {
        const open = suspect.open.filter(
          ({ cells }) => !chosen.some((cell) => cells.includes(cell)),
        );
        return [{ ...suspect, open }, chance];
      }),
    );
    const prospects = sweep([...unsearched.keys()], unsearched).map(
      (worth, cell) => worth + (damage[cell] ?? 0),
    );
    return hottest(
      prospects,
      chart.open.filter((cell) => !chosen.includes(cell)),
    );
  };
}

/** How much more a cell of the best net counts, by the size of the smallest ship sought. */
const NET_BONUS = { two: 1.5, longer: 1.2 };

/** For each cell, how much a shot at it helps to find the ships that no shot has hit. */
export function sweep(suspects: readonly Suspect[], unhit: Verdict["unhit"]): Heat {
  const sought = suspects
    .filter((suspect) => suspect.open.length > 0)
    .map((suspect) => ({ ...suspect, odds: (unhit.get(suspect) ?? 0) / suspect.open.length }))
    .filter(({ odds }) => odds > 0);

  const chance = noHeat();
  for (const { open, odds } of sought) for (const berth of open) warm(chance, berth.cells, odds);
  const smallest = sought.at(-1);
  if (!smallest) return chance;

  // Later shots will cross a berth in hot water anyway, so ruling out a cold one is worth more.
  const worth = noHeat();
  for (const { open, odds, size } of sought) {
    for (const { cells } of open) {
      warm(worth, cells, odds / Math.sqrt(heatOver(chance, cells) / size));
    }
  }

  const scale = sum(chance) / sum(worth);
  const bonus = smallest.size === 2 ? NET_BONUS.two : NET_BONUS.longer;
  const net = bestNets(smallest);
  return worth.map((value, cell) => value * scale * (net.has(cell) ? bonus : 1));
}

/**
 * A ship of n cells cannot avoid a net made of every nth diagonal. There are 2n such nets, and the
 * best are those with the fewest cells left where the ship can be.
 */
function bestNets({ size, open }: Suspect): Set<number> {
  const reach = noHeat();
  for (const berth of open) warm(reach, berth.cells, 1);
  const nets = DIAGONALS.flatMap((diagonal) => {
    const byOffset = Array.from({ length: size }, (): number[] => []);
    reach.forEach((berths, cell) => {
      if (berths > 0) byOffset[diagonal(cell) % size]?.push(cell);
    });
    return byOffset;
  });
  const fewest = Math.min(...nets.map((net) => net.length));
  return new Set(nets.filter((net) => net.length === fewest).flat());
}

function sum(heat: Heat): number {
  return heat.reduce((total, value) => total + value, 0);
}
