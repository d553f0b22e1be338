import type { Seat } from "../../game";
import { countBits } from "./bits";
import { FREE, NO_CELL, RING_STRIDE, type Geometry } from "./geometry";
import { reduce } from "./reduction";

/** How many games one batch plays: one for each bit of an integer. */
export const LANES = 32;
const EVERY_LANE = -1;

/**
 * Plays 32 random games to a full board at once. For each cell and colour, an integer has a bit for
 * each game, or lane. All lanes fill the free cells in one shuffled order, and differ in who gets
 * each: a coin decides one cell, and the other colour gets the next.
 *
 * The one thing that these players know is the bridge. A stone that comes between two of the rival's
 * is answered at once on the other cell between them, in just those lanes where that is so.
 */
export class Playouts {
  /** At `4 * cell + 2 * seat`: in how many lanes the seat got that cell, then how many of them it won. */
  readonly tally: Float32Array;
  private readonly blue: Int32Array;
  private readonly red: Int32Array;
  private readonly reduced: Int32Array;
  private readonly free: Uint8Array;
  private readonly ring: Uint8Array;
  /** In an array, where a 32-bit integer is never boxed. */
  private readonly noise = Int32Array.of(1);

  constructor(private readonly geometry: Geometry) {
    const { cells, ring } = geometry;
    this.tally = new Float32Array(4 * cells);
    this.blue = new Int32Array(cells + 1);
    this.red = new Int32Array(cells + 1);
    this.reduced = new Int32Array(cells + 1);
    this.free = new Uint8Array(cells);
    this.ring = ring;
  }

  seed(bits: number): void {
    this.noise[0] = bits || 1;
  }

  /** Gives the number of lanes that Blue wins, and fills in the tally. */
  run(stones: Uint8Array, turn: Seat, last: number): number {
    const { blue, red, free } = this;
    let left = 0;
    for (let cell = 0; cell < stones.length; cell++) {
      const stone = stones[cell]!;
      blue[cell] = -(stone & 1);
      red[cell] = -(stone >> 1);
      if (stone === FREE) free[left++] = cell;
    }

    let forBlue = turn === 0 ? 0 : EVERY_LANE;
    if (last !== NO_CELL) this.place(last, EVERY_LANE, forBlue, (this.nextBits() >>> 8) % 6);
    for (let tossed = true; left > 0; left--) {
      const bits = this.nextBits();
      const chosen = ((bits >>> 16) * left) >>> 16;
      const cell = free[chosen]!;
      free[chosen] = free[left - 1]!;
      const lanes = ~(blue[cell]! | red[cell]!);
      if (lanes === 0) continue;
      forBlue = tossed ? ~forBlue : this.nextBits();
      tossed = !tossed;
      this.place(cell, lanes, forBlue, ((bits & 0xffff) * 6) >>> 16);
    }
    return this.score();
  }

  /** Saves one bridge in each lane: the first found, going round from `start`. */
  private place(cell: number, lanes: number, forBlue: number, start: number): void {
    const { blue, red, ring } = this;
    const forRed = ~forBlue;
    blue[cell]! |= lanes & forBlue;
    red[cell]! |= lanes & forRed;

    const first = cell * RING_STRIDE + start;
    let between = ring[first + 1]!;
    let rivalBefore = (red[ring[first]!]! & forBlue) | (blue[ring[first]!]! & forRed);
    let blueBetween = blue[between]!;
    let redBetween = red[between]!;
    for (let step = 2; step < 8; step++) {
      const after = ring[first + (step === 7 ? 1 : step)]!;
      const blueAfter = blue[after]!;
      const redAfter = red[after]!;
      const rivalAfter = (redAfter & forBlue) | (blueAfter & forRed);
      const saves = lanes & rivalBefore & rivalAfter & ~(blueBetween | redBetween);
      lanes ^= saves;
      blue[between] = blueBetween | (saves & forRed);
      red[between] = redBetween | (saves & forBlue);
      rivalBefore = (redBetween & forBlue) | (blueBetween & forRed);
      between = after;
      blueBetween = blueAfter;
      redBetween = redAfter;
    }
  }

  private score(): number {
    const { blue, reduced, tally } = this;
    const { size, cells } = this.geometry;
    reduced.set(blue);
    const won = reduce(size, reduced);
    const wins = countBits(won);
    for (let cell = 0; cell < cells; cell++) {
      const held = countBits(blue[cell]!);
      const heldAndWon = countBits(blue[cell]! & won);
      tally[4 * cell] = held;
      tally[4 * cell + 1] = heldAndWon;
      tally[4 * cell + 2] = LANES - held;
      tally[4 * cell + 3] = LANES - wins - (held - heldAndWon);
    }
    return wins;
  }

  /** Xorshift: poor by the standards of statistics, but playouts ask little. */
  private nextBits(): number {
    let bits = this.noise[0]!;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (this.noise[0] = bits);
  }
}
