import { chooseShot } from "@/lib/games/fleet/computer";
import {
  addHeat,
  chartOf,
  emptyHeat,
  heatOver,
  hottest,
  openPositions,
  type Heat,
  type ShipPosition,
} from "@/lib/games/fleet/computer/chart";
import { cellIndex, CELLS, cellsOf, randomFleet } from "@/lib/games/fleet/placement";
import type { FleetRules } from "@/lib/games/fleet/schemas";
import { provenWater } from "@/lib/games/fleet/shots";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import type { Placer, Shooter } from "./trial";

const FLEETS_STUDIED = 5000;

/** Hunts where the ships afloat fit in most ways, each way by its weight, and finishes like `max`. */
export function densityShooter(weight: (position: ShipPosition) => number = () => 1): Shooter {
  return (shots, rules, random) => {
    const chart = chartOf(shots, provenWater(shots, rules));
    if (chart.hits.length > 0) return chooseShot(shots, rules, "max", random);
    const heat = emptyHeat();
    for (const shipId of chart.afloat) {
      for (const position of openPositions(chart, shipId))
        addHeat(heat, position.cells, weight(position));
    }
    const best = hottest(heat, chart.open);
    return pick(
      CELLS.filter((_, index) => best.includes(index)),
      random,
    );
  };
}

/** A shooter that has learnt how much more often than chance a placer uses each cell. */
export function cellLearner(placer: Placer, rules: FleetRules): Shooter {
  const frequencies = (studied: Placer): Heat => {
    const heat = emptyHeat();
    for (const cells of study(studied, rules)) addHeat(heat, cells, 1);
    return heat;
  };
  const [seen, expected] = [frequencies(placer), frequencies(randomFleet)];
  return densityShooter(({ cells }) => heatOver(seen, cells) / heatOver(expected, cells));
}

/** A shooter that has learnt how often a placer uses each exact position of a ship. */
export function positionLearner(placer: Placer, rules: FleetRules): Shooter {
  const key = (cells: readonly number[]): number =>
    Math.min(...cells) * CELLS.length + Math.max(...cells);
  const seen = new Map<number, number>();
  for (const cells of study(placer, rules)) seen.set(key(cells), (seen.get(key(cells)) ?? 0) + 1);
  // Two ships have three cells, and each would otherwise get the sightings of both.
  const sisters = ({ cells }: ShipPosition): number => (cells.length === 3 ? 2 : 1);
  return densityShooter(
    (position) => ((seen.get(key(position.cells)) ?? 0) + 1) / sisters(position),
  );
}

/** The cells of each ship in many fleets, none of which a trial uses. */
function study(placer: Placer, rules: FleetRules): number[][] {
  const random = seededRandom(numberedSeed(0), "study");
  return Array.from({ length: FLEETS_STUDIED }, () => placer(rules, random))
    .flat()
    .map((ship) => cellsOf(ship).map(cellIndex));
}
