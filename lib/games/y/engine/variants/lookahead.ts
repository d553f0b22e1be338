import type { Seat } from "../../../game";
import { NO_CELL } from "../geometry";
import { ROOT } from "../nodes";
import type { Opinion } from "../opinions";
import type { Tally } from "../tally";
import { Transpositions } from "../transpositions";
import { EVEN, LOSING, OPEN, WINNING, type Temper, type Tree } from "../tree";
import { Field } from "./field";
import type { Tactics } from "./tactics";
import type { Trials } from "./trials";

const TEMPER: Temper = {
  firstLanes: 60,
  firstTrust: 0.7,
  firstTilt: 0,
  priorBias: 0,
  priorPull: 0,
  exploration: 0.05,
  widenAfter: 300,
};

/** More than the stones left in any turn. */
const LONGEST_TURN = 8;
/** In place of a seat, at a node whose children are the faces of the die. */
const CHANCE = -1;

/**
 * Monte Carlo tree search for any variant. Unlike the classic search, it does not take it that the
 * seats alternate: a node is one stone or one roll, and the field says who acts next.
 */
export class Lookahead {
  private readonly leaf: Field;
  private readonly transpositions: Transpositions;
  /** By depth: the node, the seat whose results it keeps, and who chooses among its children. */
  private readonly path: Int32Array;
  private readonly owners: Int8Array;
  private readonly choosers: Int8Array;

  constructor(
    private readonly root: Field,
    private readonly tree: Tree,
    private readonly tactics: Tactics,
    private readonly trials: Trials,
  ) {
    const { cells } = root.geometry;
    this.leaf = new Field(root.geometry, root.variant);
    this.transpositions = new Transpositions(2 * cells + LONGEST_TURN, tree.capacity);
    this.path = new Int32Array(2 * cells + 2);
    this.owners = new Int8Array(this.path.length);
    this.choosers = new Int8Array(this.path.length);
  }

  /** Starts afresh from those moves, each with a first guess at its chance. */
  begin(guesses: readonly Opinion[]): void {
    const { tree } = this;
    tree.clear(TEMPER);
    this.transpositions.clear();
    this.owners[0] = this.root.turn;
    tree.adopt(ROOT, guesses.length, guesses.length);
    for (const { cell, prior, chance } of guesses) tree.add(cell, prior, guesses.length, chance);
  }

  /** Walks down to a position that is settled, or that is new and so is judged by random games. */
  step(): void {
    const { tree, transpositions, leaf, path } = this;
    if (tree.isFull) {
      tree.thin();
      transpositions.clear();
    }
    transpositions.backToRoot();
    leaf.copy(this.root);

    for (let depth = 1; ; depth++) {
      const node = (path[depth] = this.descend(depth));
      if (tree.proof[node] === OPEN && !tree.childCount[node]) {
        const verdict = leaf.left > 0 ? this.tactics.verdict(leaf) : null;
        if (verdict === EVEN) return this.backUp(depth, EVEN);
        if (verdict !== null) this.prove(depth, leaf.turn, verdict === 1);
        else if (tree.visits(node) > 0 && !tree.isFull) this.grow(depth);
        else return this.backUp(depth, this.trials.run(leaf), this.trials.tally);
      }
      if (tree.proof[node] !== OPEN) return this.backUpProof(depth);
    }
  }

  /** A die's faces are taken in rotation, so that each counts the same. */
  private descend(depth: number): number {
    const { tree, leaf } = this;
    const parent = this.path[depth - 1]!;
    this.owners[depth] = leaf.turn;
    this.choosers[depth - 1] = leaf.left > 0 ? leaf.turn : CHANCE;
    if (leaf.left === 0) {
      const face = (parent + tree.visits(parent)) % tree.childCount[parent]!;
      leaf.beginTurn(leaf.twist.faces![face]!);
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
    const children = leaf.left > 0 ? this.tactics.moves(leaf) : leaf.twist.faces!;
    const before = tree.chance(this.path[depth - 1]!);
    const outlook = this.owners[depth - 1] === leaf.turn ? before : 1 - before;
    tree.adopt(node, children.length, children.length);
    for (const child of children) tree.add(child, 1 / children.length, children.length, outlook);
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

  /** `blue` is Blue's result. */
  private backUp(depth: number, blue: number, tally?: Tally): void {
    const { tree, path, owners, choosers } = this;
    for (let at = depth; at >= 0; at--) {
      tree.visit(path[at]!, owners[at] === 0 ? blue : 1 - blue);
      if (tally && at < depth && choosers[at] !== CHANCE)
        tree.tellChildren(path[at]!, tally, choosers[at]!);
    }
  }

  /** A chooser needs one winning move. All else is proved only when every child agrees. */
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
