import type { Seat } from "../../game";
import { NO_CELL, RING_STRIDE, type Geometry } from "./geometry";
import { newTally, score, type Tally } from "./tally";

const EVERY_LANE = -1;
/** In place of a slot, for a cell that is not free. */
const TAKEN = 255;

/**
 * Plays 32 random games to a full board at once. For each cell and colour, an integer has a bit for
 * each game, or lane. All lanes fill the free cells in one shuffled order, and differ in who gets
 * each: a coin decides one cell, and the other colour replies on a cell beside it.
 *
 * The one thing that these players know is the bridge. A stone that comes between two of the rival's
 * is answered at once on the other cell between them, in just those lanes where that is so.
 */
export class Playouts {
  readonly tally: Tally;
  private readonly blue: Int32Array;
  private readonly red: Int32Array;
  private readonly scratch: Int32Array;
  /** The cells that have yet to be filled, and the slot of each cell in that list. */
  private readonly free: Uint8Array;
  private readonly slots: Uint8Array;
  private readonly ring: Uint8Array;
  /** In an array, where a 32-bit integer is never boxed. */
  private readonly noise = Int32Array.of(1);

  constructor(private readonly geometry: Geometry) {
    const { cells } = geometry;
    this.tally = newTally(cells);
    this.blue = new Int32Array(cells + 1);
    this.red = new Int32Array(cells + 1);
    this.scratch = new Int32Array(cells + 1);
    this.free = new Uint8Array(cells);
    this.slots = new Uint8Array(cells + 1);
    this.ring = geometry.ring;
  }

  seed(bits: number): void {
    this.noise[0] = bits || 1;
  }

  /**
   * Gives the number of lanes that Blue wins, and fills in the tally. One draw of `bits` makes three
   * choices: its first byte says which side to reply on, its second where to look for a bridge first,
   * and its upper half which cell to take when there is no reply to make.
   */
  run(stones: Uint8Array, turn: Seat, last: number): number {
    const { blue, red, free, slots } = this;
    let left = 0;
    for (let cell = 0; cell < stones.length; cell++) {
      const stone = stones[cell]!;
      blue[cell] = -(stone & 1);
      red[cell] = -(stone >> 1);
      slots[cell] = stone ? TAKEN : left;
      if (!stone) free[left++] = cell;
    }

    let forBlue = turn === 0 ? 0 : EVERY_LANE;
    let previous = last;
    // Placing the last stone again saves a bridge that it came into.
    if (last !== NO_CELL) this.place(last, EVERY_LANE, forBlue, (this.nextBits() >>> 8) % 6);
    for (let isReply = true; left > 0; left--) {
      const bits = this.nextBits();
      const beside = isReply ? this.slotBeside(previous, ((bits & 0xff) * 6) >>> 8) : TAKEN;
      const slot = beside === TAKEN ? ((bits >>> 16) * left) >>> 16 : beside;
      const cell = (previous = free[slot]!);
      free[slot] = free[left - 1]!;
      slots[free[slot]!] = slot;
      slots[cell] = TAKEN;

      // In the other lanes, this cell has already saved a bridge.
      const lanes = ~(blue[cell]! | red[cell]!);
      if (lanes === 0) continue;
      forBlue = isReply ? ~forBlue : this.nextBits();
      isReply = !isReply;
      this.place(cell, lanes, forBlue, ((bits & 0xff00) * 6) >>> 16);
    }
    return score(this.geometry.size, blue, this.scratch, this.tally);
  }

  /** The first neighbour that has yet to be filled, going round from `start`. */
  private slotBeside(cell: number, start: number): number {
    if (cell === NO_CELL) return TAKEN;
    const first = cell * RING_STRIDE + start;
    let slot = TAKEN;
    for (let at = 0; at < 6 && slot === TAKEN; at++) slot = this.slots[this.ring[first + at]!]!;
    return slot;
  }

  /**
   * Gives the cell to Blue in the lanes of `forBlue`, and to Red in the rest of `lanes`. It then slides
   * a window of three round the ring from `start`: a free cell between two of the rival's is a bridge,
   * which the rival saves. A lane drops out at its first save.
   */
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

  /** Xorshift: poor by the standards of statistics, but playouts ask little. */
  private nextBits(): number {
    let bits = this.noise[0]!;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (this.noise[0] = bits);
  }
}
