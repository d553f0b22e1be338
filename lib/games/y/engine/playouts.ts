import type { Seat } from "../../game";
import { NO_CELL, RING_STRIDE, type Geometry } from "./geometry";
import { newAmafCounts, scoreBoards, type AmafCounts } from "./scoring";

const EVERY_LANE = -1;
/** The slot of a cell that is no longer free. */
const TAKEN = 255;

/**
 * Plays 32 random games to a full board at once. Each game is a lane: one bit of the integer that
 * each colour has for each cell. All lanes fill the free cells in the same random order, and differ
 * in who gets each cell: a random bit decides one cell, and the other colour replies beside it.
 *
 * The only tactic that these players know is the bridge. When a stone lands between two of the
 * rival's, the rival at once takes the other cell between them, in just the lanes where that
 * happened.
 */
export class Playouts {
  readonly amaf: AmafCounts;
  private readonly blue: Int32Array;
  private readonly red: Int32Array;
  private readonly scratch: Int32Array;
  /** The cells that have yet to be filled, and the slot of each cell in that list. */
  private readonly free: Uint8Array;
  private readonly slots: Uint8Array;
  private readonly ring: Uint8Array;
  /** The generator's state. A typed array stops the JavaScript engine from boxing a 32-bit integer. */
  private readonly generator = Int32Array.of(1);

  constructor(private readonly geometry: Geometry) {
    const { cells } = geometry;
    this.amaf = newAmafCounts(cells);
    this.blue = new Int32Array(cells + 1);
    this.red = new Int32Array(cells + 1);
    this.scratch = new Int32Array(cells + 1);
    this.free = new Uint8Array(cells);
    this.slots = new Uint8Array(cells + 1);
    this.ring = geometry.ring;
  }

  seed(bits: number): void {
    this.generator[0] = bits || 1;
  }

  /**
   * Returns the number of lanes that Blue wins, and fills in `amaf`. To save random draws, one
   * value of `bits` makes three choices: its low byte picks the side to reply on, its second byte
   * where to start looking for a bridge, and its upper half which cell to take when there is no
   * reply.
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
    // Replaying the last stone lets the mover save a bridge that it entered.
    if (last !== NO_CELL) this.place(last, EVERY_LANE, forBlue, (this.nextBits() >>> 8) % 6);
    for (let isReply = true; left > 0; left--) {
      const bits = this.nextBits();
      const beside = isReply ? this.slotBeside(previous, ((bits & 0xff) * 6) >>> 8) : TAKEN;
      const slot = beside === TAKEN ? ((bits >>> 16) * left) >>> 16 : beside;
      const cell = (previous = free[slot]!);
      free[slot] = free[left - 1]!;
      slots[free[slot]!] = slot;
      slots[cell] = TAKEN;

      // Only the lanes where the cell is still free are played. The others used it to save a
      // bridge.
      const lanes = ~(blue[cell]! | red[cell]!);
      if (lanes === 0) continue;
      forBlue = isReply ? ~forBlue : this.nextBits();
      isReply = !isReply;
      this.place(cell, lanes, forBlue, ((bits & 0xff00) * 6) >>> 16);
    }
    return scoreBoards(this.geometry.size, blue, this.scratch, this.amaf);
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

  /** Xorshift. It is a weak generator, but fast, and good enough for playouts. */
  private nextBits(): number {
    let bits = this.generator[0]!;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (this.generator[0] = bits);
  }
}
