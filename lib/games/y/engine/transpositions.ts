import type { Seat } from "../../game";
import { numberedSeed, seededRandom } from "../../random";

/** Only expanded nodes are entered, which is about one in twenty, so this leaves the table sparse. */
const NODES_A_SLOT = 8;

/**
 * Finds the node at which a position was met before, by another order of moves. A position is known
 * by Zobrist hashing: two random numbers for each stone played since the root, combined by XOR. One
 * picks its slot, and the other confirms it.
 */
export class Transpositions {
  private readonly keys: Int32Array;
  private readonly table: Int32Array;
  private readonly hash = new Int32Array(2);

  constructor(cells: number, nodes: number) {
    this.table = new Int32Array(2 * 2 ** Math.ceil(Math.log2(nodes / NODES_A_SLOT)));
    const random = seededRandom(numberedSeed(0));
    this.keys = Int32Array.from({ length: 4 * cells }, () => random() * 2 ** 32);
  }

  /** Must be called whenever the tree's nodes have moved, since the table holds their indexes. */
  clear(): void {
    this.table.fill(0);
  }

  backToRoot(): void {
    this.hash[0] = this.hash[1] = 0;
  }

  /** Adds a stone to the hash. Adding the same stone again takes it out. */
  play(cell: number, seat: Seat): void {
    this.hash[0]! ^= this.keys[4 * cell + 2 * seat]!;
    this.hash[1]! ^= this.keys[4 * cell + 2 * seat + 1]!;
  }

  /** Returns the node already entered for the current position. If there is none, it enters `node` and returns that. */
  firstMetAt(node: number): number {
    const { table, hash } = this;
    const slot = 2 * (hash[0]! & (table.length / 2 - 1));
    if (table[slot] === hash[1] && table[slot + 1]) return table[slot + 1]!;
    table[slot] = hash[1]!;
    table[slot + 1] = node;
    return node;
  }
}
