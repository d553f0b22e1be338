import type { Level } from "../../game";

/** Shots to sink a random fleet, as measured by `npm run bench:fleet`. */
export const AVERAGE_SHOTS: Record<Level, { apart: number; touching: number }> = {
  easy: { apart: 61.7, touching: 59.8 },
  medium: { apart: 52.8, touching: 51.3 },
  hard: { apart: 45.3, touching: 44.9 },
  max: { apart: 38.0, touching: 43.8 },
};
