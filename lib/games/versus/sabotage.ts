import { rivalOf, type Game, type Instant, type Locale, type Seat } from "../game";
import { simulateAnswer } from "../questions/opponent";
import { questionMs } from "../questions/pace";
import { isCorrect, postpone, whyNotNow } from "../questions/round";
import { pick, seededRandom, shuffled, type Random, type Seed } from "../random";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import { binaryDuel, binaryMode } from "./duels";
import {
  openRound,
  roundNumber,
  runOut,
  skip,
  supply,
  takeAnswer,
  withdraw,
  type Mode,
  type Quiz,
} from "./quiz";
import type { DuelRules } from "./rules";
import {
  sabotageAction,
  TRICKS,
  type SabotageAction,
  type SabotageView,
  type Trick,
} from "./schemas";

/** A Binary Duel, with the tricks that have been played in it. */
type Sabotage = Quiz<DuelRules> & {
  readonly seed: Seed;
  readonly spent: readonly Spent[];
  /** The last round whose fog has lifted. */
  readonly cleared: number;
};

/** A token that was spent: by whom, in which round, and on what. */
type Spent = { readonly seat: Seat; readonly round: number; readonly trick: Trick };

type Spending = Extract<SabotageAction, { type: "sabotage" }>;

const SEATS = [0, 1];
/** A computer spends a token this soon into a round. */
const TRICK_DELAY_MS = 600;

const SHORTEST_BOMB_MS = 3000;
/** A fog lifts this long before the round's time is up. */
const CLEAR_FOR_MS = 4000;

/**
 * The Binary Duel's mode with the tricks applied. Its methods run before the round is added to
 * `played`, hence the `+ 1`.
 */
const mode: Mode<Sabotage> = {
  ...binaryMode,
  allowedMs(seat, state, usualMs) {
    const isBombed = sufferedBy(state, seat, state.played.length + 1) === "time-bomb";
    return isBombed ? Math.max(SHORTEST_BOMB_MS, Math.round(usualMs / 3)) : usualMs;
  },
  mark(round, seat, standing, state) {
    const mark = binaryMode.mark(round, seat, standing, state);
    const rival = rivalOf(seat);
    const steals =
      sufferedBy(state, rival, state.played.length + 1) === "life-steal" &&
      !isCorrect(round, rival) &&
      standing.lives + mark.lifeDelta < state.rules.lives;
    return { ...mark, lifeDelta: mark.lifeDelta + Number(steals) };
  },
};

export const sabotage: Game<DuelRules, Sabotage, SabotageAction, SabotageView> = {
  ...binaryDuel,
  id: "sabotage",
  action: sabotageAction,
  start: (rules, setup) => ({
    ...binaryDuel.start(rules, setup),
    seed: setup.seed,
    spent: [],
    cleared: 0,
  }),
  apply(state, { seat, action, at }) {
    if (action.type === "sabotage") return spend(state, seat, action);
    return takeAnswer(mode, state, { seat, action, at });
  },
  forfeit: (state, seat, reason, at) => withdraw(mode, state, { seat, reason, at }),
  legal: (state, seat) => [...binaryDuel.legal(state, seat), ...tricksOpenTo(state, seat)],
  view,
  openView: (state, locale) =>
    view({ ...state, cleared: roundNumber(state), confidential: false }, null, locale),
  simulate(state, seat, { level, random }) {
    const round = openRound(state);
    if (!round) return null;
    const tricks = tricksOpenTo(state, seat);
    if (tricks.length > 0)
      return { at: round.askedAt + TRICK_DELAY_MS, action: pick(tricks, random) };
    const suffered = sufferedBy(state, seat, roundNumber(state));
    const hindered = suffered === "fog" || suffered === "time-bomb";
    return simulateAnswer(round, seat, { level, random, hindered });
  },
  timers: {
    ...binaryDuel.timers,
    next(state) {
      const next = binaryDuel.timers.next(state);
      return next && Math.min(next, fogUntil(state, null) ?? Infinity);
    },
    expire(state) {
      const lifts = fogUntil(state, null) ?? Infinity;
      // If a deadline falls at that same instant, the fog lifts first and the deadline is next.
      if (lifts <= (binaryDuel.timers.next(state) ?? Infinity))
        return { ...state, cleared: roundNumber(state) };
      return runOut(mode, state);
    },
    postpone,
    skip: (state, absent, at) => skip(mode, state, absent, at),
  },
  questions: {
    ...binaryDuel.questions,
    supply: (state, question, at) => supply(mode, state, question, at),
  },
};

function spend(
  state: Sabotage,
  seat: Seat,
  { trick, questionId }: Spending,
): Result<Sabotage, RefusalReason> {
  const open = openRound(state);
  const round = roundNumber(state);
  if (!open) return refuse("wrong-phase");
  const refusal = whyNotNow(open, seat, questionId);
  if (refusal) return refuse(refusal);
  if (sentBy(state, seat, round)) return refuse("already-sabotaged");
  if (tokensOf(state, seat) === 0) return refuse("no-token");
  return accept({ ...state, spent: [...state.spent, { seat, round, trick }] });
}

function tricksOpenTo(state: Sabotage, seat: Seat): SabotageAction[] {
  const questionId = openRound(state)?.question.id;
  const tricks = TRICKS.map((trick): Spending => ({ type: "sabotage", trick, questionId }));
  return tricks.filter((spending) => spend(state, seat, spending).ok);
}

/** When the viewer's fog lifts. A spectator is in every fog, since any player can open that tab. */
function fogUntil(state: Sabotage, viewer: Seat | null): Instant | null {
  const open = openRound(state);
  const round = roundNumber(state);
  if (!open || state.cleared === round) return null;
  const seats = viewer === null ? SEATS : [viewer];
  const isFogged = seats.some((seat) => sufferedBy(state, seat, round) === "fog");
  return isFogged ? open.askedAt + questionMs(state.rules, open.question) - CLEAR_FOR_MS : null;
}

function view(state: Sabotage, viewer: Seat | null, locale: Locale): SabotageView {
  const { question, ...plain } = binaryDuel.view(state, viewer, locale);
  const isFogged = fogUntil(state, viewer) !== null;
  const options = question?.options?.map(({ id, text }) => ({
    id,
    text: isFogged ? scramble(text, seededRandom(state.seed, `fog ${id}`)) : text,
  }));
  return {
    ...plain,
    question: question && { ...question, options },
    sabotage: SEATS.map((seat) => ({
      tokens: tokensOf(state, seat),
      sent: sentBy(state, seat, plain.round),
      suffers: sufferedBy(state, seat, plain.round),
      fogUntil: fogUntil(state, seat),
    })),
  };
}

function sentBy({ spent }: Sabotage, seat: Seat, round: number): Trick | null {
  return spent.find((each) => each.seat === seat && each.round === round)?.trick ?? null;
}

function sufferedBy(state: Sabotage, seat: Seat, round: number): Trick | null {
  return sentBy(state, rivalOf(seat), round - 1);
}

/** The tokens that a seat has left. Every second right answer of a streak earns one. */
function tokensOf({ played, spent }: Sabotage, seat: Seat): number {
  const earned = played.filter(({ marks }) => marks[seat]?.correct && marks[seat].streak % 2 === 0);
  return earned.length - spent.filter((each) => each.seat === seat).length;
}

/** Shuffles the letters and keeps the spaces. No capital marks a beginning, and no text stays as it was. */
export function scramble(text: string, random: Random): string {
  const characters = [...text.toLowerCase()];
  const plain = characters.filter((each) => each !== " ");
  const letters = shuffled(plain, random);
  if (letters.join("") === plain.join("")) letters.push(...letters.splice(0, 1));
  return characters.map((each) => (each === " " ? each : letters.shift())).join("");
}
