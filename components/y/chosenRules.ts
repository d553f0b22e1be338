import { yRules, type YRules } from "@/lib/games/y/schemas";

/** One wrong rule in storage puts all of them back to their defaults, as it does in the game. */
export function chosenRules(stored: object): YRules {
  return yRules.catch(() => yRules.parse({})).parse(stored);
}
