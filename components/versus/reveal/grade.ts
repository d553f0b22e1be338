import type { Seat } from "@/lib/games/game";
import type { Reveal } from "@/lib/games/versus/schemas";

export type Mark = Reveal["marks"][number];
export type Grade = "right" | "fair" | "wrong";

/** A number that is off by at most this percentage, and still scores, is no disgrace. */
const FAIR_DEVIATION = 50;

export function gradeOf({ correct, points, deviation }: Mark): Grade {
  if (correct) return "right";
  return points > 0 && deviation !== null && deviation <= FAIR_DEVIATION ? "fair" : "wrong";
}

type Guesses = Pick<Reveal, "marks" | "figures">;

const NO_GUESS = Number.MAX_VALUE;

/** The greater over the lesser, so that half and double are exactly as far. */
function distance({ marks, figures: [truth] }: Guesses, seat: Seat): number {
  const { answer, deviation } = marks[seat] ?? {};
  if (!truth || !answer || !("value" in answer)) return NO_GUESS;
  // As the rules have it: within a margin is exact, and a miss of zero counts from 1.
  if (deviation === 0) return 1;
  if (truth.value === 0) return 1 + Math.abs(answer.value);
  const ratio = Math.max(answer.value / truth.value, truth.value / answer.value);
  return ratio > 0 ? Math.min(ratio, Number.MAX_SAFE_INTEGER) : Number.MAX_SAFE_INTEGER;
}

/** The seats of a number round by ratio to the truth, and last those who gave no guess. */
export function closestFirst(reveal: Guesses): Seat[] {
  return [...reveal.marks.keys()].sort((a, b) => distance(reveal, a) - distance(reveal, b));
}

/** Several on a tie, and none where nobody guessed a number. */
export function closestSeats(reveal: Guesses): Seat[] {
  const distances = reveal.marks.map((_, seat) => distance(reveal, seat));
  const least = Math.min(...distances);
  return least === NO_GUESS
    ? []
    : [...distances.keys()].filter((seat) => distances[seat] === least);
}
