import * as z from "zod";
import { LEVELS } from "../games/game";
import { RESULTS } from "../rooms/career";
import { PERSON_KINDS } from "../rooms/events";
import { roomView } from "../rooms/view";
import { decimal, namedPlayer, player } from "./common";

const rating = z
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

const result = z.enum(RESULTS);

/** Names the last entry of a page, by its time and its id. */
const cursor = z
  .string()
  .regex(/^\d{1,15}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, "Expected a page's `next`")
  .transform((text) => ({ at: parseInt(text), id: text.slice(text.indexOf("_") + 1) }));

export const pageRequest = z.object({
  after: cursor.optional().describe("The previous page's `next`."),
  limit: decimal.pipe(z.int().min(1).max(100)).default(20).describe("The most entries in a page."),
});
export const page = z.object({
  next: z
    .string()
    .nullable()
    .describe("The next page's `after`, or null on the last page. The newest entries come first."),
});

const participant = z
  .object({
    name: z
      .string()
      .nullable()
      .describe(
        "Null for a computer, a deleted account or bot, the second person at one device, and in a pack's match that is not the caller's.",
      ),
    kind: z.enum([...PERSON_KINDS, "computer"]),
    level: z.enum(LEVELS).optional(),
    id: z.string().optional().describe("An account's or a bot's id, which names its profile."),
    result,
    rating: z
      .object({ value: z.int(), change: z.int(), provisional: z.boolean() })
      .optional()
      .describe("The player's rating after the match, if it was rated."),
  })
  .meta({ id: "Participant" });

export const matchSummary = z
  .object({
    id: z.string(),
    game: z.string(),
    reason: z.string().describe("Why the match ended."),
    startedAt: z.number(),
    endedAt: z.number(),
    rated: z.boolean(),
    uploaded: z.boolean().describe("Whether it was played on a device, and not in a room."),
    hasReport: z
      .literal(true)
      .optional()
      .describe(
        "A lesson, homework or a crowd. It has a report and each player's own answers, and no replay.",
      ),
    players: z
      .array(participant)
      .describe(
        "The players, by seat. With `hasReport` there are none, or in a history only the caller.",
      ),
  })
  .meta({ id: "Match" });

export const historyEntry = matchSummary
  .extend({
    seat: z.int(),
    counted: z
      .boolean()
      .describe(
        "Whether the match counts in statistics. It does not if one person had two seats, the player was asked nothing, or the ranking was hidden.",
      ),
    figures: z
      .record(z.string(), z.number())
      .describe("The game's own numbers for this seat, such as `score`."),
  })
  .meta({ id: "OwnMatch" });

export const historyRequest = pageRequest.extend({
  game: z
    .string()
    .regex(/^[a-z-]{1,32}$/)
    .optional()
    .describe("Lists only the matches of this game."),
  result: result.optional().describe("Lists only the matches with this result."),
  rated: z.stringbool().optional().describe("Lists only rated matches, or only the others."),
});
export const historyReply = page.extend({ matches: z.array(historyEntry) });

export const profileReply = statsReply.extend({
  player: player.extend({
    since: z.number().nullable(),
    owner: namedPlayer.optional().describe("The account that owns a bot."),
  }),
  charts: z
    .record(z.string(), z.array(z.object({ at: z.number(), rating: z.int() })))
    .describe("By game, the rating after each of the last rated matches, oldest first."),
});

export const replayRequest = z.object({
  from: decimal
    .pipe(z.int().min(0))
    .optional()
    .describe("Asks for a part of up to 4 MB, from this frame on. The first frame is 0."),
});
export const replayReply = z
  .object({
    match: matchSummary,
    seat: z.int().nullable().describe("The caller's seat, or null if they did not play."),
    frames: z
      .array(roomView)
      .describe(
        "A spectator's view after each step, with every secret shown. A frame's time is its `serverNow`.",
      ),
    next: z
      .int()
      .nullable()
      .optional()
      .describe("With `from`: the next part's `from`, or null on the last part."),
  })
  .meta({ id: "Replay" });

export const uploadRequest = z.object({
  log: z.array(z.unknown()).describe("The match's events, as the app keeps them."),
});
export const uploadReply = z.object({ matchId: z.string() });

const PERIODS = ["all-time", "weekly"] as const;
export const leaderboardRequest = z.object({
  period: z.enum(PERIODS).default("all-time").describe("Ranks all time, or only this week."),
});

const standing = z
  .object({
    rank: z.int(),
    player: namedPlayer,
    value: z.int().describe("A rating or a score, as the board's `kind` says."),
    provisional: rating.shape.provisional.optional(),
  })
  .meta({ id: "Ranking" });
const board = z
  .object({
    id: z.string(),
    game: z.string(),
    kind: z.enum(["rating", "score"]),
    levels: z
      .array(z.object({ level: z.enum(LEVELS), value: z.int() }))
      .optional()
      .describe("On a ladder of bots: the built-in levels, at ratings that never change."),
  })
  .meta({ id: "Board" });

export const boardsReply = z.object({ boards: z.array(board) });
export const leaderboardReply = z
  .object({
    board,
    since: z.number().nullable().describe("When the week began, on a weekly board."),
    top: z.array(standing),
    mine: standing.nullable().describe("The caller's own place, even if it is below the top."),
  })
  .meta({ id: "Leaderboard" });

export type GameStats = z.infer<typeof gameStats>;
export type StatsReply = z.infer<typeof statsReply>;
export type Cursor = z.infer<typeof cursor>;
export type PageRequest = z.infer<typeof pageRequest>;
export type Participant = z.infer<typeof participant>;
export type MatchSummary = z.infer<typeof matchSummary>;
export type HistoryEntry = z.infer<typeof historyEntry>;
export type HistoryRequest = z.infer<typeof historyRequest>;
export type ProfileReply = z.infer<typeof profileReply>;
export type ReplayReply = z.infer<typeof replayReply>;
export type Period = (typeof PERIODS)[number];
export type Standing = z.infer<typeof standing>;
export type Board = z.infer<typeof board>;
export type LeaderboardReply = z.infer<typeof leaderboardReply>;
