import * as z from "zod";
import { LEVELS } from "../games/game";
import { REACTIONS } from "../rooms/reactions";
import { roomView } from "../rooms/view";
import { decimal, EXAMPLE_CODE, name, namedPlayer, waitSeconds } from "./common";
import { MAX_NAME_LENGTH } from "./name";

/** It takes any text, so that a mistyped code is `room-not-found` and not an invalid request. */
const code = z
  .string()
  .min(1)
  .max(64)
  .meta({
    description: "The room's code. Case, spaces and dashes are ignored.",
    examples: [EXAMPLE_CODE],
  });
const key = z
  .string()
  .max(256)
  .optional()
  .meta({
    description:
      "The key in an invitation's link. It lets the caller past the limits on wrong codes. A wrong key is ignored.",
    examples: [""],
  });
const guestName = name
  .optional()
  .describe(
    `A guest's name, of 1 to ${MAX_NAME_LENGTH} visible characters. An account or a bot keeps its own.`,
  );
const requestId = z.string().min(1).max(128);
const level = z.enum(LEVELS);

export const guestRequest = z.object({
  name: name
    .optional()
    .nullable()
    .describe(
      `A guest's name, of 1 to ${MAX_NAME_LENGTH} visible characters. Null removes it, and leaves a number such as Guest 123.`,
    ),
});
export const guestReply = z
  .object({
    token: z
      .string()
      .optional()
      .describe("The guest's bearer token. An account or a bot gets none."),
    player: namedPlayer,
  })
  .meta({ id: "GuestReply" });

/** It is strict, because a misspelt field would silently become a default that the room then keeps. */
export const createRequest = z.strictObject({
  game: z.string().default("fleet"),
  name: guestName,
  rules: z.looseObject({}).default({}),
  computers: z
    .array(level)
    .default([])
    .describe("The levels of the built-in players, who take the last seats."),
  id: requestId
    .optional()
    .describe("Any text. A retry with the same id finds the room that the first request made."),
});
export const joinRequest = z.object({ code, key, name: guestName });
export const quickRequest = z.strictObject({
  game: z.string().meta({ description: "The id of a game for two.", examples: ["y"] }),
  id: requestId.meta({
    description: "Any text. A request with the same id carries on the same search.",
    examples: ["first"],
  }),
});
export const enteredReply = z
  .object({
    code: z.string().describe("The code that names the room in every other request."),
    view: roomView,
    token: z
      .string()
      .optional()
      .describe("A new guest's bearer token, if the request had no identity."),
  })
  .meta({ id: "EnteredReply" });

export const inviteRequest = z.object({ code, key });
export const inviteReply = z.object({ url: z.string() });

export const stateRequest = z.object({
  code,
  key,
  since: decimal
    .pipe(z.int())
    .optional()
    .describe("The last `version` that the caller saw. Without it, the answer comes at once."),
  wait: waitSeconds,
});
export const viewReply = z.object({ view: roomView }).meta({ id: "ViewReply" });
export const stateReply = viewReply
  .extend({
    key: z
      .string()
      .optional()
      .describe("The key of the room's invitation, if the request had no `since`."),
  })
  .meta({ id: "StateReply" });

export const roomRequest = z.object({
  code,
  id: requestId
    .optional()
    .describe(
      "Any text, new for each request. A retry with the same id changes nothing, and succeeds.",
    ),
});
export const moveRequest = roomRequest.extend({
  step: z
    .string()
    .max(128)
    .optional()
    .describe(
      "The view's `step`. Once that turn has passed the request is `too-late`, so it cannot land on a later turn.",
    ),
});
export const actRequest = moveRequest.extend({
  action: z
    .looseObject({ type: z.string() })
    .meta({ id: "Action" })
    .describe("An action of the room's game, or `resign`, `abort` or `claim`."),
});
export const hostRequest = moveRequest.extend({
  action: z.looseObject({ type: z.string() }).meta({
    description:
      "Its `type` is `pause`, `resume`, `skip`, `end`, `show-leaders`, `add-time` with `seconds`, or `accept` with a `questionId` and the `text` that someone typed.",
    examples: [{ type: "pause" }],
  }),
});
export const lockRequest = roomRequest.extend({
  locked: z.boolean().default(true).describe("False lets newcomers in again."),
});
export const readmitRequest = roomRequest.extend({
  number: z.int().meta({ description: "From the view's `removed`.", examples: [1] }),
});
export const changeSeatRequest = roomRequest.extend({
  seat: z
    .int()
    .min(0)
    .meta({ description: "The seat's number, from 0.", examples: [1] }),
});
export const renameRequest = changeSeatRequest.extend({
  name: name.meta({ description: "The player's new name.", examples: ["Ana B."] }),
});
export const assignRequest = changeSeatRequest.extend({
  to: z.union([z.int().min(0), z.literal("presenter")]).meta({
    description: "The seat whose place they take, or `presenter`.",
    examples: ["presenter"],
  }),
});
export const seatRequest = changeSeatRequest.extend({
  computer: level
    .nullable()
    .default(null)
    .describe("The computer's level, or null to free the seat."),
});
export const fillRequest = roomRequest.extend({
  computer: level.default("medium").describe("The computers' level."),
});
export const reactRequest = roomRequest.extend({ reaction: z.enum(REACTIONS) });

export const roomSummary = roomView
  .pick({
    code: true,
    game: true,
    phase: true,
    seat: true,
    players: true,
    crowd: true,
    presenting: true,
    rules: true,
    challenge: true,
    toAct: true,
  })
  .extend({ updatedAt: z.number() });
export const myRoomsReply = z.object({ rooms: z.array(roomSummary) });

export type GuestReply = z.infer<typeof guestReply>;
export type EnteredReply = z.infer<typeof enteredReply>;
export type ViewReply = z.infer<typeof viewReply>;
export type RoomSummary = z.infer<typeof roomSummary>;
