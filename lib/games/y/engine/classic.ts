import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, cellsOf, freeCells, indexOf, type Cell, type Position } from "../board";
import type { YAction } from "../play";
import { placeAt, sum, SWAP, type Budget, type SearchResult } from "./analysis";
import { distancesOf } from "./geometry";
import { settingsOf, type Effort, type Occasion } from "./levels";
import type { Searchers } from "./searchers";
import { MAX_SOLVED_CELLS, solve, type Solution } from "./solver";
import { EVEN, type RootMove } from "./tree";

/** With this many free cells (a board of size 5) the solver takes milliseconds, so it is never stopped. */
const ALWAYS_SOLVED_CELLS = 15;
/** With more cells the solver gets this share of the time, after an equal share of search to order its moves. */
const SOLVER_SHARE = 0.1;
/** An analysis gains more from a proof than a move does, so its solver may run until this share has gone. */
const ANALYSIS_SOLVER_END = 0.5;
/** If `max`'s chance is below `BEHIND` after `FIRST_SEARCH_SHARE` of its time, it uses the rest to seek a trap. */
const BEHIND = 0.4;
const FIRST_SEARCH_SHARE = 0.3;

/** A position that nobody has won, and the moves that led to it, where they are known. */
type OpenPosition = { position: Position; moves: readonly YAction[] };

export type ClassicRequest = OpenPosition & {
  /** `swapRule` says that a swap is allowed now or after the first stone, and `canSwap` that it is allowed now. */
  swapRule: boolean;
  canSwap: boolean;
};

/** Chooses a move in the classic game. The opening and the swap come from a list where there is one. */
export function chooseInClassic(
  request: ClassicRequest,
  searchers: Searchers,
  effort: Effort,
): YAction {
  const { position, swapRule, canSwap } = request;
  const { level, random } = effort;
  const free = freeCells(position);
  if (level === "random") return pick([...free.map(placeAt), ...(canSwap ? [SWAP] : [])], random);
  const isEmpty = free.length === position.stones.length;
  if (swapRule && isEmpty) return placeAt(pick(modestOpenings(position.size), random));

  const first = cellAt(position.stones.findIndex((stone) => stone !== null));
  const worthTaking = canSwap && isWinningOpening(position.size, first);
  if (worthTaking) return SWAP;
  const weighsSwap = worthTaking === null;
  const occasion = isEmpty ? "opening" : weighsSwap ? "swap" : "move";
  const best = bestMove(request, searchers, { ...effort, level }, occasion);
  return weighsSwap && best.chance < EVEN ? SWAP : placeAt(cellAt(best.cell));
}

/** Searches for the whole budget, and corrects the chances with the solver's result if it finishes. */
export function searchClassic(
  { position, moves }: OpenPosition,
  searchers: Searchers,
  budget: Budget,
): SearchResult {
  const { search } = searchers.for(position.size, true);
  const searchUntil = (share: number): void => {
    do search.step();
    while (!search.isDone && budget.spent() < share);
  };
  search.begin(position, cellsPlayed(moves), budget.random);
  searchUntil(SOLVER_SHARE);
  const solution = trySolver(
    position,
    search.rootMoves(),
    () => budget.spent() >= ANALYSIS_SOLVER_END,
  );
  searchUntil(1);

  const rootMoves = search.rootMoves();
  if (!solution) return { rootMoves, proved: search.isProved };
  if (!solution.wins)
    return { rootMoves: rootMoves.map((each) => ({ ...each, chance: 0 })), proved: true };
  const others = rootMoves.filter(({ cell }) => cell !== solution.cell);
  const winner = rootMoves.find(({ cell }) => cell === solution.cell) ?? { visits: 0, prior: 0 };
  return { rootMoves: [{ ...winner, cell: solution.cell, chance: 1 }, ...others], proved: true };
}

/**
 * Returns the first of these that applies: a guess from the priors (only below `max`), a win that
 * the solver proves, a trap if the game looks lost, or the search's best move.
 */
function bestMove(
  { position, moves }: OpenPosition,
  searchers: Searchers,
  { level, random, spent }: Budget & { level: Level },
  occasion: Occasion,
): Pick<RootMove, "cell" | "chance"> {
  const { steps, guessRate, priorExponent } = settingsOf(level, occasion);
  const { search, trapSearch } = searchers.for(position.size, level === "max");
  const cells = cellsPlayed(moves);
  if (level !== "max") search.forget();
  search.begin(position, cells, random);

  if (random() < guessRate) return sampleByPrior(search.rootMoves(), priorExponent, random);
  const isForced = search.rootMoves().length === 1;
  let step = 0;
  const searchUntil = (share: number): void => {
    for (; step < steps && !isForced && !search.isDone && spent() < share; step++) search.step();
  };

  if (level === "max" && !isForced && freeCells(position).length <= MAX_SOLVED_CELLS) {
    searchUntil(SOLVER_SHARE);
    const solution = trySolver(position, search.rootMoves(), () => spent() >= 2 * SOLVER_SHARE);
    if (solution?.wins) return { cell: solution.cell, chance: 1 };
  }

  searchUntil(FIRST_SEARCH_SHARE);
  const rootMoves = search.rootMoves();
  const isBehind = !isForced && !search.isProved && rootMoves[0]!.chance < BEHIND;
  if (trapSearch && isBehind && occasion !== "swap")
    return trapSearch.choose({ position, cells }, rootMoves, {
      random,
      hasTime: () => spent() < 1,
    });
  searchUntil(1);
  return search.rootMoves()[0]!;
}

function cellsPlayed(moves: readonly YAction[]): number[] {
  return moves.flatMap((move) => (move.type === "place" ? [indexOf(move)] : []));
}

/** Null if the position has too many free cells for the solver, or if time runs out first. */
function trySolver(
  position: Position,
  rootMoves: readonly RootMove[],
  isLate: () => boolean,
): Solution | null {
  const free = freeCells(position).map(indexOf);
  if (free.length > MAX_SOLVED_CELLS) return null;
  const likeliestFirst = [...new Set([...rootMoves.map(({ cell }) => cell), ...free])];
  return solve(position, likeliestFirst, () => free.length > ALWAYS_SOLVED_CELLS && isLate());
}

/** Picks a move at random, with odds of its prior raised to that exponent. */
function sampleByPrior(
  rootMoves: readonly RootMove[],
  priorExponent: number,
  random: Random,
): RootMove {
  const odds = rootMoves.map(({ prior }) => prior ** priorExponent);
  let left = random() * sum(odds);
  return rootMoves.find((_, index) => (left -= odds[index]!) < 0) ?? rootMoves[0]!;
}

/**
 * The first moves that win against perfect play with no swap, each as its distances from the three
 * sides, smallest first. Sizes 8 and 9 are from HexWiki's page on Y.
 */
const WINNING_OPENINGS: Readonly<Record<number, readonly string[]>> = {
  2: ["001"],
  3: ["011"],
  4: ["012", "111"],
  5: ["112"],
  6: ["122"],
  7: ["114", "123", "222"],
  8: ["124", "223"],
  9: ["224", "233"],
};

/** Null on a board that is too large for `WINNING_OPENINGS`. */
export function isWinningOpening(size: number, cell: Cell): boolean | null {
  return WINNING_OPENINGS[size]?.includes(distancesOf(size, cell).join("")) ?? null;
}

/**
 * The first moves to choose from when the rival may swap. They are the strongest that are not worth
 * taking over: the losing cells nearest the middle, at most one row in from a side.
 */
export function modestOpenings(size: number): Cell[] {
  const modest = cellsOf(size).filter(
    (cell) => distancesOf(size, cell)[0]! <= 1 && !isWinningOpening(size, cell),
  );
  const spread = (cell: Cell): number => Math.hypot(...distancesOf(size, cell));
  const least = Math.min(...modest.map(spread));
  return modest.length > 0 ? modest.filter((cell) => spread(cell) === least) : cellsOf(size);
}
