import type { Random } from "../../random";
import { rivalOf, type Position } from "../board";
import { Candidates } from "./candidates";
import type { Situation } from "./features";
import { geometryOf, NO_CELL, packStones, type Geometry } from "./geometry";
import { LANES, Playouts } from "./playouts";
import {
  LATER,
  LATER_WINS,
  LOSING,
  OPEN,
  ROOT,
  STATS,
  VISITS,
  WINNING,
  WINS,
  type Tree,
} from "./tree";

/** A leaf gets children once it has had this many batches of playouts. */
const EXPAND_AFTER = 3;
/** The most visits that a move's record when played later can count as. */
const LATER_WORTH = 100;
/** That record begins as this many lanes, at even chances tilted by the prior. */
const FIRST_LANES = 100;
const FIRST_TILT = 0.03;
/** A bonus for the prior that fades with the move's visits, and one that grows with its parent's. */
const PRIOR_BIAS = 0.6;
const PRIOR_PULL = 0.05;
const EXPLORATION = 0.01;

/** What the search thinks of a move. `chance` is its player's, and is 0 or 1 only where proved. */
export type Opinion = { cell: number; visits: number; chance: number; prior: number };

/**
 * Monte Carlo tree search with RAVE. Each step walks down the tree, plays a batch of random games
 * from the leaf, and tells the nodes on its path, and their siblings, how those went. Wins and losses
 * that are certain are passed up the tree as proofs.
 */
export class Search {
  readonly geometry: Geometry;
  private readonly playouts: Playouts;
  private readonly candidates: Candidates;
  private readonly path: Int32Array;
  private readonly leaf: Situation;
  private root: Situation | null = null;

  constructor(
    size: number,
    private readonly tree: Tree,
  ) {
    this.geometry = geometryOf(size);
    this.playouts = new Playouts(this.geometry);
    this.candidates = new Candidates(this.geometry);
    this.path = new Int32Array(this.geometry.cells + 1);
    this.leaf = {
      stones: new Uint8Array(this.geometry.cells + 1),
      turn: 0,
      last: NO_CELL,
      own: NO_CELL,
    };
  }

  get isProved(): boolean {
    return this.tree.proof[ROOT] !== OPEN;
  }

  /** Keeps what it knows of this position, if it is the last one or a move or two after it. */
  begin(position: Position, cellsPlayed: readonly number[], random: Random): void {
    const [last = NO_CELL, own = NO_CELL] = cellsPlayed.toReversed();
    const next = { stones: packStones(position), turn: position.turn, last, own };
    const node = this.nodeFor(next);
    if (node !== null && this.tree.childCount[node]) this.tree.keep(node);
    else this.tree.clear();
    this.root = next;
    this.playouts.seed(random() * 2 ** 32);
    if (!this.tree.childCount[ROOT]) this.expand(ROOT, next);
  }

  forget(): void {
    this.root = null;
  }

  /** One batch of playouts, or one proof. It does nothing once the position is proved. */
  step(): void {
    const { tree, path, leaf, root } = this;
    if (!root || this.isProved) return;
    if (tree.isFull) tree.thin();
    leaf.stones.set(root.stones);
    leaf.turn = root.turn;
    leaf.last = root.last;

    let node = ROOT;
    let depth = 0;
    do {
      node = path[++depth] = this.select(node);
      leaf.own = leaf.last;
      leaf.last = tree.cell[node]!;
      leaf.stones[leaf.last] = 1 << leaf.turn;
      leaf.turn = rivalOf(leaf.turn);
      const isRipe = tree.stats[STATS * node + VISITS]! >= EXPAND_AFTER;
      if (isRipe && !tree.childCount[node] && !tree.isFull) this.expand(node, leaf);
    } while (tree.childCount[node] && tree.proof[node] === OPEN);

    if (tree.proof[node] === OPEN) this.backUpPlayouts(depth);
    else this.backUpProof(depth);
  }

  /** The best first. */
  opinions(): Opinion[] {
    const { stats, proof, prior, cell } = this.tree;
    const wins = (node: number): number => stats[STATS * node + WINS]!;
    return this.tree
      .childrenOf(ROOT)
      .sort((a, b) => proof[b]! - proof[a]! || wins(b) - wins(a) || prior[b]! - prior[a]!)
      .map((node) => {
        const visits = stats[STATS * node + VISITS]!;
        const chance =
          proof[node] === OPEN
            ? (wins(node) + 0.5) / (visits + 1)
            : Number(proof[node] === WINNING);
        return { cell: cell[node]!, visits, chance, prior: prior[node]! };
      });
  }

  private nodeFor(next: Situation): number | null {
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

  private expand(node: number, situation: Situation): void {
    const { tree, candidates } = this;
    candidates.list(situation);
    const { count, cells, priors } = candidates;
    tree.adopt(node, count);
    for (let each = 0; each < count; each++) {
      const chance = 0.5 + FIRST_TILT * Math.log(priors[each]! * count);
      tree.add(cells[each]!, priors[each]!, FIRST_LANES, FIRST_LANES * chance);
    }
    if (!candidates.wins) return;
    tree.proof[tree.firstChild[node]!] = WINNING;
    tree.proof[node] = LOSING;
  }

  private select(parent: number): number {
    const { stats, prior, proof, firstChild, childCount } = this.tree;
    const parentVisits = stats[STATS * parent + VISITS]! + 1;
    const exploration = EXPLORATION * Math.sqrt(Math.log(parentVisits));
    const pull = PRIOR_PULL * Math.sqrt(parentVisits);
    const end = firstChild[parent]! + childCount[parent]!;
    let best = 0;
    let bestScore = -Infinity;
    for (let node = firstChild[parent]!; node < end; node++) {
      if (proof[node] !== OPEN) continue;
      const visits = stats[STATS * node + VISITS]!;
      const later = stats[STATS * node + LATER]!;
      const lanesPerVisit = LANES + later / LATER_WORTH;
      const chance =
        (stats[STATS * node + WINS]! * lanesPerVisit + stats[STATS * node + LATER_WINS]!) /
        (visits * lanesPerVisit + later);
      const doubt = 1 / Math.sqrt(visits + 1);
      const score = chance + doubt * (exploration + prior[node]! * (PRIOR_BIAS + pull * doubt));
      if (score > bestScore) {
        best = node;
        bestScore = score;
      }
    }
    return best;
  }

  private backUpPlayouts(depth: number): void {
    const { path, playouts, leaf } = this;
    const { stats, cell, firstChild, childCount } = this.tree;
    const blueWins = playouts.run(leaf.stones, leaf.turn, leaf.last) / LANES;
    const { tally } = playouts;
    for (let turn = leaf.turn; depth >= 0; depth--, turn = rivalOf(turn)) {
      const node = path[depth]!;
      stats[STATS * node + VISITS]! += 1;
      stats[STATS * node + WINS]! += turn === 0 ? 1 - blueWins : blueWins;
      const end = firstChild[node]! + childCount[node]!;
      for (let child = firstChild[node]!; child < end; child++) {
        const held = 4 * cell[child]! + 2 * turn;
        stats[STATS * child + LATER]! += tally[held]!;
        stats[STATS * child + LATER_WINS]! += tally[held + 1]!;
      }
    }
  }

  /** One winning reply refutes a move, and a move with only losing replies wins. */
  private backUpProof(depth: number): void {
    const { path, tree } = this;
    const { stats, proof, firstChild, childCount } = tree;
    for (let won = 0; depth >= 0; depth--, won = 1 - won) {
      const node = path[depth]!;
      stats[STATS * node + VISITS]! += 1;
      stats[STATS * node + WINS]! += won;
      if (proof[node] !== OPEN || proof[path[depth + 1]!] === OPEN) continue;
      const replies = proof.subarray(firstChild[node]!, firstChild[node]! + childCount[node]!);
      if (replies.includes(WINNING)) proof[node] = LOSING;
      else if (!replies.includes(OPEN)) proof[node] = WINNING;
    }
  }
}
