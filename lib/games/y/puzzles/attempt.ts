import { winningGroup, type Position } from "../board";
import { after, type Puzzle } from "./puzzle";

/** A player's go at a puzzle. Cells are given by their index. */
export type Attempt = {
  /** Blue's and Red's moves in turn. After giving up, they run on to the end of the solution. */
  readonly moves: readonly number[];
  /** Each wrong move, as `PLY CELL`, so that the same one twice counts once. */
  readonly misses: readonly string[];
  /** How many of the moves were played before giving up. */
  readonly gaveUpAt: number | null;
};

export type Stage = "playing" | "solved" | "given-up";

export const UNTRIED: Attempt = { moves: [], misses: [], gaveUpAt: null };

export function positionAfter({ position }: Puzzle, moves: readonly number[]): Position {
  return moves.reduce(after, position);
}

export function stageOf({ moves, gaveUpAt }: Attempt): Stage {
  if (gaveUpAt !== null) return "given-up";
  // Red answers every move but the one that connects.
  return moves.length % 2 === 1 ? "solved" : "playing";
}

/** The attempt after `respond` gave `line` for a move, or for giving up if `cell` is null. */
export function advanced(attempt: Attempt, cell: number | null, line: readonly number[]): Attempt {
  const { moves, misses } = attempt;
  if (line.length === 0)
    return { ...attempt, misses: [...new Set([...misses, `${moves.length} ${cell}`])] };
  return { moves: [...moves, ...line], misses, gaveUpAt: cell === null ? moves.length : null };
}

/** Reads a stored attempt. One that is damaged, or that belongs to another puzzle, counts as untried. */
export function readAttempt(puzzle: Puzzle, stored: Record<string, unknown>): Attempt {
  const { moves, misses, gaveUpAt } = stored;
  if (!Array.isArray(moves) || !Array.isArray(misses)) return UNTRIED;
  const isFree = (cell: unknown): boolean =>
    typeof cell === "number" && puzzle.position.stones[cell] === null;
  const isLine = moves.every(isFree) && new Set(moves).size === moves.length;
  if (!isLine || (moves[0] ?? puzzle.answer) !== puzzle.answer) return UNTRIED;
  const winner = winningGroup(positionAfter(puzzle, moves))?.seat;
  if (winner !== (moves.length % 2 === 1 ? 0 : undefined)) return UNTRIED;
  const gaveUp = winner === 0 && typeof gaveUpAt === "number" && gaveUpAt in moves;
  return { moves, misses: misses.map(String), gaveUpAt: gaveUp ? gaveUpAt : null };
}
