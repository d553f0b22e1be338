import type { Seat } from "../../game";
import { Nodes, ROOT } from "./nodes";
import { amafIndex, LANES, type AmafCounts } from "./scoring";

/** A move's RAVE statistics count as this many visits at most. */
const MAX_RAVE_VISITS = 200;
/** From this many visits, a node compares its children only on one visit in 4, and later on one in 16. */
const REUSE_CHOICE_AFTER = 64;
/** A 32-bit float cannot count past this. Wins would still grow, so every chance would drift up to 1. */
const MOST_VISITS = 2 ** 24;

/** The constants of the selection formula. Each evaluator has its own. */
export type Tuning = {
  /** A new move's RAVE statistics start as this many playouts, at an even chance shifted by the next two. */
  initialPlayouts: number;
  /** How much that chance follows its player's chance a move earlier, and the logarithm of its prior. */
  earlierChanceWeight: number;
  priorWeight: number;
  /** Two bonuses for the prior: one fades with the move's visits, and the PUCT one grows with its parent's. */
  priorBias: number;
  puctWeight: number;
  /** The UCT bonus, for any move that has had few of its parent's visits. */
  exploration: number;
  /** After this many visits a node considers its unlikely children too (progressive widening). */
  widenAfter: number;
};

/** The default number of nodes. Each takes 29 bytes. */
const CAPACITY = 1_200_000;
/** A node's four statistics are adjacent, for the cache's sake: at `STATS * node` plus these offsets. */
const STATS = 4;
const VISITS = 0;
const WINS = 1;
/** The playouts in which the move was played at any later time, and how many of those it won. */
const RAVE_PLAYOUTS = 2;
const RAVE_WINS = 3;

/** A node's proof: unknown, a certain win for the move's player, or a certain loss. */
export const OPEN = 0;
export const WINNING = 1;
export const LOSING = -1;

export const EVEN = 0.5;

/** The statistics of each move, from the view of the player who makes it, and the choice of the next to visit. */
export class Tree extends Nodes {
  readonly cell: Uint8Array;
  readonly prior: Float32Array;
  readonly proof: Int8Array;
  private tuning!: Tuning;
  private readonly stats: Float32Array;
  private readonly likelyCount: Uint8Array;
  /** The child that each node selected last, as an offset from its first child. */
  private readonly lastChoice: Uint8Array;

  constructor(capacity = CAPACITY) {
    super(capacity);
    this.cell = new Uint8Array(capacity);
    this.prior = new Float32Array(capacity);
    this.proof = new Int8Array(capacity);
    this.stats = new Float32Array(STATS * capacity);
    this.likelyCount = new Uint8Array(capacity);
    this.lastChoice = new Uint8Array(capacity);
  }

  get isProved(): boolean {
    return this.proof[ROOT] !== OPEN;
  }

  /** True once more steps are useless: the root is proved, or its visits can no longer be counted. */
  get isDone(): boolean {
    return this.isProved || this.visits(ROOT) >= MOST_VISITS;
  }

  clear(tuning: Tuning): void {
    this.tuning = tuning;
    this.used = 0;
    this.add(0, 1, 1, EVEN);
  }

  /** Reserves a node's children. The caller must `add` that many next, the likely ones first. */
  reserveChildren(node: number, count: number, likely: number): void {
    this.lastChoice[node] = 0;
    this.likelyCount[node] = likely;
    this.firstChild[node] = this.used;
    this.childCount[node] = count;
  }

  /** Gives a node the children of another that has the same position. */
  share(node: number, twin: number): void {
    this.firstChild[node] = this.firstChild[twin]!;
    this.childCount[node] = this.childCount[twin]!;
    this.lastChoice[node] = 0;
    this.likelyCount[node] = this.likelyCount[twin]!;
  }

  /** Adds a child. `earlierChance` is the chance that its player had one move earlier. */
  add(cell: number, prior: number, siblings: number, earlierChance: number): void {
    const { initialPlayouts, earlierChanceWeight, priorWeight } = this.tuning;
    const node = this.used++;
    this.stats[STATS * node + VISITS] = 0;
    this.stats[STATS * node + WINS] = 0;
    this.stats[STATS * node + RAVE_PLAYOUTS] = initialPlayouts;
    this.stats[STATS * node + RAVE_WINS] =
      initialPlayouts *
      (EVEN +
        earlierChanceWeight * (earlierChance - EVEN) +
        priorWeight * Math.log(prior * siblings));
    this.prior[node] = prior;
    this.childCount[node] = 0;
    this.cell[node] = cell;
    this.proof[node] = OPEN;
  }

  visits(node: number): number {
    return this.stats[STATS * node + VISITS]!;
  }

  /** The chance that the move's player wins. It is exactly 0 or 1 only if that is proved. */
  chance(node: number): number {
    if (this.proof[node] !== OPEN) return Number(this.proof[node] === WINNING);
    return (LANES * this.wins(node) + EVEN) / (LANES * this.visits(node) + 1);
  }

  /** A node's children, the best first. */
  ranked(node: number): number[] {
    const { proof, prior } = this;
    return this.childrenOf(node).sort(
      (a, b) => proof[b]! - proof[a]! || this.wins(b) - this.wins(a) || prior[b]! - prior[a]!,
    );
  }

  /** The moves at the root, the best first. */
  rootMoves(): RootMove[] {
    return this.ranked(ROOT).map((node) => ({
      cell: this.cell[node]!,
      visits: this.visits(node),
      chance: this.chance(node),
      prior: this.prior[node]!,
    }));
  }

  private wins(node: number): number {
    return this.stats[STATS * node + WINS]!;
  }

  /** `won` is the share of the visit's lanes that the move's player won. */
  visit(node: number, won: number): void {
    this.stats[STATS * node + VISITS]! += 1;
    this.stats[STATS * node + WINS]! += won;
  }

  /** Adds to each child's RAVE statistics the playouts in which that seat got the child's cell. */
  updateRave(node: number, amaf: AmafCounts, seat: Seat): void {
    if (this.visits(node) > 4 * this.tuning.widenAfter && this.reusesChoice(node)) return;
    const { stats, cell } = this;
    const end = this.firstChild[node]! + this.width(node);
    for (let child = this.firstChild[node]!; child < end; child++) {
      const held = amafIndex(cell[child]!, seat);
      stats[STATS * child + RAVE_PLAYOUTS]! += amaf[held]!;
      stats[STATS * child + RAVE_WINS]! += amaf[held + 1]!;
    }
  }

  /** The child to visit next. It is a proved child only if that proves the parent too. */
  select(parent: number): number {
    const first = this.firstChild[parent]!;
    const last = first + this.lastChoice[parent]!;
    if (this.reusesChoice(parent) && this.proof[last] === OPEN) return last;
    const child =
      this.best(parent, this.width(parent)) || this.best(parent, this.childCount[parent]!) || first;
    this.lastChoice[parent] = child - first;
    return child;
  }

  /** A much visited node's best child seldom changes, so on most visits it saves time by reusing its last choice. */
  private reusesChoice(node: number): boolean {
    const visits = this.visits(node);
    return (
      visits >= REUSE_CHOICE_AFTER && (visits & (visits < 8 * REUSE_CHOICE_AFTER ? 3 : 15)) !== 0
    );
  }

  /** How many of a node's children are considered. Until `widenAfter` visits, only the likely ones are. */
  private width(node: number): number {
    const isWide = node === ROOT || this.visits(node) >= this.tuning.widenAfter;
    return isWide || !this.childCount[node] ? this.childCount[node]! : this.likelyCount[node]!;
  }

  /**
   * The search's hottest loop. It returns the highest scoring of a node's first `width` children,
   * or `ROOT` (0) if they all lose. A child's chance pools its own results with its RAVE
   * statistics. Its own visits are weighted so that RAVE counts as `MAX_RAVE_VISITS` of them at
   * most, and so fades as they grow. The score is that chance plus the bonuses of `Tuning`.
   */
  private best(parent: number, width: number): number {
    const { stats, prior, proof, firstChild, tuning } = this;
    const { priorBias } = tuning;
    const parentVisits = stats[STATS * parent + VISITS]! + 1;
    const exploration = tuning.exploration * Math.sqrt(Math.log(parentVisits));
    const puct = tuning.puctWeight * Math.sqrt(parentVisits);
    const lanes = LANES;
    const end = firstChild[parent]! + width;
    let best = ROOT;
    let bestScore = -Infinity;
    for (let node = firstChild[parent]!; node < end; node++) {
      if (proof[node] === LOSING) continue;
      if (proof[node] === WINNING) return node;
      const visits = stats[STATS * node + VISITS]!;
      const ravePlayouts = stats[STATS * node + RAVE_PLAYOUTS]!;
      const lanesPerVisit = lanes + ravePlayouts / MAX_RAVE_VISITS;
      const chance =
        (stats[STATS * node + WINS]! * lanesPerVisit + stats[STATS * node + RAVE_WINS]!) /
        (visits * lanesPerVisit + ravePlayouts);
      const uncertainty = 1 / Math.sqrt(visits + 1);
      const score =
        chance + uncertainty * (exploration + prior[node]! * (priorBias + puct * uncertainty));
      if (score > bestScore) {
        best = node;
        bestScore = score;
      }
    }
    return best;
  }

  protected override slide(from: number, to: number, count: number): void {
    super.slide(from, to, count);
    const end = from + count;
    this.cell.copyWithin(to, from, end);
    this.prior.copyWithin(to, from, end);
    this.proof.copyWithin(to, from, end);
    this.stats.copyWithin(STATS * to, STATS * from, STATS * end);
    this.likelyCount.copyWithin(to, from, end);
    this.lastChoice.copyWithin(to, from, end);
  }
}

/** A search's statistics for one move at its root. `chance` is that of the move's player. */
export type RootMove = { cell: number; visits: number; chance: number; prior: number };

/**
 * Keeps the best move, which comes first, and the others that have visits. A move whose chance is
 * above the best one's has only been searched less, so its chance is capped there.
 */
export function visitedMoves(rootMoves: readonly RootMove[]): RootMove[] {
  return rootMoves
    .filter(({ visits }, rank) => rank === 0 || visits > 0)
    .map((rootMove) => ({ ...rootMove, chance: Math.min(rootMove.chance, rootMoves[0]!.chance) }));
}
