import { pick, type Random } from "../../lib/games/random";
import { cellsOf, emptyBoard, indexOf, type Position } from "../../lib/games/y/board";
import { NO_CELL, packStones } from "../../lib/games/y/engine/geometry";
import { playoutEvaluator } from "../../lib/games/y/engine/evaluators";
import { Searchers } from "../../lib/games/y/engine/searchers";
import { trainedWeights } from "../../lib/games/y/engine/network/trained";
import { after, winsAtOnce } from "../../lib/games/y/puzzles/puzzle";

/** How strongly a move is favoured for leaving the game even. */
const CLOSENESS = 10;

/** A position as its player sees it, with Blue to move, and the moves that led to it. */
export type Moment = { readonly position: Position; readonly moves: readonly number[] };

const searchers = new Searchers(trainedWeights());

/** The chance that a move's player goes on to win, by that evaluator or else by the network. */
export function chanceAfter(
  position: Position,
  cell: number,
  evaluator = searchers.networkFor(position.size)?.evaluator,
): number {
  if (!evaluator) throw new Error("The network needs WebAssembly with SIMD");
  const next = after(position, cell);
  return (
    1 - evaluator.evaluate({ stones: packStones(next), turn: next.turn, last: cell, own: NO_CELL })
  );
}

/**
 * Each turn of a game of plausible moves, which favours those that keep it close. Between two strong
 * players a game is over long before the solver can reach it, and then most moves win.
 */
export function playGame(size: number, random: Random): Moment[] {
  const { search } = searchers.for(size, false);
  const playouts = playoutEvaluator(search.geometry);
  playouts.seed(random() * 2 ** 32);
  const moments: Moment[] = [];
  let moves = [indexOf(pick(cellsOf(size), random))];
  let position = moves.reduce(after, { ...emptyBoard(size), turn: 0 });
  for (;;) {
    moments.push({ position: asBlue(position), moves });
    search.forget();
    search.begin(position, moves, random);
    const rootMoves = search.rootMoves();
    const odds = rootMoves.map(({ cell, prior }) => {
      const chance = chanceAfter(position, cell, playouts);
      return prior * (0.001 + 4 * chance * (1 - chance)) ** CLOSENESS;
    });
    let left = random() * odds.reduce((sum, each) => sum + each);
    const chosen = rootMoves.find((_, place) => (left -= odds[place] ?? 0) < 0);
    if (!chosen || winsAtOnce(position, chosen.cell)) return moments;
    position = after(position, chosen.cell);
    moves = [...moves, chosen.cell];
  }
}

/** Where a move comes among those that look best with no search and no network, from 1. */
export function instinctRank({ position, moves }: Moment, cell: number, random: Random): number {
  const { search } = searchers.for(position.size, false);
  search.forget();
  search.begin(position, moves, random);
  const rootMoves = search.rootMoves();
  const prior = rootMoves.find((each) => each.cell === cell)?.prior ?? 0;
  return 1 + rootMoves.filter((each) => each.prior > prior).length;
}

function asBlue({ size, stones, turn }: Position): Position {
  return { size, stones: stones.map((stone) => (stone === null ? null : stone ^ turn)), turn: 0 };
}
