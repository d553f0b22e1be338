import type { Instant } from "../game";

/** A game with no clock leaves its times out. */
export type Pace = { secondsPerQuestion?: number; revealSeconds?: number };

export function questionMs({ secondsPerQuestion = Infinity }: Pace): number {
  return Math.round(secondsPerQuestion * 1000);
}

export function revealMs({ revealSeconds = 0 }: Pace): number {
  return Math.round(revealSeconds * 1000);
}

/** A timer that never runs out is none. */
export function finite(instant: Instant): Instant | null {
  return instant === Infinity ? null : instant;
}
