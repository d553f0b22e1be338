import type { Forfeit, Instant, Outcome, Seat } from "../game";
import type { AnswerAction, DealtQuestion } from "../questions/kinds";
import type { BasicKind, QuestionRequest } from "../questions/dealing";
import type { RefusalReason } from "../refusals";
import { accept, refuse, type Result } from "../result";
import {
  answer,
  ask,
  awaitsOnly,
  excuse,
  expire,
  isClosed,
  markingOf,
  nextDeadline,
  type Round,
} from "../questions/round";
import { questionMs, revealMs, type Pace } from "../questions/pace";
import type { QuizRules } from "./rules";
import { firstStanding, marked, type Mark, type Standing } from "./standings";

export type PacedRules = QuizRules & Pace;

export type Played = { readonly round: Round; readonly marks: readonly Mark[] };

/** A match of rounds, one after another: dealt, answered, marked, revealed. */
export type Quiz<Rules extends PacedRules = PacedRules> = {
  readonly rules: Rules;
  readonly standings: readonly Standing[];
  readonly played: readonly Played[];
  readonly confidential?: boolean;
  readonly stage:
    | { readonly name: "dealing" | "reveal" | "no-questions"; readonly since: Instant }
    | { readonly name: "question"; readonly round: Round };
};

/** All that one way to play adds to the rounds. */
export type Mode<Rules extends PacedRules> = {
  lives(rules: Rules): number;
  /** The rounds take these in turn. */
  kinds: readonly [BasicKind, ...BasicKind[]];
  /** Its questions come from the match's seed, and grow harder by round and not by streak. */
  alikeForAll?: true;
  /** `standing` is the seat's, and like those in `quiz` is from before this round. */
  mark(round: Round, seat: Seat, standing: Standing, quiz: Quiz<Rules>): Mark;
  outcome(quiz: Quiz<Rules>): Outcome | null;
  /** Where a seat has less than the rules' time. */
  allowedMs?(seat: Seat, quiz: Quiz<Rules>): number;
};

export function newQuiz<Rules extends PacedRules>(
  rules: Rules,
  standings: { seats: number; lives: number },
  at: Instant,
): Quiz<Rules> {
  return {
    rules,
    standings: Array.from({ length: standings.seats }, () => firstStanding(standings.lives)),
    played: [],
    stage: { name: "dealing", since: at },
  };
}

export function openRound({ stage }: Quiz): Round | null {
  return stage.name === "question" ? stage.round : null;
}

/** Counts from 1: the round that is open, or else the last that was. */
export function roundNumber(quiz: Quiz): number {
  return quiz.played.length + Number(openRound(quiz) !== null);
}

export function seatsLeft({ standings }: Quiz): Seat[] {
  return standings.flatMap(({ forfeit }, seat) => (forfeit ? [] : [seat]));
}

export function wanted<Rules extends PacedRules>(
  mode: Mode<Rules>,
  quiz: Quiz<Rules>,
): QuestionRequest | null {
  const { stage, rules, standings, played } = quiz;
  if (stage.name !== "dealing") return null;
  return {
    kind: mode.kinds[played.length % mode.kinds.length] ?? mode.kinds[0],
    ...(mode.kinds.length > 1 && { anyKind: true }),
    categories: rules.categories,
    easy: rules.easy,
    streak: mode.alikeForAll ? played.length : Math.max(...standings.map(({ streak }) => streak)),
    used: played.flatMap(({ round }) => round.question.keys),
    ...(mode.alikeForAll && { seeded: `question ${played.length}` }),
  };
}

export function supply<Rules extends PacedRules>(
  mode: Mode<Rules>,
  quiz: Quiz<Rules>,
  question: DealtQuestion | null,
  at: Instant,
): Quiz<Rules> {
  if (!question) return { ...quiz, stage: { name: "no-questions", since: at } };
  const allowedMs = (seat: Seat): number => mode.allowedMs?.(seat, quiz) ?? questionMs(quiz.rules);
  const told = question.confidential ? { ...quiz, confidential: true } : quiz;
  return advance(mode, told, ask(question, seatsLeft(quiz), at, allowedMs), at);
}

export function takeAnswer<Rules extends PacedRules>(
  mode: Mode<Rules>,
  quiz: Quiz<Rules>,
  { seat, action, at }: { seat: Seat; action: AnswerAction; at: Instant },
): Result<Quiz<Rules>, RefusalReason> {
  const round = openRound(quiz);
  if (!round) return refuse("wrong-phase");
  const next = answer(round, seat, action, at);
  return next.ok ? accept(advance(mode, quiz, next.value, at)) : next;
}

/** A round that the forfeit ends the match in is never marked. */
export function withdraw<Rules extends PacedRules>(
  mode: Mode<Rules>,
  quiz: Quiz<Rules>,
  { seat, reason, at }: { seat: Seat; reason: Forfeit; at: Instant },
): Quiz<Rules> {
  const standing = quiz.standings[seat];
  if (!standing || standing.forfeit) return quiz;
  const left = { ...quiz, standings: quiz.standings.with(seat, { ...standing, forfeit: reason }) };
  if (mode.outcome(left)) return { ...left, stage: { name: "reveal", since: at } };
  const round = openRound(left);
  return round ? advance(mode, left, excuse(round, seat), at) : left;
}

/** Infinity where nothing is timed. */
export function nextTimer({ stage, rules }: Quiz): Instant {
  if (stage.name === "question") return nextDeadline(stage.round);
  return stage.name === "reveal" ? stage.since + revealMs(rules) : Infinity;
}

export function runOut<Rules extends PacedRules>(
  mode: Mode<Rules>,
  quiz: Quiz<Rules>,
): Quiz<Rules> {
  const at = nextTimer(quiz);
  const round = openRound(quiz);
  if (round) return advance(mode, quiz, expire(round, at), at);
  return { ...quiz, stage: { name: "dealing", since: at } };
}

/** Closes the open round once everyone who is there has answered. */
export function skip<Rules extends PacedRules>(
  mode: Mode<Rules>,
  quiz: Quiz<Rules>,
  absent: readonly Seat[],
  at: Instant,
): Quiz<Rules> {
  const round = openRound(quiz);
  if (!round || !awaitsOnly(round, absent)) return quiz;
  return advance(mode, quiz, absent.reduce(excuse, round), at);
}

function advance<Rules extends PacedRules>(
  mode: Mode<Rules>,
  quiz: Quiz<Rules>,
  round: Round,
  at: Instant,
): Quiz<Rules> {
  if (!isClosed(round)) return { ...quiz, stage: { name: "question", round } };
  const results = quiz.standings.map((standing, seat) => {
    const mark = mode.mark(round, seat, standing, quiz);
    return { mark, standing: marked(standing, mark, markingOf(round, seat).deviation) };
  });
  return {
    ...quiz,
    standings: results.map(({ standing }) => standing),
    played: [...quiz.played, { round, marks: results.map(({ mark }) => mark) }],
    stage: { name: revealMs(quiz.rules) > 0 ? "reveal" : "dealing", since: at },
  };
}
