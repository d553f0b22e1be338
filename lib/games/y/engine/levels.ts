import { LEVELS } from "../../game";

export const STRENGTHS = ["random", ...LEVELS] as const;
export type Strength = (typeof STRENGTHS)[number];

type Habits = {
  /** The most batches of playouts that it looks at. */
  steps: number;
  /** How often it plays a move that only looks good, with no search at all. */
  hunches: number;
};

export const HABITS: Readonly<Record<Exclude<Strength, "random">, Habits>> = {
  easy: { steps: 8, hunches: 0.6 },
  medium: { steps: 60, hunches: 0.12 },
  hard: { steps: 1500, hunches: 0 },
  max: { steps: Infinity, hunches: 0 },
};

/** `max` uses it all unless it proves the result. The other levels stop long before. */
export const THINKING_MS = 1000;
