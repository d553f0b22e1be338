import type { Instant, Level, Seat, Simulated } from "../game";
import type { Random } from "../random";
import { kindOf, type AnswerAction } from "./kinds";
import { deadlineFor, type Round } from "./round";

/** Each level's `Skill`, and how long it usually takes to pick an option. */
const SKILLS: Readonly<Record<Level, { right: number; spread: number; seconds: number }>> = {
  easy: { right: 0.55, spread: 1.6, seconds: 6 },
  medium: { right: 0.7, spread: 0.9, seconds: 5 },
  hard: { right: 0.85, spread: 0.45, seconds: 4 },
  max: { right: 0.95, spread: 0.15, seconds: 2.5 },
};
/** A computer uses at most this share of the time that it is allowed. */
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
  const kind = kindOf(round.question);
  const { seconds, ...skill } = SKILLS[level];
  const at = answerTime(round, seat, 1000 * seconds * kind.slowness, random);
  const isBlind = hindered && random() < 0.5;
  const guess = kind.simulate(round.question, { ...skill, isBlind }, random);
  return { at, action: { type: "answer", ...guess } };
}

/** When a computer answers: after half to one and a half times `usualMs`, or sooner if time is short. */
export function answerTime(round: Round, seat: Seat, usualMs: number, random: Random): Instant {
  const mostMs = Math.min(1.5 * usualMs, LATEST * (deadlineFor(round, seat) - round.askedAt));
  return round.askedAt + Math.round((mostMs * (1 + 2 * random())) / 3);
}
