import { below, numberedSeed, seededRandom, type Random } from "../../random";
import { addHeat, chartOf, emptyHeat, shipsAfloatOn, type ShipPosition } from "../computer/chart";
import { cellIndex, sameCell, type Cell } from "../placement";
import type { FleetRules, Shot } from "../schemas";
import { provenWater, unshotCells, volleysOf } from "../shots";

/** The branches that a review follows for each map. `npm run bench:fleet:review` measures the error. */
export const EFFORT = 6000;

const GRADES = ["best", "good", "weak", "wasted"] as const;
export type Grade = (typeof GRADES)[number];

/** The least quality of each grade. That of `best` leaves room for the error of a sampled map. */
const FLOORS: Record<Grade, number> = { best: 0.93, good: 0.7, weak: 0.15, wasted: 0 };

export type JudgedShot = {
  readonly shot: Shot;
  /** The chance of a hit, given only what the shooter knew. */
  readonly chance: number;
  /** The best shot's chance. In a salvo, the worst shot is compared with the best cell passed up, and so on. */
  readonly bestChance: number;
  /** The cell that has that chance. */
  readonly bestCell: Cell;
};

/** A shot, or a salvo, with what was known before it. */
export type JudgedVolley = {
  /** How many shots came before. */
  readonly earlier: number;
  /** The chance of a hit on each cell, by its index. */
  readonly chances: readonly number[];
  readonly shots: readonly JudgedShot[];
  /** The likeliest cells, as many as there were shots, but for any that had no chance. */
  readonly best: readonly Cell[];
};

/** A shot's quality, from 0 to 1. A salvo's spare shot gets 1 when no cell that is left could hold a ship. */
export function qualityOf({ chance, bestChance }: JudgedShot): number {
  return bestChance > 0 ? chance / bestChance : 1;
}

export function gradeOf(quality: number): Grade {
  return GRADES.find((grade) => quality >= FLOORS[grade]) ?? "wasted";
}

function without(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !others.some((other) => sameCell(cell, other)));
}

/** Judges one player's volleys in order. It is not given the rival's fleet, so hindsight cannot affect it. */
export function* judgeVolleys(
  shots: readonly Shot[],
  rules: FleetRules,
  effort = EFFORT,
): Generator<JudgedVolley> {
  let earlier = 0;
  for (const volley of volleysOf(shots)) {
    const known = shots.slice(0, earlier);
    const chances = chancesAfter(
      known,
      rules,
      effort,
      seededRandom(numberedSeed(earlier), "review"),
    );
    const chanceOf = (cell: Cell): number => chances[cellIndex(cell)] ?? 0;
    const likeliestFirst = (a: Cell, b: Cell): number => chanceOf(b) - chanceOf(a);

    const fired = volley.map(({ cell }) => cell);
    const best = unshotCells(known).sort(likeliestFirst).slice(0, volley.length);
    const passedUp = without(best, fired);
    const strays = without(fired, best).sort(likeliestFirst).reverse();
    yield {
      earlier,
      chances,
      shots: volley.map((shot) => {
        const bestCell = passedUp[strays.indexOf(shot.cell)] ?? shot.cell;
        return { shot, chance: chanceOf(shot.cell), bestCell, bestChance: chanceOf(bestCell) };
      }),
      best: best.filter((cell) => chanceOf(cell) > 0),
    };
    earlier += volley.length;
  }
}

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
