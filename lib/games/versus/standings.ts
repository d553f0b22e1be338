import type { Forfeit, Seat } from "../game";
import { accuracyOf, type Accuracy } from "../questions/number";
import type { Round } from "../questions/round";

/** How a mode scored one seat's answer. */
export type Mark = {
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
};

const POINTS_A_STREAK = 50;
/** In an average, a guess counts as at most this far off, or one slip of a zero would swamp it for good. */
const WORST_DEVIATION = 1000;

export function firstStanding(lives: number): Standing {
  return { score: 0, lives, streak: 0, bestStreak: 0, guesses: 0, deviations: 0, forfeit: null };
}

export function marked(standing: Standing, mark: Mark, deviation: number | null): Standing {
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
