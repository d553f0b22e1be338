import { below, type Random } from "../../random";
import { addHeat, chartOf, emptyHeat, type ShipPosition } from "../computer/chart";
import { shipsAfloatOn } from "../computer/hits";
import type { FleetRules, Shot } from "../schemas";
import { provenWater } from "../shots";

/** One way for one ship to lie, and the number of fleets found so far in which it does. */
type Option = {
  /** The ship, as one bit of a set of ships. */
  readonly ship: number;
  readonly cells: readonly number[];
  readonly hull: Mask;
  readonly claim: Mask;
  fleets: number;
};

/**
 * Hits can rule out nearly every branch. A count that completes less than this share of its effort
 * is retried with more.
 */
const LEAST_COMPLETED = 0.25;
const RETRY_GROWTH = 4;

/**
 * For each cell not yet fired at, by its index, the chance of a hit: the share of the fleets
 * consistent with the shots that have a ship there. It follows about `effort` branches, and is
 * exact if there are no more than that.
 */
export function chancesAfter(
  shots: readonly Shot[],
  rules: FleetRules,
  effort: number,
  random: Random,
): number[] {
  const chart = chartOf(shots, provenWater(shots, rules));
  const optionsOf = (positions: readonly ShipPosition[], index: number): Option[] =>
    positions.map((position) => {
      const { hull, claim } = footprintOf(position, rules.allowAdjacent);
      return { ship: 1 << index, cells: position.cells, hull, claim, fleets: 0 };
    });
  const ships = shipsAfloatOn(chart, rules);

  for (let budget = effort; ; budget *= RETRY_GROWTH) {
    const open = ships.map((afloat, index) => optionsOf(afloat.open, index));
    const damaged = ships.flatMap((afloat, index) => optionsOf(afloat.damaged, index));
    const { fleets, completed, exact } = countFleets(open, damaged, chart.hits, budget, random);
    if (!exact && completed < effort * LEAST_COMPLETED) continue;
    if (fleets === 0) throw new RangeError("No fleet agrees with these shots");

    const heat = emptyHeat();
    for (const option of [...open.flat(), ...damaged]) addHeat(heat, option.cells, option.fleets);
    return [...heat].map((count, cell) =>
      chart.marks[cell] === "open" ? Math.min(1, count / fleets) : 0,
    );
  }
}

type Count = { fleets: number; completed: number; exact: boolean };

/**
 * Every fleet is one path down a tree: a ship over the oldest hit, another over the oldest that is
 * left, and then each ship that has not been hit. A node shares its budget among its branches. With
 * too little for all, it follows an evenly spaced sample, each of which stands for those skipped, so
 * that the count is unbiased. The last ship's positions are always counted in full.
 */
function countFleets(
  open: readonly Option[][],
  damaged: readonly Option[],
  hits: readonly number[],
  budget: number,
  random: Random,
): Count {
  const over = new Map(
    hits.map((hit) => [hit, damaged.filter(({ cells }) => cells.includes(hit))]),
  );
  const everyShip = (1 << open.length) - 1;
  let [completed, exact] = [0, true];

  function descend(
    laid: number,
    claimed: Mask,
    left: readonly number[],
    share: number,
    weight: number,
  ): number {
    const [oldest] = left;
    if (laid === everyShip) {
      if (oldest !== undefined) return 0;
      completed++;
      return weight;
    }
    const next = open.findIndex((_, index) => (laid & (1 << index)) === 0);
    const candidates = (oldest === undefined ? open[next] : over.get(oldest)) ?? [];
    const fits = ({ ship, hull }: Option): boolean =>
      (laid & ship) === 0 && !overlap(hull, claimed);

    let total = 0;
    if (oldest === undefined && (laid | (1 << next)) === everyShip) {
      for (const option of candidates) {
        if (!fits(option)) continue;
        option.fleets += weight;
        total += weight;
      }
      if (total > 0) completed++;
      return total;
    }

    const options = candidates.filter(fits);
    const followed = Math.min(options.length, Math.ceil(share));
    if (followed < options.length) exact = false;
    const start = below(options.length, random);
    for (let branch = 0; branch < followed; branch++) {
      const option =
        options[(start + Math.floor((branch * options.length) / followed)) % options.length];
      if (!option) continue;
      const found = descend(
        laid | option.ship,
        union(claimed, option.claim),
        oldest === undefined ? left : left.filter((hit) => !option.cells.includes(hit)),
        share / followed,
        (weight * options.length) / followed,
      );
      option.fleets += found;
      total += found;
    }
    return total;
  }

  const fleets = descend(0, NO_CELLS, hits, budget, 1);
  return { fleets, completed, exact };
}

/** A set of cells as 100 bits, 25 to a word, so that each word stays a small integer. */
type Mask = readonly [number, number, number, number];

const BITS = 25;

const NO_CELLS: Mask = [0, 0, 0, 0];

function maskOf(cells: readonly number[]): Mask {
  const word = (index: number): number =>
    cells.reduce(
      (bits, cell) => (Math.floor(cell / BITS) === index ? bits | (1 << (cell % BITS)) : bits),
      0,
    );
  return [word(0), word(1), word(2), word(3)];
}

function overlap(a: Mask, b: Mask): boolean {
  return ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) !== 0;
}

function union(a: Mask, b: Mask): Mask {
  return [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]];
}

/** The cells that a ship lies on, and those that it denies to the others. */
type Footprint = { readonly hull: Mask; readonly claim: Mask };

const FOOTPRINTS = {
  apart: new Map<ShipPosition, Footprint>(),
  touching: new Map<ShipPosition, Footprint>(),
};

function footprintOf(position: ShipPosition, allowAdjacent: boolean): Footprint {
  const known = allowAdjacent ? FOOTPRINTS.touching : FOOTPRINTS.apart;
  const footprint = known.get(position) ?? {
    hull: maskOf(position.cells),
    claim: maskOf(allowAdjacent ? position.cells : [...position.cells, ...position.margin]),
  };
  known.set(position, footprint);
  return footprint;
}
