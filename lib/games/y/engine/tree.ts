import type { Seat } from "../../game";
import { Nodes, ROOT } from "./nodes";
import type { Opinion } from "./opinions";
import { LANES, tallyAt, type Tally } from "./tally";

/** The most visits that a move's record when played later can count as. */
const LATER_WORTH = 200;
/** From this many visits a node weighs its children at one visit in 4, and later at one in 16. */
const COAST_AFTER = 64;
/** A 32-bit float counts no higher. Wins would go on growing, and every chance would drift up to 1. */
const MOST_VISITS = 2 ** 24;

/** How a search weighs what it has seen against what it has not. Each guide has its own. */
export type Temper = {
  /** A move's record begins as this many lanes, at an even chance moved by the next two. */
  firstLanes: number;
  /** How far that chance follows its player's outlook, and the logarithm of its prior. */
  firstTrust: number;
  firstTilt: number;
  /** A bonus for the prior that fades with the move's visits, and one that grows with its parent's. */
  priorBias: number;
  priorPull: number;
  /** A bonus for any move that has had few of its parent's visits. */
  exploration: number;
  /** After this many visits, a node looks at its unlikely children too. */
  widenAfter: number;
};

/** In nodes, of 29 bytes each. */
const CAPACITY = 1_200_000;
/** A node's four figures lie together, at `STATS * node` plus these. */
const STATS = 4;
const VISITS = 0;
const WINS = 1;
/** The lanes in which the move was played at any later time, and those of them that it won. */
const LATER = 2;
const LATER_WINS = 3;

/** What is known for certain of a move. */
export const OPEN = 0;
export const WINNING = 1;
export const LOSING = -1;

export const EVEN = 0.5;

/** What the search knows of each move, as the player who makes it sees it, and so which to try next. */
export class Tree extends Nodes {
  readonly cell: Uint8Array;
  readonly prior: Float32Array;
  readonly proof: Int8Array;
  private temper!: Temper;
  private readonly stats: Float32Array;
  private readonly likelyCount: Uint8Array;
  /** Which of its children it picked last, counted from the first. */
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

  /** Whether more steps could teach it nothing. */
  get isDone(): boolean {
    return this.isProved || this.visits(ROOT) >= MOST_VISITS;
  }

  clear(temper: Temper): void {
    this.temper = temper;
    this.used = 0;
    this.add(0, 1, 1, EVEN);
  }

  /** Gives a node that many children, which are the next to be added, the likely ones first. */
  adopt(node: number, count: number, likely: number): void {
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

  /** `outlook` is the chance that its player had a move earlier. */
  add(cell: number, prior: number, siblings: number, outlook: number): void {
    const { firstLanes, firstTrust, firstTilt } = this.temper;
    const node = this.used++;
    this.stats[STATS * node + VISITS] = 0;
    this.stats[STATS * node + WINS] = 0;
    this.stats[STATS * node + LATER] = firstLanes;
    this.stats[STATS * node + LATER_WINS] =
      firstLanes * (EVEN + firstTrust * (outlook - EVEN) + firstTilt * Math.log(prior * siblings));
    this.prior[node] = prior;
    this.childCount[node] = 0;
    this.cell[node] = cell;
    this.proof[node] = OPEN;
  }

  visits(node: number): number {
    return this.stats[STATS * node + VISITS]!;
  }

  /** It is 0 or 1 only where that is proved. */
  chance(node: number): number {
    if (this.proof[node] !== OPEN) return Number(this.proof[node] === WINNING);
    return (LANES * this.wins(node) + EVEN) / (LANES * this.visits(node) + 1);
  }

  /** Its children, the best first. */
  ranked(node: number): number[] {
    const { proof, prior } = this;
    return this.childrenOf(node).sort(
      (a, b) => proof[b]! - proof[a]! || this.wins(b) - this.wins(a) || prior[b]! - prior[a]!,
    );
  }

  /** The moves at the root, the best first. */
  opinions(): Opinion[] {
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

  /** Tells each child how that seat fared in the lanes where it got the child's cell. */
  tellChildren(node: number, tally: Tally, seat: Seat): void {
    if (this.visits(node) > 4 * this.temper.widenAfter && this.isCoasting(node)) return;
    const { stats, cell } = this;
    const end = this.firstChild[node]! + this.width(node);
    for (let child = this.firstChild[node]!; child < end; child++) {
      const held = tallyAt(cell[child]!, seat);
      stats[STATS * child + LATER]! += tally[held]!;
      stats[STATS * child + LATER_WINS]! += tally[held + 1]!;
    }
  }

  /** The child that is most worth a visit. It is a proved one only where that settles the parent. */
  select(parent: number): number {
    const first = this.firstChild[parent]!;
    const last = first + this.lastChoice[parent]!;
    if (this.isCoasting(parent) && this.proof[last] === OPEN) return last;
    const child =
      this.best(parent, this.width(parent)) || this.best(parent, this.childCount[parent]!) || first;
    this.lastChoice[parent] = child - first;
    return child;
  }

  /** A much visited node changes its mind slowly, so it weighs its children only now and then. */
  private isCoasting(node: number): boolean {
    const visits = this.visits(node);
    return visits >= COAST_AFTER && (visits & (visits < 8 * COAST_AFTER ? 3 : 15)) !== 0;
  }

  /** How many of a node's children are looked at: at first, only the likely ones. */
  private width(node: number): number {
    const isWide = node === ROOT || this.visits(node) >= this.temper.widenAfter;
    return isWide || !this.childCount[node] ? this.childCount[node]! : this.likelyCount[node]!;
  }

  /**
   * The most promising of a node's first `width` children, or `ROOT`, which is 0, if they all lose.
   * A child's chance pools its own results with its record when played later (RAVE). Each visit is
   * weighted so that the record counts as `LATER_WORTH` visits at most, and so fades as visits come.
   * The temper's bonuses are added to that.
   */
  private best(parent: number, width: number): number {
    const { stats, prior, proof, firstChild, temper } = this;
    const { priorBias } = temper;
    const parentVisits = stats[STATS * parent + VISITS]! + 1;
    const exploration = temper.exploration * Math.sqrt(Math.log(parentVisits));
    const pull = temper.priorPull * Math.sqrt(parentVisits);
    const lanes = LANES;
    const end = firstChild[parent]! + width;
    let best = ROOT;
    let bestScore = -Infinity;
    for (let node = firstChild[parent]!; node < end; node++) {
      if (proof[node] === LOSING) continue;
      if (proof[node] === WINNING) return node;
      const visits = stats[STATS * node + VISITS]!;
      const later = stats[STATS * node + LATER]!;
      const lanesPerVisit = lanes + later / LATER_WORTH;
      const chance =
        (stats[STATS * node + WINS]! * lanesPerVisit + stats[STATS * node + LATER_WINS]!) /
        (visits * lanesPerVisit + later);
      const doubt = 1 / Math.sqrt(visits + 1);
      const score = chance + doubt * (exploration + prior[node]! * (priorBias + pull * doubt));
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
