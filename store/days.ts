import type { Day } from "@/lib/games/day";

/** The days in a stored list, once each and oldest first. */
export function readDays(stored: unknown): Day[] {
  const days = Array.isArray(stored) ? stored.filter(isDay) : [];
  return [...new Set(days)].sort();
}

export function isDay(stored: unknown): stored is Day {
  return typeof stored === "string" && /^\d{4}-\d\d-\d\d$/.test(stored) && Date.parse(stored) >= 0;
}
