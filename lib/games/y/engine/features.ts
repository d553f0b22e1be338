import type { Seat } from "../../game";
import { cellsOf, type Cell } from "../board";
import { distancesOf, FREE, NO_CELL, OFF_BOARD, RING_STRIDE, type Geometry } from "./geometry";
import { MINE, patternTables, THEIRS } from "./patterns";

/** What is noted of a move, and how many values each note can take. */
export const FEATURES = {
  /** The stones and sides round its cell. */
  shape: 430,
  /** How far it is from the last move; or that it saves a bridge from it; or that there is none. */
  fromLast: 8,
  /** How far it is from the player's own last move, or that there is none. */
  fromOwn: 7,
  /** How far it is from the nearest two sides. */
  fromSides: 16,
  /** How many sides a stone there would reach, bridges included, for each player. */
  sidesReached: 16,
  /** How many bridges it would make, for each player. */
  bridges: 16,
};

export const FEATURE_COUNT = Object.keys(FEATURES).length;

/** By the square of the distance: adjacent, a bridge away, two in a line, near, further, far. */
const NEARNESS = [1, 3, 4, 9, 16, Infinity];
/** How many sides there are in each set of them. */
const SIDE_COUNT = [0, 1, 1, 2, 1, 2, 2, 3];
const SAVES_BRIDGE = 6;
const NO_LAST = 7;
const NO_OWN = 6;

/** A position in the engine's terms. `last` and `own` are the two latest moves, where known. */
export type Situation = { stones: Uint8Array; turn: Seat; last: number; own: number };

/** Looks at the free cells of one position, one at a time. */
export class Survey {
  /** Of the cell last looked at: its pattern, and the sides that it would join for each player. */
  pattern = 0;
  mySides = 0;
  theirSides = 0;
  /** In the order of `FEATURES`. */
  readonly features = new Uint16Array(FEATURE_COUNT);
  private readonly shapes = patternTables().shape;
  private readonly reach: Reach;
  /** By pair of cells. */
  private readonly nearness: Uint8Array;
  private readonly fromSides: Uint8Array;

  constructor(private readonly geometry: Geometry) {
    const cells = cellsOf(geometry.size);
    this.reach = new Reach(geometry);
    this.nearness = new Uint8Array(cells.length ** 2);
    cells.forEach((a, row) =>
      this.nearness.set(
        cells.map((b) => nearnessOf(a, b)),
        row * cells.length,
      ),
    );
    this.fromSides = Uint8Array.from(cells, (cell) => {
      const [nearest, second] = distancesOf(geometry.size, cell);
      return bothOf(nearest!, second!);
    });
  }

  begin({ stones }: Situation): void {
    this.reach.measure(stones);
  }

  /**
   * Goes once round the cell. A stone there adds to the pattern, and lends its player the sides that
   * its group reaches. Two free cells in a row carry a bridge to the cell across them, if that has a stone.
   */
  look({ stones, turn, last, own }: Situation, cell: number): void {
    const { ring, sides, cells } = this.geometry;
    const reach = this.reach.sides;
    const me = 1 << turn;
    const rival = 1 << (1 - turn);
    const first = cell * RING_STRIDE;
    let pattern = 0;
    let mine = sides[cell]!;
    let theirs = mine;
    let myBridged = 0;
    let theirBridged = 0;
    let myBridges = 0;
    let theirBridges = 0;
    let fromLast = last === NO_CELL ? NO_LAST : this.nearness[cell * cells + last]!;

    for (let at = 0; at < 6; at++) {
      const next = ring[first + at]!;
      const stone = stones[next]!;
      const after = stones[ring[first + at + 1]!]!;
      if (stone === OFF_BOARD) {
        pattern |= OFF_BOARD << (2 * at);
      } else if (stone === me) {
        pattern |= MINE << (2 * at);
        mine |= reach[next]!;
      } else if (stone !== FREE) {
        pattern |= THEIRS << (2 * at);
        theirs |= reach[next]!;
        // The last stone has come between two of mine, or between one and the side.
        if (next === last && after & stones[ring[first + at + 5]!]! & me) fromLast = SAVES_BRIDGE;
      } else if (after === FREE) {
        const across = ring[next * RING_STRIDE + at + 1]!;
        if (stones[across] === me) {
          myBridges++;
          myBridged |= reach[across]!;
        } else if (stones[across] === rival) {
          theirBridges++;
          theirBridged |= reach[across]!;
        }
      }
    }

    this.pattern = pattern;
    this.mySides = mine;
    this.theirSides = theirs;
    const { features } = this;
    features[0] = this.shapes[pattern]!;
    features[1] = fromLast;
    features[2] = own === NO_CELL ? NO_OWN : this.nearness[cell * cells + own]!;
    features[3] = this.fromSides[cell]!;
    features[4] = bothOf(SIDE_COUNT[mine | myBridged]!, SIDE_COUNT[theirs | theirBridged]!);
    features[5] = bothOf(myBridges, theirBridges);
  }
}

function nearnessOf(a: Cell, b: Cell): number {
  const [down, across] = [a.row - b.row, a.col - b.col];
  return NEARNESS.findIndex((most) => down ** 2 + across ** 2 - down * across <= most);
}

/** Two small counts as one value. Three stands for three or more. */
function bothOf(first: number, second: number): number {
  return 4 * Math.min(first, 3) + Math.min(second, 3);
}

/** Finds which sides each stone's group touches. */
class Reach {
  /** By cell; 0 for a free cell and for off the board. */
  readonly sides: Uint8Array;
  private readonly seen: Uint8Array;
  private readonly group: Uint8Array;

  constructor(private readonly geometry: Geometry) {
    this.sides = new Uint8Array(geometry.cells + 1);
    this.seen = new Uint8Array(geometry.cells + 1);
    this.group = new Uint8Array(geometry.cells);
  }

  measure(stones: Uint8Array): void {
    this.seen.fill(0);
    this.sides.fill(0);
    for (let cell = 0; cell < this.geometry.cells; cell++) {
      if (stones[cell] !== FREE && !this.seen[cell]) this.flood(stones, cell);
    }
  }

  private flood(stones: Uint8Array, from: number): void {
    const { seen, group } = this;
    const { ring, sides } = this.geometry;
    let touched = 0;
    let members = 1;
    group[0] = from;
    seen[from] = 1;
    for (let member = 0; member < members; member++) {
      const cell = group[member]!;
      touched |= sides[cell]!;
      for (let at = 0; at < 6; at++) {
        const next = ring[cell * RING_STRIDE + at]!;
        if (stones[next] !== stones[from] || seen[next]) continue;
        seen[next] = 1;
        group[members++] = next;
      }
    }
    for (let member = 0; member < members; member++) this.sides[group[member]!] = touched;
  }
}
