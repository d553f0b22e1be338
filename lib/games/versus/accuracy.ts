import type { Seat } from "../game";
import type { Answered, DealtQuestion } from "../question";
import type { Round } from "../questions/round";

const TOLERANCE = 5;
/** A guess earns less the further off it is, and nothing from a quarter or four times the truth. */
const WORTHLESS_DOUBLINGS = 2;
/** From a fifth under to a quarter over, a guess counts as right for a streak. */
const CLOSE_DOUBLINGS = 0.322;
const NEAR_MISS = 0.5;
/** Keeps a deviation finite, however small the true value. */
const LARGEST_SHARE = 1e100;

export function toleranceOf(question: DealtQuestion): number {
  if (question.kind !== "number") return TOLERANCE;
  return question.margin === undefined ? (question.tolerance ?? TOLERANCE) : 0;
}

/** Null where the question has no options. */
export function rightOption(question: DealtQuestion): string | null {
  return question.kind === "choice" ? (question.options[question.right]?.id ?? null) : null;
}

export function wrongOptions(question: DealtQuestion): string[] {
  const options = question.kind === "choice" ? question.options : [];
  return options.map(({ id }) => id).filter((id) => id !== rightOption(question));
}

export function chosenOption({ answers }: Round, seat: Seat): string | null {
  const guess = answers[seat]?.guess;
  return guess && "optionId" in guess ? guess.optionId : null;
}

export function choseRight(round: Round, seat: Seat): boolean {
  const chosen = chosenOption(round, seat);
  return chosen !== null && chosen === rightOption(round.question);
}

/** As a percentage of the true value. Null unless the seat guessed a number. */
export function deviationOf(round: Round, seat: Seat): number | null {
  const share = shareOf(round, seat);
  return share === null ? null : tidy(Math.abs(share - 1) * 100);
}

/** How many doublings lie between a guess and the truth, so that half is as far off as double. */
export function doublingsOff(round: Round, seat: Seat): number {
  const share = shareOf(round, seat) ?? 0;
  return share > 0 ? tidy(Math.abs(Math.log2(share))) : Infinity;
}

/** Marks a choice and a number on one scale. The merit is from 0 to 1. */
export function closenessOf(round: Round, seat: Seat): { correct: boolean; merit: number } {
  const off = choseRight(round, seat) ? 0 : doublingsOff(round, seat);
  const merit = Math.max(0, 1 - off / WORTHLESS_DOUBLINGS);
  const kept = meritKept(round, seat);
  return { correct: kept === 1 && off <= CLOSE_DOUBLINGS, merit: kept * merit };
}

/** The share of its points that a guess keeps: less where it is outside a question's own margin. */
export function meritKept(round: Round, seat: Seat): number {
  return toleranceOf(round.question) === 0 && deviationOf(round, seat) !== 0 ? NEAR_MISS : 1;
}

export function answerOf(round: Round, seat: Seat): Answered {
  return { question: round.question, seat, correct: closenessOf(round, seat).correct };
}

/** A guess at zero is measured as one that far above 1 would be. */
function shareOf({ question, answers }: Round, seat: Seat): number | null {
  const guess = answers[seat]?.guess;
  if (!guess || !("value" in guess) || question.kind !== "number") return null;
  const { figure, margin = 0 } = question;
  const miss = Math.abs(guess.value - figure.value);
  if (miss <= margin * (1 + 1e-9)) return 1;
  const share = figure.value === 0 ? 1 + miss : guess.value / figure.value;
  return Math.min(Math.max(share, -LARGEST_SHARE), LARGEST_SHARE);
}

/** Without this, 105 for 100 would be off by a hair more than 5%, and equal misses might differ. */
function tidy(number: number): number {
  return Number(number.toFixed(9));
}
