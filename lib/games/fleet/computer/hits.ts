import type { FleetRules } from "../schemas";
import { SHIPS } from "../ships";
import {
  addHeat,
  damagedPositions,
  emptyHeat,
  heatOver,
  openPositions,
  type Chart,
  type Heat,
  type ShipPosition,
} from "./chart";

/** A ship afloat, with the positions that it may have if it is unhit (`open`) and if it is hit (`damaged`). */
export type ShipAfloat = {
  readonly size: number;
  readonly open: readonly ShipPosition[];
  readonly damaged: readonly ShipPosition[];
};

export type HitOdds = {
  /** For each cell, the chance that a ship already hit lies over it. */
  readonly damage: Heat;
  /** For each ship, the chance that no shot has hit it. */
  readonly unhit: ReadonlyMap<ShipAfloat, number>;
};

/**
 * Bounds the work of a move. At most 34 positions cross a cell, so three ships give fewer than
 * 20,000 explanations, where five could give over a million. Later hits wait until a ship has sunk.
 */
const MAX_SHIPS_IN_EXPLANATION = 3;

/** About the chance that a given ship lies over a given cell. */
const ODDS_OF_A_LEFTOVER_HIT = 0.05;

/** Replaces a count of 0 open positions, to avoid dividing by it. Such a ship must be one that was hit. */
const NEARLY_NONE = 1e-9;

export function shipsAfloatOn(chart: Chart, rules: FleetRules): ShipAfloat[] {
  const clearOfOtherHits = ({ margin }: ShipPosition): boolean =>
    rules.allowAdjacent ||
    chart.hits.length === 0 ||
    margin.every((cell) => chart.marks[cell] !== "hit");
  return chart.afloat.map((shipId) => ({
    size: SHIPS[shipId].size,
    open: openPositions(chart, shipId).filter(clearOfOtherHits),
    damaged: damagedPositions(chart, shipId).filter(clearOfOtherHits),
  }));
}

/**
 * Weighs every explanation of the hits, by depth-first search. An explanation lays a ship over the
 * oldest hit, another over the oldest hit that is left, and so on, keeping the ships clear of each
 * other. Its likelihood is the number of ways to place the ships that it does not use. Treating
 * those ships as independent, that is a constant divided by the open positions of each ship that it
 * does use.
 */
export function explainHits(
  ships: readonly ShipAfloat[],
  hits: readonly number[],
  rules: FleetRules,
): HitOdds {
  const damage = emptyHeat();
  const claimed = emptyHeat();
  const hitWeights = new Map<ShipAfloat, number>();

  const claim = (position: ShipPosition, amount: number): void => {
    addHeat(claimed, position.cells, amount);
    if (!rules.allowAdjacent) addHeat(claimed, position.margin, amount);
  };

  /** The total weight of the explanations that extend the ships laid so far, whose weight is `weight`. */
  const extend = (left: readonly number[], used: readonly ShipAfloat[], weight: number): number => {
    const [oldest] = left;
    if (oldest === undefined) return weight;
    if (used.length === MAX_SHIPS_IN_EXPLANATION) {
      const hasSpareShip = ships.length > used.length;
      return hasSpareShip ? weight * ODDS_OF_A_LEFTOVER_HIT ** left.length : 0;
    }
    let total = 0;
    for (const ship of ships) {
      if (used.includes(ship)) continue;
      const nowUsed = [...used, ship];
      const nowWeight = weight / (ship.open.length || NEARLY_NONE);
      for (const position of ship.damaged) {
        if (!position.cells.includes(oldest) || heatOver(claimed, position.cells) > 0) continue;
        claim(position, 1);
        const stillLeft = left.filter((hit) => !position.cells.includes(hit));
        const share = extend(stillLeft, nowUsed, nowWeight);
        claim(position, -1);
        addHeat(damage, position.cells, share);
        hitWeights.set(ship, (hitWeights.get(ship) ?? 0) + share);
        total += share;
      }
    }
    return total;
  };

  const total = extend(hits, [], 1);
  return {
    damage: damage.map((weight) => weight / total),
    unhit: new Map(
      ships.map((ship) => [ship, Math.max(0, 1 - (hitWeights.get(ship) ?? 0) / total)]),
    ),
  };
}
