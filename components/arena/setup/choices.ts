import type { LooseRules } from "@/components/catalog/contract";
import { LANES, TOPICS } from "@/lib/games/arena/names";
import type { ArenaRules } from "@/lib/games/arena/rules";
import { gameSettings, type Settings } from "@/store/settings";
import { arenaEntry } from "..";

export const TOPIC_CHOICES = ["any", ...TOPICS] as const;
export const DIFFICULTY_CHOICES = ["rising", "easy", "medium", "hard"] as const;
export const CLOCK_CHOICES = {
  secondsPerQuestion: [10, 15, 20, 30, 45],
  revealSeconds: [3, 5, 7, 10],
  pickSeconds: [15, 30, 60],
};

type Clock = keyof typeof CLOCK_CHOICES;
export type Setup = Pick<ArenaRules, "topics" | "difficulty" | Clock>;

/**
 * Reads the rules that the forms offer. It avoids the schema, to keep zod off the home page and the
 * lobby.
 */
export function readSetup(rules: LooseRules): Setup {
  const topics: unknown[] = Array.isArray(rules.topics) ? rules.topics : [];
  const seconds = (clock: Clock, usual: number): number =>
    CLOCK_CHOICES[clock].find((each) => each === rules[clock]) ?? usual;
  return {
    topics: LANES.map((_, index) => TOPIC_CHOICES.find((each) => each === topics[index]) ?? "any"),
    difficulty: DIFFICULTY_CHOICES.find((each) => each === rules.difficulty) ?? "rising",
    secondsPerQuestion: seconds("secondsPerQuestion", 20),
    revealSeconds: seconds("revealSeconds", 5),
    pickSeconds: seconds("pickSeconds", 30),
  };
}

export function usualSetup(settings: Settings): Setup {
  return readSetup(gameSettings(settings, arenaEntry.id).rules);
}
