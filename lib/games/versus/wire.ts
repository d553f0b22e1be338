import * as z from "zod";
import { askedQuestion } from "../questions/kinds";
import { guessedValue } from "../questions/number";
import { reveal } from "./schemas";

export const SOLO_MODES = ["survival", "precision"] as const;
export type SoloMode = (typeof SOLO_MODES)[number];

const id = z.guid().meta({ examples: ["00000000-0000-4000-8000-000000000000"] });

const answering = z.object({
  matchId: id.describe("The id that the game's start gave."),
  questionId: id.describe("The id of the open question."),
});
export const survivalRequest = answering.extend({
  selectedOptionId: id.describe("The id of one of the question's options."),
});
export const precisionRequest = answering.extend({
  userValue: guessedValue.meta({ description: "The guess.", examples: [1969] }),
});

export const startedReply = z
  .object({
    matchId: z.string(),
    sessionId: z.string().describe("The player's id."),
    lives: z.number(),
    question: askedQuestion.describe("The first question."),
  })
  .meta({ id: "SoloStart" });

export const answeredReply = z.object({
  correct: z.boolean(),
  lifeDelta: z.number().describe("The lives gained or lost. A loss may be more than were left."),
  newLives: z.number(),
  score: z.number(),
  streak: z.int(),
  gameOver: z.boolean(),
  nextQuestion: askedQuestion.nullable().describe("The next question, or null at the game's end."),
  reveal,
});
export const survivalReply = answeredReply.extend({
  runScore: z.number().describe("The points of the current streak."),
});
export const precisionReply = answeredReply.extend({
  deviation: z.number(),
  correctValue: z.number(),
});

export const summaryReply = z
  .object({
    mode: z.enum([...SOLO_MODES, "daily"]),
    rules: z.looseObject({}),
    score: z.number(),
    lives: z.number(),
    streak: z.int(),
    bestStreak: z.int(),
    averageDeviation: z.number().nullable(),
    personalBest: z
      .number()
      .nullable()
      .describe(
        "The best score of the player's other games of this mode and rules, in any categories.",
      ),
    gameOver: z.boolean(),
    question: askedQuestion.nullable().describe("The question that awaits its answer."),
    rounds: z.array(reveal).describe("The rounds that were answered."),
  })
  .meta({
    id: "SoloSummary",
    description: "A solo game so far, with all that a client needs to resume it.",
  });

export const dailyReply = z
  .object({
    day: z.string().describe("The day in UTC, such as `2030-01-31`."),
    nextAt: z.number().describe("When the next round opens, and this one's replays with it."),
    matchId: z
      .string()
      .nullable()
      .describe("The caller's attempt, once it has begun. Its summary has the open question."),
    days: z
      .array(z.string())
      .describe(
        "The days on which the caller answered all ten, oldest first. A site with no database knows only today.",
      ),
  })
  .meta({ id: "Daily" });

export const dailyRequest = z.union([survivalRequest, precisionRequest]);

export type SummaryReply = z.infer<typeof summaryReply>;
export type DailyReply = z.infer<typeof dailyReply>;
