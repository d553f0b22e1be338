import { LEVELS, type Level } from "../../game";
import type { Budget } from "./judgement";

export const STRENGTHS = ["random", ...LEVELS] as const;
export type Strength = (typeof STRENGTHS)[number];

export type Effort = Budget & { level: Strength };

type Habits = {
  /** The most steps of the search that it takes. */
  steps: number;
  /** How often it plays a move that only looks good, with no search at all. */
  hunches: number;
  /** How closely a hunch follows the priors: 0 is not at all, and 1 is in proportion. */
  eye: number;
};

const HABITS: Readonly<Record<Level, Habits>> = {
  easy: { steps: 0, hunches: 1, eye: 0.3 },
  medium: { steps: 3, hunches: 0.6, eye: 0.6 },
  hard: { steps: 25, hunches: 0.35, eye: 0.9 },
  max: { steps: Infinity, hunches: 0, eye: 1 },
};

/** What the levels below `max` all do alike. */
const OCCASIONS = {
  // Games vary more, and a small board is not won by its first stone alone.
  opening: { steps: 0, hunches: 1, eye: 0.2 },
  // Only where the opening table does not reach.
  swap: { steps: 200, hunches: 0, eye: 1 },
};

export type Occasion = "move" | keyof typeof OCCASIONS;

export function habitsOf(level: Level, occasion: Occasion): Habits {
  return level === "max" || occasion === "move" ? HABITS[level] : OCCASIONS[occasion];
}

/** `max` uses it all unless it proves the result. The other levels stop long before. */
export const THINKING_MS = 1000;
