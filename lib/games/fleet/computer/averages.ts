import type { Level } from "../../game";

/** Shots to sink a random fleet, as measured by `npm run bench:fleet`. */
export const AVERAGE_SHOTS: Record<Level, { apart: number; touching: number }> = {
  easy: { apart: 61.2, touching: 61.2 },
  medium: { apart: 52.8, touching: 52.8 },
  hard: { apart: 45.0, touching: 45.0 },
  max: { apart: 38.5, touching: 44.3 },
};
