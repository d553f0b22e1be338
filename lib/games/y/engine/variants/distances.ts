import type { Seat } from "../../../game";
import { FREE, NO_CELL, RING_STRIDE, type Geometry } from "../geometry";

/** More stones than any board has cells. */
export const NEVER = 255;

/**
 * How many more stones a seat needs to join the sides. The cheapest Y is three cheapest paths that
 * meet at some cell, so it spreads out from each side in turn and adds the distances up.
 */
export class Distances {
  /** The fewest stones, or `NEVER`. */
  needed = NEVER;
  /** By cell: the stones of the cheapest Y whose arms meet there. */
  readonly through: Int16Array;
  private readonly fromSide: Uint8Array;
  /** By side and cell: the cell before it on the way from that side. */
  private readonly cameFrom: Int16Array;
  /** It grows both ways from the middle: the seat's own stones cost nothing, so they go first. */
  private readonly queue: Uint8Array;

  constructor(private readonly geometry: Geometry) {
    this.through = new Int16Array(geometry.cells);
    this.fromSide = new Uint8Array(geometry.cells + 1);
    this.cameFrom = new Int16Array(3 * geometry.cells);
    this.queue = new Uint8Array(2 * geometry.cells);
  }

  measure(stones: Uint8Array, seat: Seat): this {
    const { through, fromSide } = this;
    // All three arms count a free cell where they meet, and it takes only one stone.
    for (let cell = 0; cell < through.length; cell++) through[cell] = stones[cell] ? 0 : -2;
    for (let side = 0; side < 3; side++) {
      this.spread(stones, 1 << seat, side);
      for (let cell = 0; cell < through.length; cell++) through[cell]! += fromSide[cell]!;
    }
    let needed = NEVER;
    for (let cell = 0; cell < through.length; cell++) needed = Math.min(needed, through[cell]!);
    // A free cell that is cut off from a side has had its own stone taken off twice.
    this.needed = needed > this.geometry.cells ? NEVER : needed;
    return this;
  }

  /** Whether a stone on that free cell would join the sides. */
  joinsAt(cell: number): boolean {
    return this.through[cell] === 1;
  }

  /** The free cells of one cheapest Y, where there is any. */
  cheapest(stones: Uint8Array): number[] {
    const { cells } = this.geometry;
    const middle = this.through.indexOf(this.needed);
    const free = stones[middle] === FREE ? [middle] : [];
    for (let base = 0; base < 3 * cells; base += cells) {
      for (let at = this.cameFrom[base + middle]!; at !== NO_CELL; at = this.cameFrom[base + at]!)
        if (stones[at] === FREE) free.push(at);
    }
    return free;
  }

  /** A breadth-first search from one side, in which a free cell costs 1 and the seat's own stone 0. */
  private spread(stones: Uint8Array, own: number, side: number): void {
    const { fromSide, cameFrom, queue } = this;
    const { cells, ring, sides } = this.geometry;
    let head = cells;
    let tail = cells;
    for (let cell = 0; cell < cells; cell++) {
      const stone = stones[cell];
      const starts = sides[cell]! & (1 << side) && (stone === own || stone === FREE);
      fromSide[cell] = starts ? Number(stone === FREE) : NEVER;
      cameFrom[side * cells + cell] = NO_CELL;
      if (starts) queue[stone === own ? --head : tail++] = cell;
    }
    while (head < tail) {
      const cell = queue[head++]!;
      for (let at = 0; at < 6; at++) {
        const next = ring[cell * RING_STRIDE + at]!;
        const stone = stones[next];
        if (fromSide[next] !== NEVER || (stone !== own && stone !== FREE)) continue;
        fromSide[next] = fromSide[cell]! + Number(stone === FREE);
        cameFrom[side * cells + next] = cell;
        queue[stone === own ? --head : tail++] = next;
      }
    }
  }
}
