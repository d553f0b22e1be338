import type { Level } from "../../game";
import { pick, type Random } from "../../random";
import { cellAt, DEFAULT_SIZE, freeCells, indexOf, type Position } from "../board";
import type { Play, YAction } from "../play";
import { judgement, placeAt as place, type Budget, type Judgement, type Study } from "./judgement";
import { habitsOf, type Occasion, type Strength } from "./levels";
import { Minds } from "./minds";
import { isWinningOpening, modestOpenings } from "./openings";
import { patternTables } from "./patterns";
import type { Opinion } from "./search";
import { MAX_SOLVED_CELLS, solve, type Solution } from "./solver";
import { chooseInVariant } from "./variants";

export type { Budget, Judgement } from "./judgement";

/** With no more free cells than a board of size 5 has, the solver takes milliseconds, so it always finishes. */
const ALWAYS_SOLVED_CELLS = 15;
/** With more, it gets this share of the time, after the search has had as much to order its moves. */
const SOLVER_SHARE = 0.1;
/** A judgement gains more from a proof, so its solver may go on until this share has gone. */
const JUDGE_SOLVER_END = 0.5;
/** If its chance is below this after that share of its time, it spends the rest on setting a trap. */
const BEHIND = 0.4;
const LOOK_SHARE = 0.3;

/** A position that nobody has won, and what is known of how it came about. A variant needs its whole game. */
export type Question = {
  position: Position;
  moves: readonly YAction[];
  /** Whether a swap is, or will be, allowed; and whether it is allowed now. */
  swapRule: boolean;
  canSwap: boolean;
} & ({ variant?: undefined } | Play);

export type Effort = Budget & { level: Strength };

/** Chooses moves. It keeps its tree for its next move, and takes its memory only when first asked. */
export class Engine {
  private readonly minds: Minds;

  /** `max` uses the network if it is given weights. All else is guided by playouts. */
  constructor(weights: Float32Array | null = null) {
    this.minds = new Minds(weights);
  }

  /** Builds its tables now, so that its first move does not spend its time on them. */
  prepare(): this {
    patternTables();
    this.minds.expertiseFor(DEFAULT_SIZE);
    return this;
  }

  choose(question: Question, effort: Effort): YAction {
    const { position, swapRule, canSwap } = question;
    if (question.variant && question.variant !== "classic") {
      const play = { ...question, swapRule: swapRule && (canSwap || question.moves.length === 0) };
      return chooseInVariant(
        play,
        () => this.minds.forVariant(play.variant, position.size),
        effort,
      );
    }
    const { level, random } = effort;
    const free = freeCells(position);
    if (level === "random")
      return pick<YAction>([...free.map(place), ...(canSwap ? [SWAP] : [])], random);
    const isEmpty = free.length === position.stones.length;
    if (swapRule && isEmpty) return place(pick(modestOpenings(position.size), random));

    const first = cellAt(position.stones.findIndex((stone) => stone !== null));
    const worthTaking = canSwap ? isWinningOpening(position.size, first) : false;
    if (worthTaking) return SWAP;
    const occasion = isEmpty ? "opening" : worthTaking === null ? "swap" : "move";
    const best = this.think(question, { ...effort, level }, occasion);
    return worthTaking === null && best.chance < 0.5 ? SWAP : place(cellAt(best.cell));
  }

  /** What `max` makes of a game, for whoever is to move, with no thought of traps. No roll may be due. */
  judge(play: Play, budget: Budget): Judgement {
    return judgement(play, (each, share) => this.study(each, share), budget);
  }

  private study(play: Play, budget: Budget): Study {
    const { position, moves, variant } = play;
    if (variant !== "classic")
      return this.minds.forVariant(variant, position.size).study(play, budget);
    const { search } = this.minds.for(position.size, true);
    const searchUntil = (share: number): void => {
      do search.step();
      while (!search.isProved && budget.spent() < share);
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

  private think(
    { position, moves }: Question,
    { level, random, spent }: Effort & { level: Level },
    occasion: Occasion,
  ): Pick<Opinion, "cell" | "chance"> {
    const { steps, hunches, eye } = habitsOf(level, occasion);
    const { search, trapper } = this.minds.for(position.size, level === "max");
    const cells = cellsPlayed(moves);
    if (level !== "max") search.forget();
    search.begin(position, cells, random);

    if (random() < hunches) return hunch(search.opinions(), eye, random);
    const isForced = search.opinions().length === 1;
    let step = 0;
    const searchUntil = (share: number): void => {
      for (; step < steps && !isForced && !search.isProved && spent() < share; step++)
        search.step();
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
}

const SWAP: YAction = { type: "swap" };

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
  let left = random() * odds.reduce((sum, each) => sum + each, 0);
  return opinions.find((_, index) => (left -= odds[index]!) < 0) ?? opinions[0]!;
}
