import type { Level } from "../../game";

/** Shots to sink a random fleet, as measured by `npm run bench:fleet`. */
export const AVERAGE_SHOTS: Record<Level, { apart: number; touching: number }> = {
  easy: { apart: 61.7, touching: 59.8 },
  medium: { apart: 52.8, touching: 51.3 },
  hard: { apart: 45.3, touching: 44.9 },
  max: { apart: 38.0, touching: 43.8 },
};

/** Salvos of five to sink a random fleet, from the same benchmark. */
export const AVERAGE_SALVOS: typeof AVERAGE_SHOTS = {
  easy: { apart: 14.1, touching: 13.6 },
  medium: { apart: 12.4, touching: 11.9 },
  hard: { apart: 10.9, touching: 10.7 },
  max: { apart: 9.6, touching: 10.4 },
};
