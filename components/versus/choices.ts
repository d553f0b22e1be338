import type { PrecisionRules, QuizRules } from "@/lib/games/versus/rules";
import { CATEGORIES } from "@/lib/games/questions/dealing";
import { gameSettings, type Settings } from "@/store/settings";
import { versusEntry } from ".";

/**
 * The topics in the settings, which every mode starts with. A value that is stored wrong takes its
 * default.
 */
export function chosenTopics(settings: Settings): QuizRules {
  const { categories, easy } = gameSettings(settings, versusEntry.id).rules;
  return {
    categories: CATEGORIES.filter((each) => Array.isArray(categories) && categories.includes(each)),
    easy: easy === true,
  };
}

/**
 * The solo rules in the settings. Damage defaults to `ratio`, as the API's `percent` ends most
 * games in three rounds.
 */
export function chosenSoloRules(settings: Settings): PrecisionRules {
  const { damage } = gameSettings(settings, versusEntry.id).rules;
  return { ...chosenTopics(settings), damage: damage === "percent" ? damage : "ratio" };
}
