import type { Seat } from "@/lib/games/game";
import type { NumberGuess } from "@/lib/games/questions/number";
import type { Revealed } from "../contract";

/** How many times the truth each end of the line may stand for. */
const REACHES = [1.25, 2, 4, 10, 100];
const WIDEST = 1000;
const WIDEST_IN_A_CROWD = 10;
/** The share of the guesses that the line spans. The rest sit at its ends, so they squeeze no others. */
const IN_REACH = 0.75;
/** Tokens nearer than this share of the line would cover each other. */
const TOKEN_WIDTH = 0.09;
/** Tokens that would overlap are stacked in up to this many rows. */
export const LANES = 3;

type NumberLine = {
  readonly reach: number;
  /** By guess: `at` runs from 0 to 1, with the truth in the middle. */
  readonly pins: readonly { readonly at: number; readonly lane: number }[];
};

/** Places the guesses by ratio, so that half the truth and double it are equally far from the middle. */
export function numberLine(truth: number, guesses: readonly number[]): NumberLine {
  const offsets = guesses.map((guess) => (guess / truth > 0 ? Math.log(guess / truth) : -Infinity));
  const misses = offsets
    .map(Math.abs)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const furthest = misses[Math.ceil(IN_REACH * misses.length) - 1] ?? 0;
  const needed = REACHES.find((each) => Math.log(each) >= furthest) ?? WIDEST;
  const reach = guesses.length > 2 ? Math.min(needed, WIDEST_IN_A_CROWD) : needed;
  return { reach, pins: pinsAt(offsets.map((offset) => offset / Math.log(reach))) };
}

/** "Twice as much" says nothing of a year or a sum with its own margin, nor of zero and below. */
export function isByDifference(truth: number, margin: number | undefined): boolean {
  return margin !== undefined || truth <= 0;
}

/** Places the guesses by difference. The line reaches a round amount each way, at least the margin. */
export function differenceLine(truth: number, guesses: readonly number[], margin = 0): NumberLine {
  const misses = guesses.map((guess) => Math.abs(guess - truth)).sort((a, b) => a - b);
  const furthest = Math.max(margin, misses[Math.ceil(IN_REACH * misses.length) - 1] ?? 0) || 1;
  const power = Math.floor(Math.log10(furthest));
  const rounds = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  const reach = rounds.find((each) => each >= furthest) ?? furthest;
  return { reach, pins: pinsAt(guesses.map((guess) => (guess - truth) / reach)) };
}

/** An offset of -1 is the line's left end, and 1 its right. */
function pinsAt(offsets: readonly number[]): NumberLine["pins"] {
  const pins: { at: number; lane: number }[] = [];
  for (const offset of offsets) {
    const at = Math.min(1, Math.max(0, 0.5 + offset / 2));
    const near = pins.filter((pin) => Math.abs(pin.at - at) < TOKEN_WIDTH);
    const lanes = Array.from({ length: LANES }, (_, lane) => lane);
    const free = lanes.find((lane) => near.every((pin) => pin.lane !== lane));
    pins.push({ at, lane: free ?? near.length % LANES });
  }
  return pins;
}

const NO_GUESS = Number.MAX_VALUE;

/** The ratio of the greater to the lesser of guess and truth, so half and double are equally far. */
function distance({ marks, figures: [truth] }: Revealed<NumberGuess>, seat: Seat): number {
  const { answer, deviation } = marks[seat] ?? {};
  if (!truth || !answer) return NO_GUESS;
  // As the rules have it: within a margin is exact, and a miss of zero counts from 1.
  if (deviation === 0) return 1;
  if (truth.value === 0) return 1 + Math.abs(answer.value);
  const ratio = Math.max(answer.value / truth.value, truth.value / answer.value);
  return ratio > 0 ? Math.min(ratio, Number.MAX_SAFE_INTEGER) : Number.MAX_SAFE_INTEGER;
}

/** All the seats, nearest to the truth first. Those who gave no guess come last. */
export function closestFirst(reveal: Revealed<NumberGuess>): Seat[] {
  return [...reveal.marks.keys()].sort((a, b) => distance(reveal, a) - distance(reveal, b));
}

/** The nearest seat, or several on a tie, or none if nobody guessed. */
export function closestSeats(reveal: Revealed<NumberGuess>): Seat[] {
  const distances = reveal.marks.map((_, seat) => distance(reveal, seat));
  const least = Math.min(...distances);
  return least === NO_GUESS
    ? []
    : [...distances.keys()].filter((seat) => distances[seat] === least);
}
