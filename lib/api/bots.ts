import * as z from "zod";
import { LEVELS } from "../games/game";
import { DECLINE_REASONS } from "../rooms/events";
import { roomView } from "../rooms/view";
import { accountOrBotName, namedPlayer, player, waitSeconds } from "./common";
import { statsReply } from "./records";
import { createRequest, roomRequest } from "./rooms";

export const botRequest = z.object({ name: accountOrBotName });
export const botTokenReply = z
  .object({
    bot: namedPlayer,
    token: z.string().describe("The bot's bearer token. No other reply holds it."),
  })
  .meta({ id: "BotToken" });

const bot = namedPlayer.extend({
  ratings: statsReply.shape.ratings,
  games: z.array(z.string()).describe("The games that the bot last said it plays."),
});

export const ownBot = bot
  .extend({
    createdAt: z.number(),
    online: z.boolean(),
    token: z
      .object({ issuedAt: z.number(), usedAt: z.number().nullable() })
      .nullable()
      .describe(
        "The token's dates, or null once it is revoked. `usedAt` is right to within a minute.",
      ),
  })
  .meta({ id: "OwnBot" });
export const ownBotsReply = z.object({ bots: z.array(ownBot), max: z.int() });

const onlineBot = bot.extend({ owner: namedPlayer }).meta({ id: "OnlineBot" });
export const onlineBotsReply = z.object({ bots: z.array(onlineBot) });

export const challengeRequest = createRequest.extend({
  game: z.string(),
  bot: z.union([z.enum(LEVELS), z.string().regex(/^[\w-]{1,64}$/)]).meta({
    description: "A bot's id, or a built-in level. A level takes every other seat.",
    examples: ["easy"],
  }),
});
export const declineRequest = roomRequest.extend({
  reason: z
    .enum(DECLINE_REASONS)
    .exclude(["no-answer"])
    .default("declined")
    .describe("The reason that the challenger is shown."),
});

export const eventsRequest = z.object({
  wait: waitSeconds,
  since: z
    .string()
    .max(64)
    .optional()
    .describe("The last reply's `cursor`. With it, what that reply told does not end the wait."),
  games: z
    .string()
    .max(400)
    .optional()
    .describe(
      "The games that people are offered against this bot, separated by commas. By default, all of them.",
    ),
});

const challenge = roomView
  .pick({ code: true, game: true, rules: true, rated: true })
  .extend({
    challenger: player.pick({ name: true, kind: true }).describe("Who made the challenge."),
    rematch: z.boolean().describe("Whether it offers a rematch, in a room where the bot sits."),
    expiresAt: z
      .number()
      .nullable()
      .describe(
        "When the challenge runs out. Null for a rematch, which stands while its maker is there.",
      ),
  })
  .meta({ id: "Challenge" });

export const eventsReply = z
  .object({
    challenges: z.array(challenge).describe("The challenges to accept or decline."),
    turns: z.array(roomView).describe("The rooms where the bot must act now."),
    ended: z
      .array(roomView)
      .describe(
        "The matches that have just ended, and the bot's own challenges that were declined. Each is told at most once.",
      ),
    cursor: z.string().describe("The next request's `since`."),
  })
  .meta({ id: "BotEvents" });

export type BotTokenReply = z.infer<typeof botTokenReply>;
export type OwnBot = z.infer<typeof ownBot>;
export type OnlineBot = z.infer<typeof onlineBot>;
export type EventsReply = z.infer<typeof eventsReply>;
