import { rivalOf } from "../../game";
import { numberedSeed, seededRandom } from "../../random";
import { freeCells, indexOf, type Position } from "../board";
import { yReduce } from "../engine/scoring";
import { solve } from "../engine/solver";
import { after, winsAtOnce } from "./puzzle";

/** The batches that order the moves. Each batch is 32 random ways to fill the board. */
const BATCHES = 8;

/** Whether a move wins. `effort` is the number of positions that the solver needed. */
export type Proof = { readonly cell: number; readonly wins: boolean; readonly effort: number };

/**
 * The free cells, ordered by how often each decides a board that is filled at random. The solver is
 * far quicker with a good order, and this one needs no trained weights.
 */
function vitalFirst(position: Position): number[] {
  const { size, stones } = position;
  const random = seededRandom(numberedSeed(1));
  const fillings = Array.from({ length: BATCHES }, () =>
    Int32Array.from(stones, (stone) => (stone === null ? random() * 2 ** 32 : -stone)),
  );
  const decided = (cell: number): number =>
    fillings.reduce((sum, filling) => {
      const changed = yReduce(size, filling.with(cell, 0)) ^ yReduce(size, filling.with(cell, -1));
      return sum + (changed >>> 0).toString(2).replaceAll("0", "").length;
    }, 0);
  return freeCells(position)
    .map(indexOf)
    .map((cell) => ({ cell, times: decided(cell) }))
    .sort((a, b) => b.times - a.times)
    .map(({ cell }) => cell);
}

/** Proves each move in turn, the most vital first. */
export function* proofsOf(position: Position, limit = Infinity): Generator<Proof> {
  for (const cell of vitalFirst(position)) yield proofOf(position, cell, limit);
}

/** Solves one move. If it reaches `limit` positions it stops, and its `wins` is then meaningless. */
function proofOf(position: Position, cell: number, limit = Infinity): Proof {
  if (winsAtOnce(position, cell)) return { cell, wins: true, effort: 0 };
  const next = after(position, cell);
  let effort = 0;
  const solution = solve(next, vitalFirst(next), () => ++effort >= limit);
  return { cell, wins: solution?.wins === false, effort };
}

export function winningMoves(position: Position): Proof[] {
  return [...proofsOf(position)].filter(({ wins }) => wins);
}

/** At most this many replies are compared, and only those that take this share of the hardest one's effort. */
const SHORTLIST = 4;
const NEARLY_AS_HARD = 0.5;

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  const item = items[measures.indexOf(Math.min(...measures))];
  if (item === undefined) throw new RangeError("There is no move to choose");
  return item;
}

/**
 * The best defence in a lost position. Of the replies that take the solver longest to refute, it is
 * the one that leaves the fewest winning moves. It blocks a win in one even if another remains.
 */
export function stubbornReply(position: Position): number {
  const rival = rivalOf(position.turn);
  const proofs = [...proofsOf(position)].sort((a, b) => b.effort - a.effort);
  const block = proofs.find(({ cell }) => winsAtOnce(position, cell, rival));
  if (block) return block.cell;
  const isHard = ({ effort }: Proof): boolean => effort > NEARLY_AS_HARD * (proofs[0]?.effort ?? 0);
  const shortlist = proofs.slice(0, SHORTLIST).filter(isHard);
  return least(shortlist, ({ cell }) => winningMoves(after(position, cell)).length).cell;
}

/** The solution of a won position: each time the win that is easiest to prove, and the best defence. */
export function mainLine(position: Position): number[] {
  const { cell } = least(winningMoves(position), ({ effort }) => effort);
  if (winsAtOnce(position, cell)) return [cell];
  const next = after(position, cell);
  const reply = stubbornReply(next);
  return [cell, reply, ...mainLine(after(next, reply))];
}

/** A move to judge, or null to ask for the solution. */
export type Query = { readonly position: Position; readonly cell: number | null };

/** The moves to add to the board. There are none where the move throws the win away. */
export function respond({ position, cell }: Query): number[] {
  if (cell === null) return mainLine(position);
  if (winsAtOnce(position, cell)) return [cell];
  return proofOf(position, cell).wins ? [cell, stubbornReply(after(position, cell))] : [];
}

export type Answer = {
  /** The moves to add to the board. There are none for a miss. */
  readonly line: number[];
  /** The reply that wins against a miss. */
  readonly refutation?: number;
};

export function answerTo(query: Query): Answer {
  const line = respond(query);
  if (line.length > 0 || query.cell === null) return { line };
  for (const { cell, wins } of proofsOf(after(query.position, query.cell))) {
    if (wins) return { line, refutation: cell };
  }
  throw new RangeError("Y has no draw, so a miss leaves the rival a win");
}
