import type { Instant, Seat } from "../game";
import type { DealtQuestion } from "../question";
import type { RefusalReason } from "../refusals";
import { accept, refuse, type Result } from "../result";
import type { AnswerAction, Guess } from "../versus/schemas";

type Answer = { readonly guess: Guess; readonly tookMs: number };

/** One question put to some seats at once. It closes when each has answered or run out of time. */
export type Round = {
  readonly question: DealtQuestion;
  readonly askedAt: Instant;
  /** The seats that may still answer, and until when: Infinity where there is no clock. */
  readonly waiting: readonly { readonly seat: Seat; readonly deadline: Instant }[];
  readonly answers: Readonly<Partial<Record<Seat, Answer>>>;
};

export function ask(
  question: DealtQuestion,
  seats: readonly Seat[],
  at: Instant,
  allowedMs: (seat: Seat) => number,
): Round {
  const waiting = seats.map((seat) => ({ seat, deadline: at + allowedMs(seat) }));
  return { question, askedAt: at, waiting, answers: {} };
}

/** Null while the seat may still act on that question. */
export function whyNotNow(
  round: Round,
  seat: Seat,
  questionId = round.question.id,
): RefusalReason | null {
  if (questionId !== round.question.id) return "too-late";
  return awaits(round, seat) ? null : "not-your-turn";
}

/** Only a seat's first answer counts. */
export function answer(
  round: Round,
  seat: Seat,
  action: AnswerAction,
  at: Instant,
): Result<Round, RefusalReason> {
  const { question, askedAt, answers } = round;
  const refusal = whyNotNow(round, seat, action.questionId);
  if (refusal) return refuse(refusal);
  const guess = "value" in action ? { value: action.value } : { optionId: action.optionId };
  if (!fits(guess, question)) return refuse("invalid-request");
  const given = { guess, tookMs: at - askedAt };
  return accept({ ...excuse(round, seat), answers: { ...answers, [seat]: given } });
}

/** Stops waiting for that seat. */
export function excuse(round: Round, seat: Seat): Round {
  return { ...round, waiting: round.waiting.filter((each) => each.seat !== seat) };
}

export function expire(round: Round, at: Instant): Round {
  return { ...round, waiting: round.waiting.filter(({ deadline }) => deadline > at) };
}

type Stage =
  | { name: "question"; round: Round }
  | { name: "dealing" | "reveal" | "no-questions"; since: Instant };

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

export function awaitsOnly(round: Round, seats: readonly Seat[]): boolean {
  return round.waiting.every(({ seat }) => seats.includes(seat));
}

export function awaits(round: Round, seat: Seat): boolean {
  return round.waiting.some((each) => each.seat === seat);
}

export function isClosed(round: Round): boolean {
  return round.waiting.length === 0;
}

export function nextDeadline(round: Round): Instant {
  return Math.min(...round.waiting.map(({ deadline }) => deadline));
}

/** A seat's own; and for one that has only to wait, the latest by which the round will close. */
export function deadlineFor(round: Round, seat: Seat | null): Instant {
  const own = round.waiting.find((each) => each.seat === seat);
  return own?.deadline ?? Math.max(...round.waiting.map(({ deadline }) => deadline));
}

/** Each names its question, so that it cannot land on the next. A number's example is always 1. */
export function possibleAnswers(question: DealtQuestion): AnswerAction[] {
  const common = { type: "answer", questionId: question.id } as const;
  return question.kind === "choice"
    ? question.options.map(({ id }) => ({ ...common, optionId: id }))
    : [{ ...common, value: 1 }];
}

function fits(guess: Guess, question: DealtQuestion): boolean {
  return question.kind === "choice"
    ? "optionId" in guess && question.options.some(({ id }) => id === guess.optionId)
    : "value" in guess;
}
