import * as z from "zod";

export const rating = z
  .object({
    value: z.int().describe("The Glicko-2 rating."),
    deviation: z.int().describe("How uncertain the rating is."),
    provisional: z.boolean(),
    matches: z.int().describe("How many rated matches the rating comes from."),
  })
  .meta({ id: "Rating" });

const gameStats = z
  .object({
    played: z.int(),
    won: z.int(),
    lost: z.int(),
    drawn: z.int(),
    currentStreak: z.int(),
    bestStreak: z.int(),
  })
  .catchall(z.number());

export const statsReply = z
  .object({
    games: z
      .record(z.string(), gameStats)
      .describe(
        "The statistics of each game. A streak counts matches won, and a game may add figures of its own.",
      ),
    ratings: z
      .record(z.string(), rating)
      .describe("The rating in each game that has been played rated."),
  })
  .meta({ id: "Stats" });

export type GameStats = z.infer<typeof gameStats>;
export type StatsReply = z.infer<typeof statsReply>;
