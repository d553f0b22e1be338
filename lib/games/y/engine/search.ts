import { rivalOf } from "../../game";
import type { Random } from "../../random";
import type { Position } from "../board";
import { Candidates } from "./candidates";
import { playoutEvaluator, type Evaluator } from "./evaluators";
import type { PackedPosition } from "./features";
import { geometryOf, NO_CELL, packStones, type Geometry } from "./geometry";
import { ROOT } from "./nodes";
import { Transpositions } from "./transpositions";
import { EVEN, LOSING, OPEN, WINNING, type RootMove, type Tree } from "./tree";

/** A leaf is expanded once it has been evaluated this many times. */
const EXPAND_AFTER = 1;

/**
 * Monte Carlo tree search for the classic game. Each step selects a path from the root to a leaf,
 * asks the evaluator for the leaf's value, and backs that value up the path. When the evaluator
 * uses playouts, the siblings on the path learn from them too (RAVE). Certain wins and losses are
 * backed up as proofs, so the search can finish early.
 */
export class Search {
  readonly geometry: Geometry;
  private readonly candidates: Candidates;
  private readonly transpositions: Transpositions;
  private readonly path: Int32Array;
  private readonly leaf: PackedPosition;
  private root: PackedPosition | null = null;

  constructor(
    size: number,
    private readonly tree: Tree,
    private readonly evaluator: Evaluator = playoutEvaluator(geometryOf(size)),
  ) {
    this.geometry = geometryOf(size);
    this.candidates = new Candidates(this.geometry);
    this.transpositions = new Transpositions(this.geometry.cells, tree.capacity);
    this.path = new Int32Array(this.geometry.cells + 1);
    this.leaf = {
      stones: new Uint8Array(this.geometry.cells + 1),
      turn: 0,
      last: NO_CELL,
      own: NO_CELL,
    };
  }

  get isProved(): boolean {
    return this.tree.isProved;
  }

  get isDone(): boolean {
    return this.tree.isDone;
  }

  /** Sets the root. It reuses the subtree if this is the previous root, or one or two moves after it. */
  begin(position: Position, cellsPlayed: readonly number[], random: Random): void {
    const [last = NO_CELL, own = NO_CELL] = cellsPlayed.toReversed();
    const next = { stones: packStones(position), turn: position.turn, last, own };
    const node = this.nodeFor(next);
    if (node === null || !this.tree.childCount[node]) this.tree.clear(this.evaluator.tuning);
    else if (node !== ROOT) this.tree.keep(node);
    this.transpositions.clear();
    this.root = next;
    this.evaluator.seed(random() * 2 ** 32);
    if (!this.tree.childCount[ROOT]) this.expand(ROOT, next, EVEN);
  }

  forget(): void {
    this.root = null;
  }

  /** Runs one iteration, which ends in an evaluation or a proof. It does nothing once `isDone`. */
  step(): void {
    const { tree, transpositions, path, leaf, root } = this;
    if (!root || tree.isDone) return;
    if (tree.isFull) {
      tree.prune();
      transpositions.clear();
    }
    transpositions.backToRoot();
    leaf.stones.set(root.stones);
    leaf.turn = root.turn;
    leaf.last = root.last;

    let node = ROOT;
    let depth = 0;
    do {
      node = path[++depth] = tree.select(node);
      leaf.own = leaf.last;
      leaf.last = tree.cell[node]!;
      leaf.stones[leaf.last] = 1 << leaf.turn;
      transpositions.play(leaf.last, leaf.turn);
      leaf.turn = rivalOf(leaf.turn);
      if (tree.proof[node] === OPEN && !tree.childCount[node]) this.grow(node, path[depth - 1]!);
    } while (tree.childCount[node] && tree.proof[node] === OPEN);

    if (tree.proof[node] === OPEN) this.backUpValue(depth);
    else this.backUpProof(depth);
  }

  /** The root's moves, the best first. */
  rootMoves(): RootMove[] {
    return this.tree.rootMoves();
  }

  /** Where that position is in the tree, if it is at most two moves on from the root. */
  private nodeFor(next: PackedPosition): number | null {
    if (!this.root) return null;
    const stones = this.root.stones.slice();
    let { turn } = this.root;
    let node = ROOT;
    for (let moves = 0; moves <= 2; moves++) {
      if (turn === next.turn && stones.every((stone, cell) => stone === next.stones[cell]))
        return node;
      const child = this.tree
        .childrenOf(node)
        .find((each) => next.stones[this.tree.cell[each]!] === 1 << turn);
      if (child === undefined) break;
      stones[this.tree.cell[child]!] = 1 << turn;
      [node, turn] = [child, rivalOf(turn)];
    }
    return null;
  }

  /** Expands a leaf, or gives it the children of a node that already has the same position. */
  private grow(node: number, parent: number): void {
    const { tree } = this;
    if (tree.visits(node) < EXPAND_AFTER || tree.isFull) return;
    const twin = this.transpositions.firstMetAt(node);
    if (twin === node) this.expand(node, this.leaf, tree.chance(parent));
    else tree.share(node, twin);
  }

  private expand(node: number, packed: PackedPosition, earlierChance: number): void {
    const { tree, candidates } = this;
    this.evaluator.listMoves(packed, candidates);
    const { count, cells, priors } = candidates;
    tree.reserveChildren(node, count, candidates.likely);
    for (let each = 0; each < count; each++)
      tree.add(cells[each]!, priors[each]!, count, earlierChance);
    if (candidates.wins) tree.proof[tree.firstChild[node]!] = WINNING;
  }

  private backUpValue(depth: number): void {
    const { tree, path, evaluator, leaf } = this;
    const chance = evaluator.evaluate(leaf);
    for (let turn = leaf.turn; depth >= 0; depth--, turn = 1 - turn) {
      tree.visit(path[depth]!, turn === leaf.turn ? 1 - chance : chance);
      if (evaluator.amaf) tree.updateRave(path[depth]!, evaluator.amaf, turn);
    }
  }

  /** One winning reply refutes a move, and a move with only losing replies wins. */
  private backUpProof(depth: number): void {
    const { path, tree } = this;
    const { proof, firstChild, childCount } = tree;
    for (let won = Number(proof[path[depth]!] === WINNING); depth >= 0; depth--, won = 1 - won) {
      const node = path[depth]!;
      tree.visit(node, won);
      if (proof[node] !== OPEN || proof[path[depth + 1]!] === OPEN) continue;
      const replies = proof.subarray(firstChild[node]!, firstChild[node]! + childCount[node]!);
      if (replies.includes(WINNING)) proof[node] = LOSING;
      else if (!replies.includes(OPEN)) proof[node] = WINNING;
    }
  }
}
