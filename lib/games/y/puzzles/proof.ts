import { numberedSeed, seededRandom } from "../../random";
import { freeCells, indexOf, type Position } from "../board";
import { solve } from "../engine/solver";
import { reduce } from "../engine/tally";
import { after, winsAtOnce } from "./puzzle";

/** Each is 32 random ways to fill the board. */
const BATCHES = 8;

/** What the solver found of a move, and how many positions that took. */
export type Proof = { readonly cell: number; readonly wins: boolean; readonly effort: number };

/**
 * The free cells, and first those that most often decide a board filled at random. The solver is far
 * quicker for a good order, and this one needs no trained weights.
 */
function vitalFirst(position: Position): number[] {
  const { size, stones } = position;
  const random = seededRandom(numberedSeed(1));
  const fillings = Array.from({ length: BATCHES }, () =>
    Int32Array.from(stones, (stone) => (stone === null ? random() * 2 ** 32 : -stone)),
  );
  const decided = (cell: number): number =>
    fillings.reduce((sum, filling) => {
      const changed = reduce(size, filling.with(cell, 0)) ^ reduce(size, filling.with(cell, -1));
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

/** A proof that is cut short has `limit` for its effort, and shows nothing. */
export function proofOf(position: Position, cell: number, limit = Infinity): Proof {
  if (winsAtOnce(position, cell)) return { cell, wins: true, effort: 0 };
  const next = after(position, cell);
  let effort = 0;
  const solution = solve(next, vitalFirst(next), () => ++effort >= limit);
  return { cell, wins: solution?.wins === false, effort };
}

export function winningMoves(position: Position): Proof[] {
  return [...proofsOf(position)].filter(({ wins }) => wins);
}
