import type { QuestionRequest } from "../games/questions/dealing";
import type { Random } from "../games/random";
import type { Fact } from "./bank";
import { byFame } from "./draw";

type Closeness = Pick<QuestionRequest, "easy" | "streak">;

/** Two values in this ratio are one step apart, unless the measure sets its own step. */
const STEP_RATIO = 1.15;
const EASY_STEPS = 3;
/** The streak at which pairs are as close as they get. */
const TOP_STREAK = 10;

/** Two facts that differ clearly, or null where no two of these do. */
export function drawPair(
  facts: readonly Fact[],
  step: number | undefined,
  closeness: Closeness,
  random: Random,
): [Fact, Fact] | null {
  const least = closeness.easy ? EASY_STEPS : 1;
  for (const first of byFame(facts, random)) {
    const apart = facts
      .map((fact) => ({ fact, steps: stepsBetween(first.value, fact.value, step) }))
      .filter(({ steps }) => steps >= least);
    // Better known tends to mean bigger, so a thing is paired with an equally famous one if
    // possible.
    const peers = apart.filter(({ fact }) => fact.fame === first.fame);
    const nearestFirst = (peers.length > 0 ? peers : apart).sort((a, b) => a.steps - b.steps);
    const second = nearestFirst[Math.floor(reach(closeness, random) * nearestFirst.length)];
    if (second) return [first, second.fact];
  }
  return null;
}

export function stepsBetween(a: number, b: number, step: number | undefined): number {
  return Math.abs(step ? (a - b) / step : Math.log(a / b) / Math.log(STEP_RATIO));
}

/**
 * How far down the list of partners to look, from 0 to 1. Going by rank suits every measure alike,
 * whether its values span a factor of two or of a million.
 */
function reach({ easy, streak }: Closeness, random: Random): number {
  const slack = 1 - Math.min(streak, TOP_STREAK) / TOP_STREAK;
  if (easy) return 0.3 + 0.3 * slack + 0.4 * random();
  return 0.35 * slack + (0.15 + 0.4 * slack) * random();
}
