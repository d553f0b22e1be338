import type { Forfeit, Instant, Move, Outcome, Seat } from "../game";
import type { BasicKind, QuestionRequest, Showing } from "../questions/dealing";
import type { AnswerAction, DealtQuestion, QuestionType } from "../questions/kinds";
import { accuracyOf, type Accuracy } from "../questions/number";
import { questionMs, type Pace } from "../questions/pace";
import {
  answer,
  ask,
  awaitsOnly,
  stopWaitingFor,
  expire,
  isClosed,
  markingOf,
  pause,
  timerOf,
  type Round,
  type Stage,
} from "../questions/round";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import type { QuizRules } from "./rules";

export type PacedRules = QuizRules & Pace;

export type Played = { readonly round: Round; readonly marks: readonly Mark[] };

/** A match of rounds, one after another: dealt, answered, marked, revealed. */
export type Quiz<Rules extends PacedRules = PacedRules> = {
  readonly rules: Rules;
  readonly standings: readonly Standing[];
  readonly played: readonly Played[];
  readonly confidential?: boolean;
  readonly stage: Stage;
};

/** What one mode, such as Survival or Party, adds to the rounds that they all share. */
export type Mode<State extends Quiz> = {
  lives(rules: State["rules"]): number;
  /** The types of question that it asks. */
  types(rules: State["rules"]): readonly QuestionType[];
  /** Its questions come from the match's seed, and grow harder by round and not by streak. */
  alikeForAll?: true;
  /** Scores one seat's round. `standing` and `quiz` are as they were before the round. */
  mark(round: Round, seat: Seat, standing: Standing, quiz: State): Mark;
  outcome(quiz: State): Outcome | null;
  /** A seat's time to answer, for a mode in which it can be less than the rules give. */
  allowedMs?(seat: Seat, quiz: State, usualMs: number): number;
  /** How long this round's reveal lasts, if not the rules' usual pause. */
  revealMs?(round: Round, rules: State["rules"]): number | undefined;
  /** Which of a pack's questions it asks, and in what order. */
  selection?(rules: State["rules"]): Omit<Showing, "types">;
};

export function openRound({ stage }: Quiz): Round | null {
  return stage.name === "question" ? stage.round : null;
}

/** Counts from 1: the round that is open, or else the last that was. */
export function roundNumber(quiz: Quiz): number {
  return quiz.played.length + Number(openRound(quiz) !== null);
}

function seatsLeft({ standings }: Quiz): Seat[] {
  return standings.flatMap(({ forfeit }, seat) => (forfeit ? [] : [seat]));
}

export function wanted<State extends Quiz>(mode: Mode<State>, quiz: State): QuestionRequest | null {
  const { stage, rules, standings, played } = quiz;
  if (stage.name !== "dealing") return null;
  const streak = mode.alikeForAll
    ? played.length
    : Math.max(0, ...standings.map(({ streak }) => streak));
  return requestFor(
    mode,
    rules,
    played.map(({ round }) => round.question),
    streak,
  );
}

export function showingOf<State extends Quiz>(mode: Mode<State>, rules: State["rules"]): Showing {
  return { types: mode.types(rules), ...mode.selection?.(rules) };
}

/** Asks a dealer for the question that follows those. */
export function requestFor<State extends Quiz>(
  mode: Mode<State>,
  rules: State["rules"],
  before: readonly DealtQuestion[],
  streak: number,
): QuestionRequest {
  const showing = showingOf(mode, rules);
  const turns: BasicKind[] = [];
  if (showing.types.includes("BINARY") || showing.types.includes("MULTIPLE")) turns.push("choice");
  if (showing.types.includes("NUMERIC")) turns.push("number");
  return {
    ...showing,
    kind: turns[before.length % turns.length] ?? "choice",
    categories: rules.categories,
    easy: rules.easy,
    streak,
    used: before.flatMap(({ keys }) => keys),
    ...(mode.alikeForAll && { seeded: `question ${before.length}` }),
  };
}

export function supply<State extends Quiz>(
  mode: Mode<State>,
  quiz: State,
  question: DealtQuestion | null,
  at: Instant,
): State {
  if (!question) return { ...quiz, stage: { name: "no-questions", since: at } };
  const usualMs = questionMs(quiz.rules, question);
  const allowedMs = (seat: Seat): number => mode.allowedMs?.(seat, quiz, usualMs) ?? usualMs;
  const dealt = question.confidential ? { ...quiz, confidential: true } : quiz;
  return advance(mode, dealt, ask(question, seatsLeft(quiz), at, allowedMs), at);
}

export function takeAnswer<State extends Quiz>(
  mode: Mode<State>,
  quiz: State,
  { seat, action, at }: Move<AnswerAction>,
): Result<State, RefusalReason> {
  const round = openRound(quiz);
  if (!round) return refuse("wrong-phase");
  const next = answer(round, seat, action, at);
  return next.ok ? accept(advance(mode, quiz, next.value, at)) : next;
}

/** Takes a seat out of the match. If that ends the match, the open round is not marked. */
export function withdraw<State extends Quiz>(
  mode: Mode<State>,
  quiz: State,
  { seat, reason, at }: { seat: Seat; reason: Forfeit; at: Instant },
): State {
  const standing = quiz.standings[seat];
  if (!standing || standing.forfeit) return quiz;
  const gone = { ...standing, forfeit: reason, until: quiz.played.length };
  const left = { ...quiz, standings: quiz.standings.with(seat, gone) };
  if (mode.outcome(left)) return { ...left, stage: { name: "reveal", since: at } };
  const round = openRound(left);
  return round ? advance(mode, left, stopWaitingFor(round, seat), at) : left;
}

export function runOut<State extends Quiz>(mode: Mode<State>, quiz: State): State {
  const at = timerOf(quiz);
  const round = openRound(quiz);
  if (round) return advance(mode, quiz, expire(round, at), at);
  return { ...quiz, stage: { name: "dealing", since: at } };
}

/** Closes the open round once everyone who is there has answered. */
export function skip<State extends Quiz>(
  mode: Mode<State>,
  quiz: State,
  absent: readonly Seat[],
  at: Instant,
): State {
  const round = openRound(quiz);
  if (!round || !awaitsOnly(round, absent)) return quiz;
  return advance(mode, quiz, absent.reduce(stopWaitingFor, round), at);
}

/** Keeps the round open, or marks it and moves on if nobody is left to answer. */
export function advance<State extends Quiz>(
  mode: Mode<State>,
  quiz: State,
  round: Round,
  at: Instant,
): State {
  if (!isClosed(round)) return { ...quiz, stage: { name: "question", round } };
  const lastsMs = mode.revealMs?.(round, quiz.rules);
  const own: Stage = lastsMs
    ? { name: "reveal", since: at, lastsMs }
    : { name: "dealing", since: at };
  return {
    ...withMarked(mode, quiz, round),
    stage: lastsMs === undefined ? pause(quiz.rules, at) : own,
  };
}

/** The quiz as if these had been its closed rounds, with every score and streak worked out again. */
export function remarked<State extends Quiz>(
  mode: Mode<State>,
  quiz: State,
  rounds: readonly Round[],
): State {
  const first = firstStanding(mode.lives(quiz.rules));
  const standings = quiz.standings.map(({ forfeit, from, until }) => ({
    ...first,
    forfeit,
    from,
    until,
  }));
  const begun: State = { ...quiz, standings, played: [] };
  return rounds.reduce((last, round) => withMarked(mode, last, round), begun);
}

function withMarked<State extends Quiz>(mode: Mode<State>, quiz: State, round: Round): State {
  const results = quiz.standings.map((standing, seat) => {
    const mark = mode.mark(round, seat, standing, quiz);
    return { mark, standing: marked(standing, mark, markingOf(round, seat).deviation) };
  });
  return {
    ...quiz,
    standings: results.map(({ standing }) => standing),
    played: [...quiz.played, { round, marks: results.map(({ mark }) => mark) }],
  };
}

/** The remaining seats with the most lives or score. If every seat ties, there are none. */
export function leaders(quiz: Quiz, by: "lives" | "score"): Seat[] {
  const seats = seatsLeft(quiz);
  const amountOf = (seat: Seat): number => quiz.standings[seat]?.[by] ?? 0;
  const most = Math.max(...seats.map(amountOf));
  const best = seats.filter((seat) => amountOf(seat) === most);
  return best.length < quiz.standings.length ? best : [];
}

/** The win of a player whose rivals have all given up. */
export function walkover(quiz: Quiz): Outcome | null {
  const reason = quiz.standings.findLast(({ forfeit }) => forfeit)?.forfeit;
  if (!reason) return null;
  const winners = seatsLeft(quiz);
  return winners.length < 2 ? { winners, reason } : null;
}

/** How a mode scored one seat's answer. */
type Mark = {
  readonly correct: boolean;
  readonly points: number;
  readonly lifeDelta: number;
  /** What the seat's streak becomes. */
  readonly streak: number;
};

export type Standing = {
  readonly score: number;
  /** Infinity where nobody is knocked out. */
  readonly lives: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** How many numbers the seat has guessed, and the sum of their deviations. */
  readonly guesses: number;
  readonly deviations: number;
  readonly forfeit: Forfeit | null;
  /** For a latecomer: how many rounds had been asked before they came. */
  readonly from?: number;
  /** For someone who left while the rounds went on: how many had closed by then. */
  readonly until?: number;
};

const POINTS_A_STREAK = 50;
/** In an average, a guess counts as at most this far off, or one slip of a zero would swamp it for good. */
const WORST_DEVIATION = 1000;

export function firstStanding(lives: number): Standing {
  return { score: 0, lives, streak: 0, bestStreak: 0, guesses: 0, deviations: 0, forfeit: null };
}

function marked(standing: Standing, mark: Mark, deviation: number | null): Standing {
  return {
    ...standing,
    score: standing.score + mark.points,
    lives: Math.max(0, standing.lives + mark.lifeDelta),
    streak: mark.streak,
    bestStreak: Math.max(standing.bestStreak, mark.streak),
    guesses: standing.guesses + Number(deviation !== null),
    deviations: standing.deviations + Math.min(deviation ?? 0, WORST_DEVIATION),
  };
}

export function averageDeviation({
  guesses,
  deviations,
}: Pick<Standing, "guesses" | "deviations">): number | null {
  return guesses > 0 ? deviations / guesses : null;
}

export function streakAfter({ streak }: Standing, correct: boolean): number {
  return correct ? streak + 1 : 0;
}

/** A right answer raises the streak, and then scores by it. A wrong one costs lives. */
export function streakMark(standing: Standing, correct: boolean, cost: number): Mark {
  const streak = streakAfter(standing, correct);
  return { correct, points: POINTS_A_STREAK * streak, lifeDelta: correct ? 0 : -cost, streak };
}

/** For the modes that ask only numbers: how near a seat's guess was, or null if it gave none. */
export function accuracyIn({ question, answers }: Round, seat: Seat): Accuracy | null {
  const guess = answers[seat]?.guess;
  const isNumber = question.kind === "number" && guess && "value" in guess;
  return isNumber ? accuracyOf(question, guess.value) : null;
}

/** The points that a streak of that length has earned in all. */
export function runScoreOf(streak: number): number {
  return (POINTS_A_STREAK * streak * (streak + 1)) / 2;
}
