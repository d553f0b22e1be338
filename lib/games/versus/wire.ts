import * as z from "zod";
import { askedQuestion } from "../asked";
import { guessedValue } from "../question";
import { reveal } from "./schemas";

export const SOLO_MODES = ["survival", "precision"] as const;
export type SoloMode = (typeof SOLO_MODES)[number];

const answering = z.object({ matchId: z.guid(), questionId: z.guid() });
export const survivalRequest = answering.extend({ selectedOptionId: z.guid() });
export const precisionRequest = answering.extend({ userValue: guessedValue });

export const startedReply = z.object({
  matchId: z.string(),
  /** The player's id. */
  sessionId: z.string(),
  lives: z.number(),
  question: askedQuestion,
});

export const answeredReply = z.object({
  correct: z.boolean(),
  lifeDelta: z.number(),
  newLives: z.number(),
  score: z.number(),
  streak: z.int(),
  gameOver: z.boolean(),
  nextQuestion: askedQuestion.nullable(),
  reveal,
});
export const survivalReply = answeredReply.extend({ runScore: z.number() });
export const precisionReply = answeredReply.extend({
  deviation: z.number(),
  correctValue: z.number(),
});

/** It holds all that a client needs to resume a game, too. */
export const summaryReply = z.object({
  mode: z.enum([...SOLO_MODES, "daily"]),
  rules: z.looseObject({}),
  score: z.number(),
  lives: z.number(),
  streak: z.int(),
  bestStreak: z.int(),
  averageDeviation: z.number().nullable(),
  /** The best score of the player's other games of this mode and rules, in any categories. */
  personalBest: z.number().nullable(),
  gameOver: z.boolean(),
  /** The one that awaits its answer. */
  question: askedQuestion.nullable(),
  rounds: z.array(reveal),
});

export const dailyReply = z.object({
  /** UTC's: `2030-01-31`. */
  day: z.string(),
  /** When the next round opens, and this one's replays with it. */
  nextAt: z.number(),
  /** The caller's attempt, once it has begun. Its summary has the rest. */
  matchId: z.string().nullable(),
  /** The days on which the caller answered all ten, oldest first. Without a database, only today. */
  days: z.array(z.string()),
});

export const dailyRequest = z.union([survivalRequest, precisionRequest]);

export type StartedReply = z.infer<typeof startedReply>;
export type SurvivalReply = z.infer<typeof survivalReply>;
export type SummaryReply = z.infer<typeof summaryReply>;
export type DailyReply = z.infer<typeof dailyReply>;
