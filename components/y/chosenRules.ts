import { yRules, type YRules } from "@/lib/games/y/schemas";

/** Reads stored rules. If one is wrong, all take their defaults, as they do in the game. */
export function chosenRules(stored: object): YRules {
  return yRules.catch(() => yRules.parse({})).parse(stored);
}
