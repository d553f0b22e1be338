import type { Seat } from "../../../game";
import { NO_CELL } from "../geometry";
import { ROOT } from "../nodes";
import type { AmafCounts } from "../scoring";
import { Transpositions } from "../transpositions";
import { EVEN, LOSING, OPEN, WINNING, type RootMove, type Tree, type Tuning } from "../tree";
import type { VariantPlayouts } from "./playouts";
import { VariantState } from "./state";
import type { Tactics } from "./tactics";

const TUNING: Tuning = {
  initialPlayouts: 60,
  earlierChanceWeight: 0.7,
  priorWeight: 0,
  priorBias: 0,
  puctWeight: 0,
  exploration: 0.05,
  widenAfter: 300,
};

/** More than the stones left in any turn. */
const LONGEST_TURN = 8;
/** The chooser at a chance node, whose children are the faces of the die or the coin. */
const CHANCE = -1;

/**
 * Monte Carlo tree search for any variant. Unlike the classic search, it does not assume that the
 * seats alternate: a node is one stone or one roll, and the game's state says who acts next.
 */
export class VariantSearch {
  private readonly leaf: VariantState;
  private readonly transpositions: Transpositions;
  /** By depth: the node, the seat whose results it keeps, and who chooses among its children. */
  private readonly path: Int32Array;
  private readonly owners: Int8Array;
  private readonly choosers: Int8Array;

  constructor(
    private readonly root: VariantState,
    private readonly tree: Tree,
    private readonly tactics: Tactics,
    private readonly playouts: VariantPlayouts,
  ) {
    const { cells } = root.geometry;
    this.leaf = new VariantState(root.geometry, root.variant);
    this.transpositions = new Transpositions(2 * cells + LONGEST_TURN, tree.capacity);
    this.path = new Int32Array(2 * cells + 2);
    this.owners = new Int8Array(this.path.length);
    this.choosers = new Int8Array(this.path.length);
  }

  /** Starts a new tree from those root moves, each with a first estimate of its chance. */
  begin(guesses: readonly RootMove[]): void {
    const { tree } = this;
    tree.clear(TUNING);
    this.transpositions.clear();
    this.owners[0] = this.root.turn;
    tree.reserveChildren(ROOT, guesses.length, guesses.length);
    for (const { cell, prior, chance } of guesses) tree.add(cell, prior, guesses.length, chance);
  }

  /** Walks down to a position whose result is known, or to a new one, which playouts evaluate. */
  step(): void {
    const { tree, transpositions, leaf, path } = this;
    if (tree.isFull) {
      tree.prune();
      transpositions.clear();
    }
    transpositions.backToRoot();
    leaf.copy(this.root);

    for (let depth = 1; ; depth++) {
      const node = (path[depth] = this.descend(depth));
      if (tree.proof[node] === OPEN && !tree.childCount[node]) {
        const immediateResult = leaf.left > 0 ? this.tactics.immediateResult(leaf) : null;
        if (immediateResult === EVEN) return this.backUp(depth, EVEN);
        if (immediateResult !== null) this.prove(depth, leaf.turn, immediateResult === 1);
        else if (tree.visits(node) > 0 && !tree.isFull) this.grow(depth);
        else return this.backUp(depth, this.playouts.run(leaf), this.playouts.amaf);
      }
      if (tree.proof[node] !== OPEN) return this.backUpProof(depth);
    }
  }

  /** Takes one step down the tree. A chance node visits its faces in rotation, so that each counts the same. */
  private descend(depth: number): number {
    const { tree, leaf } = this;
    const parent = this.path[depth - 1]!;
    this.owners[depth] = leaf.turn;
    this.choosers[depth - 1] = leaf.left > 0 ? leaf.turn : CHANCE;
    if (leaf.left === 0) {
      const face = (parent + tree.visits(parent)) % tree.childCount[parent]!;
      leaf.beginTurn(leaf.rules.faces![face]!);
      return tree.firstChild[parent]! + face;
    }
    const node = tree.select(parent);
    this.transpositions.play(tree.cell[node]!, leaf.turn);
    leaf.place(tree.cell[node]!);
    return node;
  }

  private grow(depth: number): void {
    const { tree, leaf } = this;
    const node = this.path[depth]!;
    const twin = this.twinOf(node);
    if (twin !== node) return tree.share(node, twin);
    const children = leaf.left > 0 ? this.tactics.moves(leaf) : leaf.rules.faces!;
    const before = tree.chance(this.path[depth - 1]!);
    const earlierChance = this.owners[depth - 1] === leaf.turn ? before : 1 - before;
    tree.reserveChildren(node, children.length, children.length);
    for (const child of children)
      tree.add(child, 1 / children.length, children.length, earlierChance);
  }

  /** The turn and the taboo are part of a position, so they are hashed as stones beyond the board. */
  private twinOf(node: number): number {
    const { transpositions } = this;
    const { turn, left, last, geometry } = this.leaf;
    const beyond = geometry.cells + (last === NO_CELL ? left : LONGEST_TURN + last);
    transpositions.play(beyond, turn);
    const twin = transpositions.firstMetAt(node);
    transpositions.play(beyond, turn);
    return twin;
  }

  /** Adds Blue's result to each node on the path, from its owner's point of view. */
  private backUp(depth: number, blue: number, amaf?: AmafCounts): void {
    const { tree, path, owners, choosers } = this;
    for (let at = depth; at >= 0; at--) {
      tree.visit(path[at]!, owners[at] === 0 ? blue : 1 - blue);
      if (amaf && at < depth && choosers[at] !== CHANCE)
        tree.updateRave(path[at]!, amaf, choosers[at]!);
    }
  }

  /** A player's node is proved by one winning child. Any other proof needs every child to agree. */
  private backUpProof(depth: number): void {
    const { path, owners, choosers } = this;
    const { proof, firstChild, childCount } = this.tree;
    const blueWins = (proof[path[depth]!] === WINNING) === (owners[depth] === 0);
    this.backUp(depth, Number(blueWins));
    for (let at = depth - 1; at >= 0; at--) {
      const [first, found] = [firstChild[path[at]!]!, proof[path[at + 1]!]];
      const children = proof.subarray(first, first + childCount[path[at]!]!);
      const isChosen = found === WINNING && choosers[at] !== CHANCE;
      if (!isChosen && children.some((each) => each !== found)) return;
      this.prove(at, owners[at + 1]!, found === WINNING);
    }
  }

  private prove(depth: number, seat: Seat, wins: boolean): void {
    this.tree.proof[this.path[depth]!] = (this.owners[depth] === seat) === wins ? WINNING : LOSING;
  }
}
