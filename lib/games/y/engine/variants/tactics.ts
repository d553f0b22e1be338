import { rivalOf, type Seat } from "../../../game";
import { FREE, NO_CELL, RING_STRIDE, type Geometry } from "../geometry";
import { EVEN } from "../tree";
import { areNeighbours, type VariantState } from "./state";

/** Finds the results that need no search, and the moves that are worth searching. */
export class Tactics {
  private readonly mine: Distances;
  private readonly theirs: Distances;

  constructor(
    private readonly geometry: Geometry,
    private readonly shortestTurn: number,
  ) {
    this.mine = new Distances(geometry);
    this.theirs = new Distances(geometry);
  }

  /** The mover's result if this turn decides the game (1, 0, or a half for a draw), or else null. */
  immediateResult(state: VariantState): number | null {
    const { stones, turn, left, rules } = state;
    const mine = this.mine.measure(stones, turn);
    if (rules.connectionLoses) return this.legal(state).every((at) => mine.joinsAt(at)) ? 0 : null;
    if (rules.taboo) {
      const legal = this.legal(state);
      if (legal.length === 0) return EVEN;
      return legal.some((cell) => mine.joinsAt(cell)) ? 1 : null;
    }
    if (mine.needed <= left) return 1;
    const isBlocked = rules.holes !== undefined && mine.needed === NEVER;
    return isBlocked && this.theirs.measure(stones, rivalOf(turn)).needed === NEVER ? EVEN : null;
  }

  /** A cell of the shortest win. Call it only when `immediateResult` is 1. */
  winningCell(state: VariantState): number {
    const mine = this.mine.measure(state.stones, state.turn);
    return this.legal(state).find((cell) => mine.joinsAt(cell)) ?? mine.cheapest(state.stones)[0]!;
  }

  /** The legal moves that do not lose at once, or all of them if they all lose. */
  moves(state: VariantState): number[] {
    const legal = this.legal(state);
    const safe = state.rules.connectionLoses
      ? this.notJoining(state, legal)
      : this.blocking(state, legal);
    return safe.length > 0 ? safe : legal;
  }

  private notJoining({ stones, turn }: VariantState, legal: number[]): number[] {
    const mine = this.mine.measure(stones, turn);
    return legal.filter((cell) => !mine.joinsAt(cell));
  }

  /** If the rival can complete a Y next turn, some stone of this turn must block it, so only blocks are tried first. */
  private blocking({ stones, turn, rules }: VariantState, legal: number[]): number[] {
    const theirs = this.theirs.measure(stones, rivalOf(turn));
    if (theirs.needed > this.shortestTurn) return legal;
    if (!rules.taboo) return theirs.cheapest(stones);
    const threats = [...stones.keys()].filter((at) => stones[at] === FREE && theirs.joinsAt(at));
    return legal.filter((cell) =>
      threats.every((threat) => threat === cell || areNeighbours(this.geometry, cell, threat)),
    );
  }

  private legal({ stones, last }: VariantState): number[] {
    const legal = [];
    for (let cell = 0; cell < this.geometry.cells; cell++) {
      if (stones[cell] !== FREE) continue;
      if (last === NO_CELL || !areNeighbours(this.geometry, last, cell)) legal.push(cell);
    }
    return legal;
  }
}

/** More stones than any board has cells. */
const NEVER = 255;

/**
 * How many more stones a seat needs to join the sides. The cheapest Y is three cheapest paths that
 * meet at some cell, so it spreads out from each side in turn and adds the distances up.
 */
class Distances {
  /** The fewest stones that would join the sides, or `NEVER`. */
  needed = NEVER;
  /** By cell: the stones of the cheapest Y whose arms meet there. */
  readonly through: Int16Array;
  private readonly fromSide: Uint8Array;
  /** By side and cell: the cell before it on the way from that side. */
  private readonly cameFrom: Int16Array;
  /** A deque that starts in the middle. The seat's own stones cost nothing, so they go on the front. */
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

  /** A 0-1 breadth-first search from one side, in which a free cell costs 1 and the seat's own stone 0. */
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
