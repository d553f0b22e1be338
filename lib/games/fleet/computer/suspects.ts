import type { FleetRules } from "../schemas";
import { SHIPS } from "../ships";
import {
  damagedBerths,
  heatOver,
  noHeat,
  openBerths,
  warm,
  type Berth,
  type Chart,
  type Heat,
} from "./chart";

/** A ship afloat, and where it can be. */
export type Suspect = {
  readonly size: number;
  readonly open: readonly Berth[];
  readonly damaged: readonly Berth[];
};

export type Verdict = {
  /** For each cell, the chance that a ship already hit lies over it. */
  readonly damage: Heat;
  /** For each suspect, the chance that no shot has hit it. */
  readonly unhit: ReadonlyMap<Suspect, number>;
};

/**
 * Bounds the work of a move. At most 34 berths cross a cell, so three ships make fewer than 20,000
 * accounts, where five could make over a million. Later hits wait until a ship has sunk.
 */
const MOST_SHIPS_IN_AN_ACCOUNT = 3;

/** About the chance that a given ship lies over a given cell. */
const ODDS_OF_A_LEFTOVER_HIT = 0.05;

/** Stands for a count of no open berths: such a ship must be one of those that were hit. */
const NEARLY_NONE = 1e-9;

export function suspectsOn(chart: Chart, rules: FleetRules): Suspect[] {
  const clearOfOtherHits = ({ margin }: Berth): boolean =>
    rules.allowAdjacent ||
    chart.hits.length === 0 ||
    margin.every((cell) => chart.marks[cell] !== "hit");
  return chart.afloat.map((shipId) => ({
    size: SHIPS[shipId].size,
    open: openBerths(chart, shipId).filter(clearOfOtherHits),
    damaged: damagedBerths(chart, shipId).filter(clearOfOtherHits),
  }));
}

/**
 * Weighs every account of the hits. An account lays a ship over the oldest hit, another over the
 * oldest that is left, and so on, keeping them clear of each other. It is as likely as the number
 * of ways to place the ships that it does not use. Taking those ships one by one, that is a
 * constant divided by the open berths of each ship that it does use.
 */
export function weighAccounts(
  suspects: readonly Suspect[],
  hits: readonly number[],
  rules: FleetRules,
): Verdict {
  const damage = noHeat();
  const claimed = noHeat();
  const blame = new Map<Suspect, number>();

  const claim = (berth: Berth, amount: number): void => {
    warm(claimed, berth.cells, amount);
    if (!rules.allowAdjacent) warm(claimed, berth.margin, amount);
  };

  /** The weight of all the accounts that go on from here, given that of the ships laid so far. */
  const extend = (left: readonly number[], used: readonly Suspect[], weight: number): number => {
    const [oldest] = left;
    if (oldest === undefined) return weight;
    if (used.length === MOST_SHIPS_IN_AN_ACCOUNT) {
      const hasSpareShip = suspects.length > used.length;
      return hasSpareShip ? weight * ODDS_OF_A_LEFTOVER_HIT ** left.length : 0;
    }
    let total = 0;
    for (const suspect of suspects) {
      if (used.includes(suspect)) continue;
      const nowUsed = [...used, suspect];
      const nowWeight = weight / (suspect.open.length || NEARLY_NONE);
      for (const berth of suspect.damaged) {
        if (!berth.cells.includes(oldest) || heatOver(claimed, berth.cells) > 0) continue;
        claim(berth, 1);
        const stillLeft = left.filter((hit) => !berth.cells.includes(hit));
        const share = extend(stillLeft, nowUsed, nowWeight);
        claim(berth, -1);
        warm(damage, berth.cells, share);
        blame.set(suspect, (blame.get(suspect) ?? 0) + share);
        total += share;
      }
    }
    return total;
  };

  const total = extend(hits, [], 1);
  return {
    damage: damage.map((weight) => weight / total),
    unhit: new Map(
      suspects.map((suspect) => [suspect, Math.max(0, 1 - (blame.get(suspect) ?? 0) / total)]),
    ),
  };
}
