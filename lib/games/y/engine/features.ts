import type { Seat } from "../../game";
import { cellsOf, type Cell } from "../board";
import { distancesOf, FREE, NO_CELL, OFF_BOARD, RING_STRIDE, type Geometry } from "./geometry";
import { MINE, patternTables, THEIRS } from "./patterns";

/** The features from which a move's prior is computed, and how many values each can take. */
export const FEATURES = {
  /** The stones and sides round its cell. */
  shape: 430,
  /** The distance from the last move, or `SAVES_BRIDGE`, or `NO_LAST`. */
  fromLast: 8,
  /** The distance from the player's own previous move, or `NO_OWN`. */
  fromOwn: 7,
  /** How far it is from the nearest two sides. */
  fromSides: 16,
  /** How many sides a stone there would reach, bridges included, for each player. */
  sidesReached: 16,
  /** How many bridges it would make, for each player. */
  bridges: 16,
};

export const FEATURE_COUNT = Object.keys(FEATURES).length;

/** The largest squared distance in each band: adjacent, a bridge away, two in a line, near, further, far. */
const NEARNESS = [1, 3, 4, 9, 16, Infinity];
/** The number of sides in each bit set of sides. */
const SIDE_COUNT = [0, 1, 1, 2, 1, 2, 2, 3];
const SAVES_BRIDGE = 6;
const NO_LAST = 7;
const NO_OWN = 6;

/** A position in the engine's encoding. `last` is the latest move and `own` the one before, or `NO_CELL`. */
export type PackedPosition = { stones: Uint8Array; turn: Seat; last: number; own: number };

/** Computes the features of a position's free cells. Call `begin` once, then `extract` for each cell. */
export class FeatureExtractor {
  /** For the cell last extracted: its pattern, and the sides that a stone there would join for each player. */
  pattern = 0;
  mySides = 0;
  theirSides = 0;
  /** In the order of `FEATURES`. */
  readonly features = new Uint16Array(FEATURE_COUNT);
  private readonly shapes = patternTables().shape;
  private readonly reach: GroupSides;
  /** The distance band of each pair of cells, at `cells * first + second`. */
  private readonly nearness: Uint8Array;
  private readonly fromSides: Uint8Array;

  constructor(private readonly geometry: Geometry) {
    const cells = cellsOf(geometry.size);
    this.reach = new GroupSides(geometry);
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

  begin({ stones }: PackedPosition): void {
    this.reach.measure(stones);
  }

  /**
   * Computes every feature in one pass round the cell's six neighbours, writing into fields so that
   * nothing is allocated. A neighbouring stone adds two bits to the pattern, and gives its player
   * the sides that its group touches. Two free neighbours in a row form a bridge if the cell across
   * them has a stone, and that stone's sides then count as reached too.
   */
  extract({ stones, turn, last, own }: PackedPosition, cell: number): void {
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
        // The rival's last stone has entered a bridge between two of mine, or between one and the
        // side.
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

/** Packs two counts into one value from 0 to 15. Each is capped at 3. */
function bothOf(first: number, second: number): number {
  return 4 * Math.min(first, 3) + Math.min(second, 3);
}

/** Finds which sides each stone's group touches. */
class GroupSides {
  /** The bit set of sides for each cell. It is 0 for a free cell and off the board. */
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
