/** In nodes, of 27 bytes each. */
const CAPACITY = 1_200_000;
/** More than any position has moves. */
const LARGEST_FAMILY = 256;

/** A node's four figures lie together, at `STATS * node` plus these. */
export const STATS = 4;
export const VISITS = 0;
export const WINS = 1;
/** The lanes in which the move was played at any later time, and those of them that it won. */
export const LATER = 2;
export const LATER_WINS = 3;

/** What is known for certain of a move. */
export const OPEN = 0;
export const WINNING = 1;
export const LOSING = -1;

export const ROOT = 0;

/**
 * A search tree in flat arrays of a fixed size. A node is a move, with its figures as the player who
 * makes it sees them. A node's children lie side by side, always after it.
 */
export class Tree {
  readonly stats: Float32Array;
  readonly prior: Float32Array;
  readonly firstChild: Int32Array;
  readonly childCount: Uint8Array;
  readonly cell: Uint8Array;
  readonly proof: Int8Array;
  private used = 0;

  constructor(private readonly capacity = CAPACITY) {
    this.stats = new Float32Array(STATS * capacity);
    this.prior = new Float32Array(capacity);
    this.firstChild = new Int32Array(capacity);
    this.childCount = new Uint8Array(capacity);
    this.cell = new Uint8Array(capacity);
    this.proof = new Int8Array(capacity);
  }

  get isFull(): boolean {
    return this.used > this.capacity - LARGEST_FAMILY;
  }

  clear(): void {
    this.used = 0;
    this.add(0, 1, 0, 0);
  }

  /** Gives a node that many children, which are the next to be added. */
  adopt(node: number, count: number): void {
    this.firstChild[node] = this.used;
    this.childCount[node] = count;
  }

  add(cell: number, prior: number, later: number, laterWins: number): void {
    const node = this.used++;
    this.stats[STATS * node + VISITS] = 0;
    this.stats[STATS * node + WINS] = 0;
    this.stats[STATS * node + LATER] = later;
    this.stats[STATS * node + LATER_WINS] = laterWins;
    this.prior[node] = prior;
    this.childCount[node] = 0;
    this.cell[node] = cell;
    this.proof[node] = OPEN;
  }

  childrenOf(node: number): number[] {
    return Array.from(
      { length: this.childCount[node]! },
      (_, each) => this.firstChild[node]! + each,
    );
  }

  /** Frees half of the tree or more, by forgetting what lies below its least visited nodes. */
  thin(): void {
    for (let minVisits = 16; this.used > this.capacity / 2; minVisits *= 2)
      this.keep(ROOT, minVisits);
  }

  /** Makes that node the root, and slides all that is kept to the front, in the order it was in. */
  keep(root: number, minVisits = 0): void {
    const { firstChild, childCount } = this;
    const parents = childCount[root] ? [root] : [];
    for (const parent of parents) {
      const end = firstChild[parent]! + childCount[parent]!;
      for (let node = firstChild[parent]!; node < end; node++) {
        if (this.stats[STATS * node + VISITS]! < minVisits) childCount[node] = 0;
        if (childCount[node]) parents.push(node);
      }
    }

    const families = parents
      .map((parent) => ({ parent, first: firstChild[parent]!, count: childCount[parent]! }))
      .sort((a, b) => a.first - b.first);
    // Each parent is told its children's new place first, and takes that along when it moves.
    this.used = 1;
    for (const { parent, count } of families) {
      firstChild[parent] = this.used;
      this.used += count;
    }
    this.slide(root, ROOT, 1);
    let to = 1;
    for (const { first, count } of families) {
      this.slide(first, to, count);
      to += count;
    }
  }

  private slide(from: number, to: number, count: number): void {
    const end = from + count;
    this.stats.copyWithin(STATS * to, STATS * from, STATS * end);
    this.prior.copyWithin(to, from, end);
    this.firstChild.copyWithin(to, from, end);
    this.childCount.copyWithin(to, from, end);
    this.cell.copyWithin(to, from, end);
    this.proof.copyWithin(to, from, end);
  }
}
