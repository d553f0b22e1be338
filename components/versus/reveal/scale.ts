type Figure = { readonly value: number; readonly text: string };

/** Each bar's share of the longest. Null for years and what is below zero, where a length means nothing. */
export function barShares(figures: readonly Figure[]): number[] | null {
  // Every other figure has a unit.
  const isYear = ({ value, text }: Figure): boolean => text === String(value);
  if (figures.every(isYear) || figures.some(({ value }) => value < 0)) return null;
  const most = Math.max(...figures.map(({ value }) => value));
  return most > 0 ? figures.map(({ value }) => value / most) : null;
}

/** How many times the truth each end of the line may stand for. */
const REACHES = [1.25, 2, 4, 10, 100];
const WIDEST = 1000;
const WIDEST_IN_A_CROWD = 10;
/** The wildest guesses wait at the ends, or they would squeeze all the others together. */
const IN_REACH = 0.75;
/** Counters nearer than this share of the line would cover each other. */
const COUNTER = 0.09;
export const LANES = 3;

export type NumberLine = {
  readonly reach: number;
  /** By guess: `at` runs from 0 to 1, with the truth in the middle. */
  readonly pins: readonly { readonly at: number; readonly lane: number }[];
};

/** By ratio, so that half the truth and double it are equally far from the middle. */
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

/** Its reach is a round amount to either side of the truth, and no less than the margin. */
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
    const near = pins.filter((pin) => Math.abs(pin.at - at) < COUNTER);
    const lanes = Array.from({ length: LANES }, (_, lane) => lane);
    const free = lanes.find((lane) => near.every((pin) => pin.lane !== lane));
    pins.push({ at, lane: free ?? near.length % LANES });
  }
  return pins;
}
