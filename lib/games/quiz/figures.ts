import { totalOf, type Figures, type Seat } from "../game";
import type { Quiz } from "./quiz";
import { averageDeviation } from "./standings";

/** What is recorded of a seat's match. */
export function figuresOf({ standings }: Quiz, seat: Seat): Figures {
  const { score = 0, bestStreak = 0, guesses = 0, deviations = 0 } = standings[seat] ?? {};
  return { score, bestStreak, guesses, deviations };
}

export function careerOf(matches: readonly Figures[]): Figures {
  const best = (name: string): number =>
    matches.reduce((most, match) => Math.max(most, match[name] ?? 0), 0);
  const average = averageDeviation({
    guesses: totalOf(matches, "guesses"),
    deviations: totalOf(matches, "deviations"),
  });
  return {
    bestScore: best("score"),
    bestAnswerStreak: best("bestStreak"),
    ...(average !== null && { averageDeviation: average }),
  };
}
