import { after } from "@/lib/games/y/puzzles/puzzle";
import { proofsOf, respond, type Query } from "@/lib/games/y/puzzles/solution";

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
