/** More children than any node can have. */
const MAX_CHILDREN = 256;

export const ROOT = 0;

/**
 * The links of a search tree, in typed arrays of a fixed size, so that a search allocates nothing.
 * A node is an index. Its children are one contiguous block, which nodes with the same position
 * share.
 */
export abstract class Nodes {
  readonly firstChild: Int32Array;
  readonly childCount: Uint8Array;
  protected used = 0;

  constructor(readonly capacity: number) {
    this.firstChild = new Int32Array(capacity);
    this.childCount = new Uint8Array(capacity);
  }

  abstract visits(node: number): number;

  get isFull(): boolean {
    return this.used > this.capacity - MAX_CHILDREN;
  }

  childrenOf(node: number): number[] {
    return Array.from(
      { length: this.childCount[node]! },
      (_, each) => this.firstChild[node]! + each,
    );
  }

  /** Frees at least half of the capacity, by dropping the subtrees below the least visited nodes. */
  prune(): void {
    for (let minVisits = 16; this.used > this.capacity / 2; minVisits *= 2)
      this.keep(ROOT, minVisits);
  }

  /**
   * Makes that node the root and compacts the arrays, like a sliding garbage collector. It first
   * finds every block of children that can still be reached, dropping those below a node with fewer
   * than `minVisits`. It then moves the blocks to the front in their present order, so that none
   * overwrites one that has yet to move.
   */
  keep(root: number, minVisits = 0): void {
    const { firstChild, childCount } = this;
    const parents = childCount[root] ? [root] : [];
    const blocks = new Map<number, { first: number; count: number; to: number }>();
    for (const parent of parents) {
      const [first, count] = [firstChild[parent]!, childCount[parent]!];
      if (blocks.has(first)) continue;
      blocks.set(first, { first, count, to: 0 });
      for (let node = first; node < first + count; node++) {
        if (this.visits(node) < minVisits) childCount[node] = 0;
        if (childCount[node]) parents.push(node);
      }
    }

    const inOrder = [...blocks.values()].sort((a, b) => a.first - b.first);
    this.used = 1;
    for (const block of inOrder) {
      block.to = this.used;
      this.used += block.count;
    }
    // The links are updated before anything moves, so that each parent carries its new link with
    // it.
    for (const parent of parents) firstChild[parent] = blocks.get(firstChild[parent]!)!.to;
    this.slide(root, ROOT, 1);
    for (const { first, to, count } of inOrder) this.slide(first, to, count);
  }

  protected slide(from: number, to: number, count: number): void {
    this.firstChild.copyWithin(to, from, from + count);
    this.childCount.copyWithin(to, from, from + count);
  }
}
