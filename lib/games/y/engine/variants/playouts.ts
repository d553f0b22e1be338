import { rivalOf, type Seat } from "../../../game";
import { turnIn, VARIANT_RULES, type Turn, type Variant } from "../../variants";
import { sum } from "../analysis";
import { ALL_SIDES, FREE, NO_CELL, OFF_BOARD, RING_STRIDE, type Geometry } from "../geometry";
import { Playouts } from "../playouts";
import { amafIndex, LANES, newAmafCounts, scoreBoards, type AmafCounts } from "../scoring";
import { EVEN } from "../tree";
import { areNeighbours, FastRandom, type VariantState } from "./state";

/** Playouts that follow a variant's rules. */
export type VariantPlayouts = {
  /** The AMAF counts of the last `run`. */
  readonly amaf: AmafCounts;
  seed(bits: number): void;
  /** Plays one batch, and returns Blue's mean result. A draw counts half. */
  run(state: VariantState): number;
};

export function playoutsFor(variant: Variant, geometry: Geometry): VariantPlayouts {
  const { taboo, connectionLoses, holes } = VARIANT_RULES[variant];
  if (taboo ?? connectionLoses) return new SequentialPlayouts(geometry);
  if (holes) return aroundHoles(geometry);
  const turns = turnsIn(variant);
  const usualTurn = sum(turns.map(({ stones }) => stones)) / turns.length;
  return new RandomFills(geometry, isRandomTurn(variant) ? 0 : usualTurn);
}

/** Whether a roll decides whose turn it is, as in Coin. */
export function isRandomTurn(variant: Variant): boolean {
  return new Set(turnsIn(variant).map(({ seat }) => seat)).size > 1;
}

/** The turns that may follow the first, all equally likely. */
export function turnsIn(variant: Variant): Turn[] {
  const { faces = [0] } = VARIANT_RULES[variant];
  return faces.map((roll) => turnIn(variant, { seat: 0, placed: 1, roll }));
}

/**
 * Playouts for Holey. Blue wins if it would win with every hole red, and loses only if it would
 * lose with every hole blue. So the mean of those two classic games counts a draw as a half.
 */
function aroundHoles(geometry: Geometry): VariantPlayouts {
  const playouts = new Playouts(geometry);
  const amaf = newAmafCounts(geometry.cells);
  const filled = new Uint8Array(geometry.cells + 1).fill(OFF_BOARD);
  return {
    amaf,
    seed: (bits) => playouts.seed(bits),
    run({ stones, turn }) {
      let wins = 0;
      amaf.fill(0);
      for (let seat = 0; seat < 2; seat++) {
        for (let cell = 0; cell < geometry.cells; cell++)
          filled[cell] = stones[cell] === OFF_BOARD ? 1 << seat : stones[cell]!;
        wins += playouts.run(filled, turn, NO_CELL);
        for (let at = 0; at < amaf.length; at++) amaf[at]! += playouts.amaf[at]! / 2;
      }
      return wins / (2 * LANES);
    },
  };
}

/**
 * Fills 32 boards at once, with a random bit for each free cell. It ignores bridges, because no
 * bridge is safe from a rival who may place two stones in a row.
 */
class RandomFills implements VariantPlayouts {
  readonly amaf: AmafCounts;
  private readonly blue: Int32Array;
  private readonly scratch: Int32Array;
  private readonly free: Uint8Array;
  private readonly generator = new FastRandom();

  /** `usualTurn` is how many stones a turn has on average, or 0 where nobody has a turn to come. */
  constructor(
    private readonly geometry: Geometry,
    private readonly usualTurn: number,
  ) {
    this.amaf = newAmafCounts(geometry.cells);
    this.blue = new Int32Array(geometry.cells);
    this.scratch = new Int32Array(geometry.cells);
    this.free = new Uint8Array(geometry.cells);
  }

  seed(bits: number): void {
    this.generator.seed(bits);
  }

  run({ stones, turn, left }: VariantState): number {
    const { blue, free, generator, usualTurn } = this;
    let count = 0;
    for (let cell = 0; cell < blue.length; cell++) {
      blue[cell] = stones[cell] === FREE ? generator.bits() : -(stones[cell]! & 1);
      if (stones[cell] === FREE) free[count++] = cell;
    }

    // Over the coming turns the mover is ahead by this many stones on average, so each lane gives
    // them that lead.
    const lead = usualTurn && Math.round((left || usualTurn) - usualTurn / 2);
    const leader = lead > 0 ? turn : rivalOf(turn);
    for (let gift = 0; gift < Math.abs(lead) * LANES; gift++) {
      const cell = free[generator.below(count)]!;
      const lane = 1 << (gift % LANES);
      blue[cell] = leader === 0 ? blue[cell]! | lane : blue[cell]! & ~lane;
    }
    return scoreBoards(this.geometry.size, blue, this.scratch, this.amaf) / LANES;
  }
}

/** The games of one batch. Each counts as an equal share of its lanes. */
const GAMES = 4;
/** Each seat has this many places in `reach`, which is more than any board has cells. */
const SEAT_STRIDE = 256;

/**
 * Plays random games one stone at a time, for the variants in which the order of the stones
 * matters. The players take a win and block a loss. Where joining the sides loses, they join only
 * when they must.
 */
class SequentialPlayouts implements VariantPlayouts {
  readonly amaf: AmafCounts;
  private readonly stones: Uint8Array;
  /** By seat and cell: the sides that its stone there reaches, or would. */
  private readonly reach = new Uint8Array(2 * SEAT_STRIDE);
  private readonly firstReach = new Uint8Array(2 * SEAT_STRIDE);
  /** The free cells, and behind them those that this game has filled. */
  private readonly order: Uint8Array;
  private freeCount = 0;
  private readonly generator = new FastRandom();

  constructor(private readonly geometry: Geometry) {
    this.amaf = newAmafCounts(geometry.cells);
    this.stones = new Uint8Array(geometry.cells + 1);
    this.order = new Uint8Array(geometry.cells);
  }

  seed(bits: number): void {
    this.generator.seed(bits);
  }

  run(state: VariantState): number {
    const { stones, reach, order, amaf } = this;
    const count = this.prepare(state);
    let total = 0;
    amaf.fill(0);
    for (let game = 0; game < GAMES; game++) {
      stones.set(state.stones);
      reach.set(this.firstReach);
      this.freeCount = count;
      const blue = this.playOut(state);
      total += blue;
      for (let slot = this.freeCount; slot < count; slot++) {
        const seat = stones[order[slot]!]! >> 1;
        const held = amafIndex(order[slot]!, seat);
        amaf[held]! += LANES / GAMES;
        amaf[held + 1]! += (LANES / GAMES) * (seat === 0 ? blue : 1 - blue);
      }
    }
    return total / GAMES;
  }

  /** Lists the free cells and computes the starting `reach`, once for a batch. Returns the number of free cells. */
  private prepare(state: VariantState): number {
    const { stones, reach, order } = this;
    const { cells, sides } = this.geometry;
    let count = 0;
    stones.set(state.stones);
    reach.set(sides);
    reach.set(sides, SEAT_STRIDE);
    for (let cell = 0; cell < cells; cell++) {
      if (stones[cell] === FREE) order[count++] = cell;
      else if (sides[cell]) this.spread(cell, stones[cell]! >> 1);
    }
    this.firstReach.set(reach);
    return count;
  }

  /** Plays one game to its end, and returns Blue's result: 1, 0, or a half for a draw. */
  private playOut({ turn, last, rules }: VariantState): number {
    const { stones, reach, order } = this;
    for (let seat = turn; ; seat = 1 - seat) {
      const slot = this.choose(seat, last, !rules.connectionLoses);
      if (slot === NO_CELL) return EVEN;
      const cell = order[slot]!;
      order[slot] = order[--this.freeCount]!;
      order[this.freeCount] = cell;
      stones[cell] = 1 << seat;
      if (reach[SEAT_STRIDE * seat + cell] === ALL_SIDES)
        return rules.connectionLoses ? seat : 1 - seat;
      this.spread(cell, seat);
      if (rules.taboo) last = cell;
    }
  }

  /**
   * Returns the slot of a legal cell. It scans from a random start and keeps the first of the most
   * urgent: a win, then a block, then any cell. Where joining loses the order is reversed, so a
   * cell that the rival cannot take is saved for later.
   */
  private choose(seat: Seat, last: number, wantsToJoin: boolean): number {
    const { reach, order, freeCount, geometry } = this;
    const start = this.generator.below(freeCount);
    let best = NO_CELL;
    let bestUrgency = -Infinity;
    for (let each = 0, slot = start; each < freeCount; each++, slot++) {
      if (slot === freeCount) slot = 0;
      const cell = order[slot]!;
      // Joining the sides there counts for more than the rival's doing so.
      const joins =
        2 * Number(reach[SEAT_STRIDE * seat + cell] === ALL_SIDES) +
        Number(reach[SEAT_STRIDE * (1 - seat) + cell] === ALL_SIDES);
      if (!wantsToJoin && joins === 0) return slot;
      const urgency = wantsToJoin ? joins : -joins;
      if (urgency <= bestUrgency || (last !== NO_CELL && areNeighbours(geometry, last, cell)))
        continue;
      best = slot;
      bestUrgency = urgency;
    }
    return best;
  }

  /** Floods a stone's sides out to its neighbours, and on through its group, so that a win is one lookup. */
  private spread(cell: number, seat: Seat): void {
    const { reach, stones } = this;
    const base = SEAT_STRIDE * seat;
    for (let at = 0; at < 6; at++) {
      const next = this.geometry.ring[cell * RING_STRIDE + at]!;
      if (!(reach[base + cell]! & ~reach[base + next]!)) continue;
      reach[base + next]! |= reach[base + cell]!;
      if (stones[next] === 1 << seat) this.spread(next, seat);
    }
  }
}
