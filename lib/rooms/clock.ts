import type { Instant } from "../games/game";
import type { ClockRule } from "./rules";

/** One seat's clock. It runs from `since`, and stands still while that is null. */
export type Clock = {
  readonly leftMs: number;
  readonly since: Instant | null;
  /** Setting up has a time of its own, and neither spends nor earns any. */
  readonly preparing: boolean;
};

export function newClock(rule: ClockRule | null): Clock {
  return { leftMs: (rule?.seconds ?? 0) * 1000, since: null, preparing: false };
}

export function startClock(clock: Clock, at: Instant, preparing: boolean): Clock {
  return clock.since === null ? { ...clock, since: at, preparing } : clock;
}

export function stopClock(
  clock: Clock,
  rule: ClockRule | null,
  at: Instant,
  moved: boolean,
): Clock {
  if (clock.since === null) return clock;
  if (rule?.type !== "total" || clock.preparing) return { ...clock, since: null };
  const earned = moved ? rule.incrementSeconds * 1000 : 0;
  return { ...clock, since: null, leftMs: Math.max(0, clock.leftMs - (at - clock.since)) + earned };
}

export function flagFallsAt(clock: Clock, rule: ClockRule | null): Instant | null {
  if (rule === null || clock.since === null) return null;
  return clock.since + (clock.preparing ? rule.setupSeconds * 1000 : clock.leftMs);
}
