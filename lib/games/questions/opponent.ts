import type { Instant, Level, Seat, Simulated } from "../game";
import type { DealtQuestion } from "../question";
import { pick, type Random } from "../random";
import { deadlineFor, type Round } from "./round";
import type { AnswerAction, Guess } from "../versus/schemas";

/** How often it is right; by how many doublings it typically misses a number; how long it takes. */
const SKILLS: Readonly<Record<Level, { right: number; spread: number; seconds: number }>> = {
  easy: { right: 0.55, spread: 1.6, seconds: 6 },
  medium: { right: 0.7, spread: 0.9, seconds: 5 },
  hard: { right: 0.85, spread: 0.45, seconds: 4 },
  max: { right: 0.95, spread: 0.15, seconds: 2.5 },
};
/** A number takes longer to type. */
const TYPING = 1.5;
const NEAR_MISSES = 10;
/** It takes at most this share of its time. */
const LATEST = 0.9;

/**
 * A computer that is told the answer, and misses at its level's rate. How long it takes says nothing
 * of what it answers. When `hindered`, it picks blindly half of the time.
 */
export function simulateAnswer(
  round: Round,
  seat: Seat,
  { level, random, hindered = false }: { level: Level; random: Random; hindered?: boolean },
): Simulated<AnswerAction> {
  const { question } = round;
  const usualMs = 1000 * SKILLS[level].seconds * (question.kind === "number" ? TYPING : 1);
  const at = answerTime(round, seat, usualMs, random);
  const isBlind = hindered && random() < 0.5;
  return { at, action: { type: "answer", ...guessAt(question, level, isBlind, random) } };
}

/** From half to one and a half times the usual, or sooner where time is short. */
export function answerTime(round: Round, seat: Seat, usualMs: number, random: Random): Instant {
  const mostMs = Math.min(1.5 * usualMs, LATEST * (deadlineFor(round, seat) - round.askedAt));
  return round.askedAt + Math.round((mostMs * (1 + 2 * random())) / 3);
}

function guessAt(question: DealtQuestion, level: Level, isBlind: boolean, random: Random): Guess {
  const { right, spread } = SKILLS[level];
  if (question.kind === "number") {
    // Three draws add up to nearly a bell curve, here with a standard deviation of 1.
    const luck = 2 * (random() + random() + random() - 1.5);
    const { figure, margin } = question;
    if (margin === undefined && figure.value !== 0) {
      return { value: Number((figure.value * 2 ** (spread * luck)).toPrecision(3)) };
    }
    // A date or a sum is either known or nearly guessed.
    const miss =
      random() < right ? 0 : (margin ?? 0) + Math.ceil(NEAR_MISSES * Math.abs(luck) * spread);
    return { value: figure.value + Math.sign(luck) * miss };
  }
  const isRight = random() < right;
  const options = question.options.filter(
    (_, index) => isBlind || (index === question.right) === isRight,
  );
  return { optionId: pick(options, random).id };
}
