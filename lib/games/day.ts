/* eslint-disable no-restricted-globals -- It reads the calendar, and never the clock. */
import type { Instant } from "./game";

const DAY_MS = 24 * 60 * 60 * 1000;

/** `2030-01-31`. It is UTC's, so that everyone is on the same one. */
export type Day = string;

export function dayOf(instant: Instant): Day {
  return new Date(instant).toISOString().slice(0, 10);
}

/** Days since 1970-01-01, a Thursday. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

/** When the next day begins. */
export function endOf(day: Day): Instant {
  return Date.parse(day) + DAY_MS;
}

/** Days in a row. The current streak lasts while today can still be added to it. */
export function streakOf(days: Iterable<Day>, today: Day): { current: number; best: number } {
  const runs = new Map<number, number>();
  for (const number of [...days].map(dayNumber).sort((a, b) => a - b)) {
    runs.set(number, (runs.get(number - 1) ?? 0) + 1);
  }
  const now = dayNumber(today);
  return { current: runs.get(now) ?? runs.get(now - 1) ?? 0, best: Math.max(0, ...runs.values()) };
}
