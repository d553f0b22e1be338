import { LEVELS, type Level } from "../../game";
import type { Budget } from "./analysis";

export const STRENGTHS = ["random", ...LEVELS] as const;
export type Strength = (typeof STRENGTHS)[number];

export type Effort = Budget & { level: Strength };

type LevelSettings = {
  /** The most search steps for one move. */
  steps: number;
  /** The share of moves that are sampled from the priors, with no search. */
  guessRate: number;
  /** How closely a sampled move follows the priors: 0 is uniform, and 1 is in proportion to them. */
  priorExponent: number;
};

const LEVEL_SETTINGS: Readonly<Record<Level, LevelSettings>> = {
  easy: { steps: 0, guessRate: 1, priorExponent: 0.3 },
  medium: { steps: 3, guessRate: 0.6, priorExponent: 0.6 },
  hard: { steps: 25, guessRate: 0.35, priorExponent: 0.9 },
  max: { steps: Infinity, guessRate: 0, priorExponent: 1 },
};

/** Two moments at which every level below `max` uses the same settings. */
const OCCASIONS = {
  // A nearly random first stone varies the games, and stops it alone from deciding a small board.
  opening: { steps: 0, guessRate: 1, priorExponent: 0.2 },
  // Deciding on the swap needs a search only on boards too large for the list of winning openings.
  swap: { steps: 200, guessRate: 0, priorExponent: 1 },
};

export type Occasion = "move" | keyof typeof OCCASIONS;

export function settingsOf(level: Level, occasion: Occasion): LevelSettings {
  return level === "max" || occasion === "move" ? LEVEL_SETTINGS[level] : OCCASIONS[occasion];
}

/** The time for a move. `max` uses it all unless it proves the result; the other levels stop long before. */
export const THINKING_MS = 1000;
