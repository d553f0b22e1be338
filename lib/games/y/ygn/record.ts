import type { Outcome } from "../../game";
import type { Play } from "../play";
import { VARIANT_RULES, type Variant } from "../variants";

/** A game as YGN holds it. */
export type GameRecord = {
  /** Blue's name, and Red's. */
  readonly names: readonly [string, string];
  /** `2030.01.31`, with question marks for what is not known. */
  readonly date: string;
  readonly play: Play;
  /** Why the game ended as it did, in words. */
  readonly reason?: string;
};

export const UNKNOWN_NAME = "?";
export const UNKNOWN_DATE = "????.??.??";

export const COLOURS = ["Blue", "Red"] as const;

/** The result as YGN writes it, indexed by the seat that won. */
export const WINS = ["1-0", "0-1"] as const;
export const DRAW = "1/2-1/2";
export const UNFINISHED = "*";

/** A date as YGN writes it, in this device's time zone. */
export function ygnDate(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

export function resultOf(outcome: Outcome | null): string {
  if (!outcome) return UNFINISHED;
  return WINS.find((_, seat) => outcome.winners.includes(seat)) ?? DRAW;
}

/** A number goes before each pair of turns, or before each turn where turns are not all alike. */
export function turnsPerNumber(variant: Variant): number {
  return VARIANT_RULES[variant].turn ? 1 : 2;
}

/** A roll as YGN writes it: the colour that a coin chose, or a die's face. */
export function rollName(variant: Variant, roll: number): string {
  return (variant === "coin" && COLOURS[roll]) || String(roll);
}
