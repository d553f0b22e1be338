import * as z from "zod";
import { revealSeconds, secondsPerQuestion } from "../questions/pace";
import { hasUsual } from "../standard";
import { CATEGORIES } from "../questions/dealing";

export const quizRules = z.object({
  /** Empty for all of them. */
  categories: z.array(z.enum(CATEGORIES)).max(CATEGORIES.length).default([]),
  easy: z.boolean().default(false),
});

export const precisionRules = quizRules.extend({
  damage: z.enum(["percent", "ratio"]).default("percent"),
});

const rounds = z.int().min(1).max(30).default(10);

export const duelRules = quizRules.extend({
  lives: z.int().min(1).max(10).default(5),
  rounds,
  secondsPerQuestion: secondsPerQuestion.default(15),
  revealSeconds: revealSeconds.default(3),
});

export const partyRules = quizRules.extend({
  rounds,
  secondsPerQuestion: secondsPerQuestion.default(20),
  revealSeconds: revealSeconds.default(7),
});

/** The pause at a reveal changes nobody's chances. */
export function standardUnder<Rules extends { revealSeconds: number }>(
  schema: z.ZodType<Rules>,
): (rules: Rules) => boolean {
  return (rules) => hasUsual(rules, schema.parse({}), "revealSeconds");
}

export type QuizRules = z.infer<typeof quizRules>;
export type PrecisionRules = z.infer<typeof precisionRules>;
export type DuelRules = z.infer<typeof duelRules>;
export type PartyRules = z.infer<typeof partyRules>;
