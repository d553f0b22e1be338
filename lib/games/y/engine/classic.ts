import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, cellsOf, freeCells, indexOf, type Cell, type Position } from "../board";
import type { YAction } from "../play";
import { distancesOf } from "./geometry";
import { placeAt, SWAP, type Budget, type Study } from "./judgement";
import { habitsOf, type Effort, type Occasion } from "./levels";
import type { Minds } from "./minds";
import type { Opinion } from "./opinions";
import { MAX_SOLVED_CELLS, solve, type Solution } from "./solver";
import { sum } from "./sum";
import { EVEN } from "./tree";

/** With no more free cells than a board of size 5 has, the solver takes milliseconds, so it always finishes. */
const ALWAYS_SOLVED_CELLS = 15;
/** With more, it gets this share of the time, after the search has had as much to order its moves. */
const SOLVER_SHARE = 0.1;
/** A judgement gains more from a proof, so its solver may go on until this share has gone. */
const JUDGE_SOLVER_END = 0.5;
/** If `max`'s chance is below `BEHIND` after `LOOK_SHARE` of its time, the rest goes on setting a trap. */
const BEHIND = 0.4;
const LOOK_SHARE = 0.3;

/** A position that nobody has won, and what is known of how it came about. */
type Standing = { position: Position; moves: readonly YAction[] };

export type ClassicQuestion = Standing & {
  /** Whether a swap is, or will be, allowed; and whether it is allowed now. */
  swapRule: boolean;
  canSwap: boolean;
};

export function chooseInClassic(question: ClassicQuestion, minds: Minds, effort: Effort): YAction {
  const { position, swapRule, canSwap } = question;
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
  const best = think(question, minds, { ...effort, level }, occasion);
  return weighsSwap && best.chance < EVEN ? SWAP : placeAt(cellAt(best.cell));
}

/** The search's opinions, put right by the solver where that finishes. */
export function studyClassic({ position, moves }: Standing, minds: Minds, budget: Budget): Study {
  const { search } = minds.for(position.size, true);
  const searchUntil = (share: number): void => {
    do search.step();
    while (!search.isDone && budget.spent() < share);
  };
  search.begin(position, cellsPlayed(moves), budget.random);
  searchUntil(SOLVER_SHARE);
  const solution = solved(position, search.opinions(), () => budget.spent() >= JUDGE_SOLVER_END);
  searchUntil(1);

  const opinions = search.opinions();
  if (!solution) return { opinions, proved: search.isProved };
  if (!solution.wins)
    return { opinions: opinions.map((each) => ({ ...each, chance: 0 })), proved: true };
  const others = opinions.filter(({ cell }) => cell !== solution.cell);
  const winner = opinions.find(({ cell }) => cell === solution.cell) ?? { visits: 0, prior: 0 };
  return { opinions: [{ ...winner, cell: solution.cell, chance: 1 }, ...others], proved: true };
}

/** A hunch, a win that the solver proves, a trap, or the search's best move: the first that applies. */
function think(
  { position, moves }: Standing,
  minds: Minds,
  { level, random, spent }: Budget & { level: Level },
  occasion: Occasion,
): Pick<Opinion, "cell" | "chance"> {
  const { steps, hunches, eye } = habitsOf(level, occasion);
  const { search, trapper } = minds.for(position.size, level === "max");
  const cells = cellsPlayed(moves);
  if (level !== "max") search.forget();
  search.begin(position, cells, random);

  if (random() < hunches) return hunch(search.opinions(), eye, random);
  const isForced = search.opinions().length === 1;
  let step = 0;
  const searchUntil = (share: number): void => {
    for (; step < steps && !isForced && !search.isDone && spent() < share; step++) search.step();
  };

  if (level === "max" && !isForced && freeCells(position).length <= MAX_SOLVED_CELLS) {
    searchUntil(SOLVER_SHARE);
    const solution = solved(position, search.opinions(), () => spent() >= 2 * SOLVER_SHARE);
    if (solution?.wins) return { cell: solution.cell, chance: 1 };
  }

  searchUntil(LOOK_SHARE);
  const opinions = search.opinions();
  const isBehind = !isForced && !search.isProved && opinions[0]!.chance < BEHIND;
  if (trapper && isBehind && occasion !== "swap")
    return trapper.choose({ position, cells }, opinions, { random, hasTime: () => spent() < 1 });
  searchUntil(1);
  return search.opinions()[0]!;
}

function cellsPlayed(moves: readonly YAction[]): number[] {
  return moves.flatMap((move) => (move.type === "place" ? [indexOf(move)] : []));
}

function solved(
  position: Position,
  opinions: readonly Opinion[],
  isLate: () => boolean,
): Solution | null {
  const free = freeCells(position).map(indexOf);
  if (free.length > MAX_SOLVED_CELLS) return null;
  const likeliestFirst = [...new Set([...opinions.map(({ cell }) => cell), ...free])];
  return solve(position, likeliestFirst, () => free.length > ALWAYS_SOLVED_CELLS && isLate());
}

function hunch(opinions: readonly Opinion[], eye: number, random: Random): Opinion {
  const odds = opinions.map(({ prior }) => prior ** eye);
  let left = random() * sum(odds);
  return opinions.find((_, index) => (left -= odds[index]!) < 0) ?? opinions[0]!;
}

/**
 * The first moves that win against perfect play with no swap, each as its distances from the three
 * sides, smallest first. Sizes 8 and 9 are from HexWiki's page on Y.
 */
const WINNING: Readonly<Record<number, readonly string[]>> = {
  2: ["001"],
  3: ["011"],
  4: ["012", "111"],
  5: ["112"],
  6: ["122"],
  7: ["114", "123", "222"],
  8: ["124", "223"],
  9: ["224", "233"],
};

/** Null where the table does not reach. */
export function isWinningOpening(size: number, cell: Cell): boolean | null {
  return WINNING[size]?.includes(distancesOf(size, cell).join("")) ?? null;
}

/**
 * First moves for when the rival may swap: too weak to be worth taking, and as strong as can be.
 * They are the losing cells nearest the middle, on the second row at most.
 */
export function modestOpenings(size: number): Cell[] {
  const modest = cellsOf(size).filter(
    (cell) => distancesOf(size, cell)[0]! <= 1 && !isWinningOpening(size, cell),
  );
  const spread = (cell: Cell): number => Math.hypot(...distancesOf(size, cell));
  const least = Math.min(...modest.map(spread));
  return modest.length > 0 ? modest.filter((cell) => spread(cell) === least) : cellsOf(size);
}
