import * as z from "zod";
import type { Instant } from "../game";

export const secondsPerQuestion = z
  .number()
  .min(5)
  .max(60)
  .describe(
    "The time to answer, unless a question has its own. A round closes sooner once everyone has answered.",
  );
export const revealSeconds = z
  .number()
  .min(0)
  .max(10)
  .describe("The pause after a round. With 0 there is no `reveal` phase.");

/** The rules that time a game of questions. A game with no clock has neither. */
export type Pace = { secondsPerQuestion?: number | null; revealSeconds?: number };

/** The time to answer. A question's own time counts only in a game that has a clock. */
export function questionMs(
  { secondsPerQuestion }: Pace,
  { seconds }: { seconds?: number },
): number {
  return secondsPerQuestion ? Math.round((seconds ?? secondsPerQuestion) * 1000) : Infinity;
}

export function revealMs({ revealSeconds = 0 }: Pace): number {
  return Math.round(revealSeconds * 1000);
}

/** The instant, or null for Infinity, which is how these games say that no timer is running. */
export function finite(instant: Instant): Instant | null {
  return instant === Infinity ? null : instant;
}
