import type { Instant, Seat } from "../game";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import type { Answered } from "./dealing";
import type { Marking } from "./kind";
import { kindOf, type AnswerAction, type DealtQuestion, type Guess } from "./kinds";
import { revealMs, type Pace } from "./pace";

const UNANSWERED: Marking = { correct: false, merit: 0, deviation: null };

type Answer = { readonly guess: Guess; readonly tookMs: number };

/** One question put to some seats at once. It closes when each has answered or run out of time. */
export type Round = {
  readonly question: DealtQuestion;
  readonly askedAt: Instant;
  /** The seats that may still answer, and until when: Infinity where there is no clock. */
  readonly waiting: readonly { readonly seat: Seat; readonly deadline: Instant }[];
  /** By seat. */
  readonly answers: readonly (Answer | undefined)[];
  /** The host dropped it, so it counts for nobody. */
  readonly isSkipped?: true;
};

export function ask(
  question: DealtQuestion,
  seats: readonly Seat[],
  at: Instant,
  allowedMs: (seat: Seat) => number,
): Round {
  const waiting = seats.map((seat) => ({ seat, deadline: at + allowedMs(seat) }));
  return { question, askedAt: at, waiting, answers: [] };
}

/** Why the seat may not act on that question now, or null if it may. */
export function whyNotNow(
  round: Round,
  seat: Seat,
  questionId = round.question.id,
): RefusalReason | null {
  if (questionId !== round.question.id) return "too-late";
  return awaits(round, seat) ? null : "not-your-turn";
}

/** Takes a seat's answer. Only its first one counts. */
export function answer(
  round: Round,
  seat: Seat,
  action: AnswerAction,
  at: Instant,
): Result<Round, RefusalReason> {
  const { question, askedAt, answers } = round;
  const refusal = whyNotNow(round, seat, action.questionId);
  if (refusal) return refuse(refusal);
  const kind = kindOf(question);
  const guess = kind.schemas.guess.safeParse(action).data;
  if (!guess || !kind.fits(question, guess)) return refuse("invalid-request");
  const given = [...answers];
  given[seat] = { guess, tookMs: at - askedAt };
  return accept({ ...stopWaitingFor(round, seat), answers: given });
}

/** Stops waiting for that seat. */
export function stopWaitingFor(round: Round, seat: Seat): Round {
  return { ...round, waiting: round.waiting.filter((each) => each.seat !== seat) };
}

export function expire(round: Round, at: Instant): Round {
  return { ...round, waiting: round.waiting.filter(({ deadline }) => deadline > at) };
}

export function awaitsOnly(round: Round, seats: readonly Seat[]): boolean {
  return round.waiting.every(({ seat }) => seats.includes(seat));
}

export function awaits(round: Round, seat: Seat): boolean {
  return round.waiting.some((each) => each.seat === seat);
}

export function isClosed(round: Round): boolean {
  return round.waiting.length === 0;
}

/** The seat's own deadline. For someone who is only waiting, the latest that the round can close. */
export function deadlineFor(round: Round, seat: Seat | null): Instant {
  const own = round.waiting.find((each) => each.seat === seat);
  return own?.deadline ?? Math.max(...round.waiting.map(({ deadline }) => deadline));
}

/** Each answer names its question, so that a delayed one cannot land on the next. */
export function possibleAnswers(question: DealtQuestion): AnswerAction[] {
  const guesses = kindOf(question).legal(question);
  return guesses.map((guess) => ({ type: "answer", questionId: question.id, ...guess }));
}

export function markingOf({ question, answers }: Round, seat: Seat): Marking {
  const guess = answers[seat]?.guess;
  return guess ? kindOf(question).mark(question, guess) : UNANSWERED;
}

export function isScored({ question, isSkipped }: Round): boolean {
  return !isSkipped && !kindOf(question).isUnscored;
}

export function isCorrect(round: Round, seat: Seat): boolean {
  return markingOf(round, seat).correct;
}

export function answerOf(round: Round, seat: Seat): Answered {
  return { question: round.question, seat, correct: isCorrect(round, seat) };
}

/** Where a quiz or an Arena duel stands: in an open round, or between two rounds. */
export type Stage =
  | { readonly name: "question"; readonly round: Round }
  | {
      readonly name: "dealing" | "ready" | "reveal" | "no-questions";
      readonly since: Instant;
      /** How long a get-ready lasts, or a reveal that is not the rules' usual pause. It may be Infinity. */
      readonly lastsMs?: number;
    };

/** The stage before a question: a reveal, or straight to dealing if the rules have no pause. */
export function pause(rules: Pace, since: Instant): { name: "reveal" | "dealing"; since: Instant } {
  return { name: revealMs(rules) > 0 ? "reveal" : "dealing", since };
}

/** When the open round or the reveal runs out, or Infinity if nothing is timed. */
export function timerOf({ stage, rules }: { stage: Stage; rules: Pace }): Instant {
  if (stage.name === "question")
    return Math.min(...stage.round.waiting.map((each) => each.deadline));
  const isTimed = stage.name === "reveal" || stage.name === "ready";
  return isTimed ? stage.since + (stage.lastsMs ?? revealMs(rules)) : Infinity;
}

/** The same quiz or Arena duel, as if its current stage had begun at `later(start)`. */
export function postpone<State extends { stage: Stage }>(
  state: State,
  later: (start: Instant) => Instant,
): State {
  const stage: Stage = state.stage;
  return stage.name === "question"
    ? { ...state, stage: { ...stage, round: postponeRound(stage.round, later) } }
    : { ...state, stage: { ...stage, since: later(stage.since) } };
}

/** The same round, as if it had been asked at `later(askedAt)`. */
function postponeRound(round: Round, later: (start: Instant) => Instant): Round {
  const askedAt = later(round.askedAt);
  const ms = askedAt - round.askedAt;
  const waiting = round.waiting.map(({ seat, deadline }) => ({ seat, deadline: deadline + ms }));
  return { ...round, askedAt, waiting };
}
