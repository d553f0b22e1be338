// Pages import only the types of this file, so that its descriptions add nothing to their size.
import * as z from "zod";
import { LEVELS } from "../games/game";
import { DECLINE_REASONS, PERSON_KINDS } from "./events";
import { REACTIONS } from "./reactions";
import { AWAY_AFTER_MS } from "./room";
import { roomRules } from "./rules";

const seat = z.int();
const instant = z.number();

const reaction = z
  .object({
    name: z.enum(REACTIONS).describe("Which of the preset reactions it is."),
    at: instant.describe("When it was sent."),
  })
  .meta({ id: "Reaction" });

const playerView = z
  .object({
    name: z.string().describe("The name that the player chose."),
    kind: z
      .enum([...PERSON_KINDS, "computer"])
      .describe("`computer` is a built-in level, and `bot` is someone's program."),
    id: z
      .string()
      .optional()
      .describe(
        "An account's or a bot's id, which names its profile. It is given only while a rated match is in play.",
      ),
    present: z
      .boolean()
      .describe(`False once the player leaves, or makes no request for ${AWAY_AFTER_MS / 1000} s.`),
    level: z.enum(LEVELS).optional().describe("A computer's level."),
    left: z.boolean().describe("Whether the player left on purpose, and is not merely away."),
    wantsRematch: z.boolean().describe("Whether the player has asked for a rematch."),
    face: z
      .int()
      .optional()
      .describe("In a Party, a number from which the app draws the player's face."),
    reaction: reaction.optional().describe("The last reaction that the player sent."),
  })
  .meta({ id: "SeatedPlayer" });

const challenge = z
  .object({
    name: z.string().describe("The name of the challenged bot."),
    expiresAt: instant.describe("When the challenge is declined, if the bot has not answered."),
    declined: z
      .enum(DECLINE_REASONS)
      .nullable()
      .describe("Why the bot declined, or null while it may still accept."),
  })
  .meta({ id: "SentChallenge" });

const clockView = z
  .object({
    leftMs: z.number().describe("The time left, while the clock stands still."),
    deadline: instant.nullable().describe("When the time runs out, while the clock runs."),
  })
  .meta({ id: "SeatClock" });

const outcome = z
  .object({
    winners: z
      .array(seat)
      .describe("The seats that won. An empty list is a draw, unless the match was aborted."),
    reason: z
      .string()
      .describe(
        "Why the match ended: `resign`, `clock`, `away`, `aborted`, or a reason that the game's view lists.",
      ),
  })
  .meta({ id: "Outcome" });

export const roomView = z
  .object({
    code: z.string().describe("The room's code."),
    game: z.string().describe("The game's id."),
    version: z
      .int()
      .describe(
        "A number that grows with every change, across rematches too, unless the store loses writes. Send it as `since` to wait for a newer view.",
      ),
    phase: z.string().describe("`waiting`, one of the game's own phases, or `finished`."),
    seat: seat.nullable().describe("The viewer's seat, or null for a spectator."),
    host: seat
      .nullable()
      .describe(
        "The seat of whoever has been seated longest, of those present. A bot that did not open the room comes last.",
      ),
    owner: seat
      .nullable()
      .describe(
        "The seat of whoever has been seated longest. While they are away another player is host, and cannot free this seat in the lobby.",
      ),
    players: z
      .array(playerView.nullable())
      .describe(
        "The players by seat, with null for a free seat. In a room of more than 12 seats, free ones at the end are left out. It is empty where there is `crowd`.",
      ),
    crowd: z
      .record(z.string(), playerView)
      .optional()
      .describe(
        "In a Party of more than 12, at its own pace or with no ranking, only the presenter sees everyone. The others get this: by seat, themselves and the `leaders`. Their `toAct`, `clocks` and `outcome` then name only those seats, and `state.standings` and a reveal's `marks` are empty.",
      ),
    presenting: z
      .object({
        remotes: z.int().describe("How many other devices control the room too."),
        isRemote: z.boolean().describe("Whether the viewer is one of those."),
      })
      .optional()
      .describe("Set for a presenter, who runs the room and has no seat."),
    locked: z.boolean().optional().describe("True while the host lets no newcomer in."),
    wasRemoved: z.boolean().optional().describe("True if the host has removed the viewer."),
    wasReplaced: z
      .boolean()
      .optional()
      .describe("True if the presenter has given the viewer's place to another device."),
    removed: z
      .array(
        z.object({
          name: z.string().describe("The player's name."),
          number: z.int().describe("What `readmit` takes."),
        }),
      )
      .optional()
      .describe("For the host or presenter: the players who may not join again."),
    challenge: challenge
      .optional()
      .describe("The challenge to a bot, while a seat is kept for it and after it has declined."),
    minPlayers: z.int().describe("How many players the host needs to start."),
    rules: roomRules
      .loose()
      .meta({ id: "Rules" })
      .describe("The room's rules and the game's, with their defaults filled in."),
    matchId: z
      .string()
      .nullable()
      .describe("The id of the match, its record and its replay, or null while waiting."),
    rated: z
      .boolean()
      .describe(
        "Whether the match is rated or, while waiting, would be between those seated. It turns false if the match ends before everyone has moved.",
      ),
    toAct: z
      .array(seat)
      .describe("The seats that may act now. There are several where play is simultaneous."),
    step: z.string().describe("An opaque name for this seat's turn. Send it back with an action."),
    deadline: instant
      .nullable()
      .describe("When the viewer's own countdown ends, by the clock of `serverNow`."),
    clocks: z
      .array(clockView.nullable())
      .describe(
        "The clocks by seat, with null for a computer, and for everyone in a room with no clock.",
      ),
    claimableAt: instant
      .nullable()
      .describe("From when this seat may `claim` the win over a rival who is away."),
    canAbort: z
      .boolean()
      .describe("Whether this seat may `abort`. It may in a game for two, until both have moved."),
    serverNow: instant.describe("The server's time."),
    outcome: outcome.nullable().describe("How the match ended, or null until it is over."),
    state: z.looseObject({}).nullable(),
    legal: z.array(z.looseObject({ type: z.string() })).optional(),
  })
  .meta({ id: "View" });

export type PlayerView = z.infer<typeof playerView>;
export type ClockView = z.infer<typeof clockView>;
export type RoomView = z.infer<typeof roomView>;
