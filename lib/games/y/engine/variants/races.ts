import type { Seat } from "../../../game";
import { ALL_SIDES, FREE, NO_CELL, RING_STRIDE, type Geometry } from "../geometry";
import { LANES, newTally, tallyAt, type Tally } from "../tally";
import { EVEN } from "../tree";
import { areNeighbours, Noise, type Field } from "./field";
import type { Trials } from "./trials";

/** The games of one batch. Each counts as an equal share of its lanes. */
const GAMES = 4;
/** Each seat has this many places in `reach`, which is more than any board has cells. */
const SEAT_STRIDE = 256;

/**
 * Plays random games a stone at a time, for variants in which the order of the stones matters. The
 * players take a win, block a loss, and join the sides against their will only when they must.
 */
export class Races implements Trials {
  readonly tally: Tally;
  private readonly stones: Uint8Array;
  /** By seat and cell: the sides that its stone there reaches, or would. */
  private readonly reach = new Uint8Array(2 * SEAT_STRIDE);
  private readonly firstReach = new Uint8Array(2 * SEAT_STRIDE);
  /** The free cells, and behind them those that this game has filled. */
  private readonly order: Uint8Array;
  private freeCount = 0;
  private readonly noise = new Noise();

  constructor(private readonly geometry: Geometry) {
    this.tally = newTally(geometry.cells);
    this.stones = new Uint8Array(geometry.cells + 1);
    this.order = new Uint8Array(geometry.cells);
  }

  seed(bits: number): void {
    this.noise.seed(bits);
  }

  run(field: Field): number {
    const { stones, reach, order, tally } = this;
    const count = this.survey(field);
    let total = 0;
    tally.fill(0);
    for (let game = 0; game < GAMES; game++) {
      stones.set(field.stones);
      reach.set(this.firstReach);
      this.freeCount = count;
      const blue = this.playOut(field);
      total += blue;
      for (let slot = this.freeCount; slot < count; slot++) {
        const seat = stones[order[slot]!]! >> 1;
        const held = tallyAt(order[slot]!, seat);
        tally[held]! += LANES / GAMES;
        tally[held + 1]! += (LANES / GAMES) * (seat === 0 ? blue : 1 - blue);
      }
    }
    return total / GAMES;
  }

  /** Gives the number of free cells. */
  private survey(field: Field): number {
    const { stones, reach, order } = this;
    const { cells, sides } = this.geometry;
    let count = 0;
    stones.set(field.stones);
    reach.set(sides);
    reach.set(sides, SEAT_STRIDE);
    for (let cell = 0; cell < cells; cell++) {
      if (stones[cell] === FREE) order[count++] = cell;
      else if (sides[cell]) this.spread(cell, stones[cell]! >> 1);
    }
    this.firstReach.set(reach);
    return count;
  }

  /** Gives Blue's result. */
  private playOut({ turn, last, twist }: Field): number {
    const { stones, reach, order } = this;
    for (let seat = turn; ; seat = 1 - seat) {
      const slot = this.choose(seat, last, !twist.connectionLoses);
      if (slot === NO_CELL) return EVEN;
      const cell = order[slot]!;
      order[slot] = order[--this.freeCount]!;
      order[this.freeCount] = cell;
      stones[cell] = 1 << seat;
      if (reach[SEAT_STRIDE * seat + cell] === ALL_SIDES)
        return twist.connectionLoses ? seat : 1 - seat;
      this.spread(cell, seat);
      if (twist.taboo) last = cell;
    }
  }

  /**
   * The slot of a legal cell: a random one among the most urgent. Where joining loses, a cell that
   * the rival dare not take is kept for later.
   */
  private choose(seat: Seat, last: number, wantsToJoin: boolean): number {
    const { reach, order, freeCount, geometry } = this;
    const start = this.noise.below(freeCount);
    let best = NO_CELL;
    let bestUrge = -Infinity;
    for (let each = 0, slot = start; each < freeCount; each++, slot++) {
      if (slot === freeCount) slot = 0;
      const cell = order[slot]!;
      // Joining the sides there counts for more than the rival's doing so.
      const joins =
        2 * Number(reach[SEAT_STRIDE * seat + cell] === ALL_SIDES) +
        Number(reach[SEAT_STRIDE * (1 - seat) + cell] === ALL_SIDES);
      if (!wantsToJoin && joins === 0) return slot;
      const urge = wantsToJoin ? joins : -joins;
      if (urge <= bestUrge || (last !== NO_CELL && areNeighbours(geometry, last, cell))) continue;
      best = slot;
      bestUrge = urge;
    }
    return best;
  }

  /** Tells the cells round a stone which sides it reaches, and so on through its group. */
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
