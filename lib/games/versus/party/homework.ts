// A Party that each player goes through alone, at their own pace, until it closes.
import type { Forfeit, Instant, Move, Seat } from "../../game";
import type { QuestionRequest } from "../../questions/dealing";
import type { DealtQuestion } from "../../questions/kinds";
import { postpone, timerOf } from "../../questions/round";
import { accept, refuse, type RefusalReason, type Result } from "../../result";
import { firstStanding, requestFor, runOut, supply, takeAnswer, type Standing } from "../quiz";
import {
  isNewSpelling,
  mode,
  rescored,
  waitsForPlayer,
  withSpelling,
  type Rounds,
} from "./marking";
import type { PartyRules } from "./rules";
import type { HostAction, PartyAction } from "./schemas";

export type Homework = {
  readonly rules: PartyRules;
  readonly since: Instant;
  /** All are dealt at the start, so that editing or deleting the pack changes nothing. */
  readonly questions: readonly DealtQuestion[];
  readonly isDealt: boolean;
  /** By seat. Each is a quiz for one. */
  readonly attempts: readonly Rounds[];
  readonly isEnded: boolean;
};

export function begin(rules: PartyRules, seats: number, at: Instant): Homework {
  const attempts = Array.from({ length: seats }, () => newAttempt(rules, at));
  return { rules, since: at, questions: [], isDealt: false, attempts, isEnded: false };
}

function newAttempt(rules: PartyRules, since: Instant): Rounds {
  const stage: Rounds["stage"] = waitsForPlayer(rules)
    ? { name: "ready", since, lastsMs: Infinity }
    : { name: "dealing", since };
  return { rules, standings: [firstStanding(Infinity)], played: [], stage };
}

export function wanted({ rules, questions, isDealt }: Homework): QuestionRequest | null {
  return isDealt ? null : requestFor(mode, rules, questions, 0);
}

export function deal(homework: Homework, question: DealtQuestion | null, at: Instant): Homework {
  const questions = question ? [...homework.questions, question] : homework.questions;
  const isDealt = !question || questions.length >= homework.rules.rounds;
  const dealt = { ...homework, questions, isDealt };
  return { ...dealt, attempts: dealt.attempts.map((attempt) => carryOn(dealt, attempt, at)) };
}

/** Opens the next question of an attempt that is due one. */
function carryOn({ questions }: Homework, attempt: Rounds, at: Instant): Rounds {
  const question = attempt.stage.name === "dealing" && questions[attempt.played.length];
  return question ? supply(mode, attempt, question, at) : attempt;
}

export function arrive(homework: Homework, at: Instant): Homework {
  const attempt = carryOn(homework, newAttempt(homework.rules, at), at);
  return { ...homework, attempts: [...homework.attempts, attempt] };
}

/** Whether the seat has a question open, or has yet to ask for the next. */
export function hasWork({ attempts, questions }: Homework, seat: Seat): boolean {
  const attempt = attempts[seat];
  if (!attempt || attempt.standings[0]?.forfeit) return false;
  return attempt.played.length < questions.length;
}

export function play(
  homework: Homework,
  { seat, action, at }: Move<PartyAction>,
): Result<Homework, RefusalReason> {
  const attempt = homework.attempts[seat];
  if (!attempt || !hasWork(homework, seat)) return refuse("not-your-turn");
  if (action.type === "next" && attempt.stage.name === "question") return refuse("wrong-phase");
  const next =
    action.type === "next"
      ? accept<Rounds>({ ...attempt, stage: { name: "dealing", since: at } })
      : takeAnswer(mode, attempt, { seat: 0, action, at });
  if (!next.ok) return next;
  const attempts = homework.attempts.with(seat, carryOn(homework, next.value, at));
  return accept({ ...homework, attempts });
}

export function withdraw(homework: Homework, seat: Seat, forfeit: Forfeit, at: Instant): Homework {
  const attempt = homework.attempts[seat];
  const standing = attempt?.standings[0];
  if (!attempt || !standing || standing.forfeit) return homework;
  const stage = { name: "dealing", since: at } as const;
  const left = { ...attempt, standings: [{ ...standing, forfeit }], stage };
  return { ...homework, attempts: homework.attempts.with(seat, left) };
}

export function nextTimer({ rules, attempts }: Homework): Instant {
  const { closesAt = 0 } = rules;
  if (rules.secondsPerQuestion === null) return closesAt;
  return attempts.reduce((first, attempt) => Math.min(first, timerOf(attempt)), closesAt);
}

export function expire(homework: Homework): Homework {
  const at = nextTimer(homework);
  if (at === homework.rules.closesAt) return { ...homework, isEnded: true };
  const attempts = homework.attempts.map((attempt) =>
    timerOf(attempt) === at ? carryOn(homework, runOut(mode, attempt), at) : attempt,
  );
  return { ...homework, attempts };
}

export function postponeAll(homework: Homework, later: (start: Instant) => Instant): Homework {
  return { ...homework, attempts: homework.attempts.map((attempt) => postpone(attempt, later)) };
}

export function direct(homework: Homework, action: HostAction): Result<Homework, RefusalReason> {
  if (action.type === "end") return accept({ ...homework, isEnded: true });
  if (action.type !== "accept") return refuse("wrong-phase");
  const isNew = isNewSpelling(homework.attempts, action);
  if (!isNew.ok || !isNew.value) return isNew.ok ? accept(homework) : isNew;
  return accept({
    ...homework,
    questions: homework.questions.map((question) => withSpelling(question, action)),
    attempts: homework.attempts.map((attempt) => rescored(attempt, action)),
  });
}

const standingsByAttempts = new WeakMap<Homework["attempts"], Standing[]>();

export function standingsOf({ attempts }: Homework): Standing[] {
  const standings = standingsByAttempts.get(attempts) ?? attempts.flatMap((each) => each.standings);
  standingsByAttempts.set(attempts, standings);
  return standings;
}
