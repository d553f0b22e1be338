import * as z from "zod";
import { revealSeconds, secondsPerQuestion } from "../questions/pace";
import { hasUsual } from "../standard";
import { CATEGORIES, roundsFor } from "../questions/dealing";

export const quizRules = z.object({
  categories: z
    .array(z.enum(CATEGORIES))
    .max(CATEGORIES.length)
    .default([])
    .describe("What the questions are about. An empty list means every category."),
  easy: z.boolean().default(false).describe("Asks questions for children."),
});

export const precisionRules = quizRules.extend({
  damage: z
    .enum(["percent", "ratio"])
    .default("percent")
    .describe(
      "What a miss costs, from 1 to 25 lives: its deviation in percent, or 10 for each doubling.",
    ),
});

export const MOST_ROUNDS = 30;

export const rounds = z
  .int()
  .min(1)
  .max(MOST_ROUNDS)
  .default(roundsFor())
  .describe("The most questions that are asked. With a pack that has fewer, the default is those.");

export const duelRules = quizRules.extend({
  lives: z.int().min(1).max(10).default(5).describe("The lives that each player starts with."),
  rounds,
  secondsPerQuestion: secondsPerQuestion.default(15),
  revealSeconds: revealSeconds.default(3),
});

/** Gives a game's `isStandard`: the default rules with any pause, which changes nobody's chances. */
export function standardUnder<Rules extends { revealSeconds: number }>(
  schema: z.ZodType<Rules>,
): (rules: Rules) => boolean {
  return (rules) => hasUsual(rules, schema.parse({}), "revealSeconds");
}

export type QuizRules = z.infer<typeof quizRules>;
export type PrecisionRules = z.infer<typeof precisionRules>;
export type DuelRules = z.infer<typeof duelRules>;
