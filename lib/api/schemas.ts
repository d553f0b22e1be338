import * as z from "zod";
import { LEVELS } from "../games/game";
import { PERSON_KINDS } from "../rooms/events";
import { REACTIONS } from "../rooms/reactions";
import { roomView } from "../rooms/view";
import { MAX_NAME_LENGTH, readName } from "./name";

export const MAX_WAIT_SECONDS = 25;

export const name = z.string().transform((typed, context) => {
  const read = readName(typed);
  if (read !== null) return read;
  context.addIssue(`Expected 1 to ${MAX_NAME_LENGTH} visible characters`);
  return z.NEVER;
});

/** Any text: one that is not a code names no room, and is `room-not-found`. */
const code = z.string().min(1).max(64);
/** From an invitation's link. Any text: one that is not a key is ignored. */
const key = z.string().max(256).optional();
const requestId = z.string().min(1).max(128);
export const decimal = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/, "Expected a number")
  .transform(Number);

export const waitSeconds = decimal.pipe(z.number().min(0).max(MAX_WAIT_SECONDS)).default(0);

export const guestRequest = z.object({ name: name.optional() });
export const player = z.object({ id: z.string(), name: z.string(), kind: z.enum(PERSON_KINDS) });
/** An account or a bot gets no token here, and keeps its name. */
export const guestReply = z.object({
  token: z.string().optional(),
  player: player.omit({ kind: true }),
});

/** Strict, because a misspelt field would silently become a default that the room then keeps. */
export const createRequest = z.strictObject({
  game: z.string().default("fleet"),
  name: name.optional(),
  rules: z.looseObject({}).default({}),
  computers: z.array(z.enum(LEVELS)).default([]),
  id: requestId.optional(),
});
export const joinRequest = z.object({ code, key, name: name.optional() });
/** The same `id` carries on the same search. */
export const quickRequest = z.strictObject({ game: z.string(), id: requestId });
export const enteredReply = z.object({
  code: z.string(),
  view: roomView,
  token: z.string().optional(),
});

export const stateRequest = z.object({
  code,
  key,
  since: decimal.pipe(z.int()).optional(),
  wait: waitSeconds,
});

export const roomRequest = z.object({ code, id: requestId.optional() });
export const moveRequest = roomRequest.extend({ step: z.string().max(128).optional() });
export const actRequest = moveRequest.extend({ action: z.looseObject({ type: z.string() }) });
export const changeSeatRequest = roomRequest.extend({ seat: z.int().min(0) });
export const seatRequest = changeSeatRequest
  .extend({
    computer: z.enum(LEVELS).nullable().default(null),
  })
  .strict();
export const fillRequest = roomRequest
  .extend({ computer: z.enum(LEVELS).default("medium") })
  .strict();
export const reactRequest = roomRequest.extend({ reaction: z.enum(REACTIONS) });
export const viewReply = z.object({ view: roomView });
export const stateReply = viewReply.extend({ key: z.string().optional() });

const roomSummary = roomView
  .pick({
    code: true,
    game: true,
    phase: true,
    seat: true,
    players: true,
    challenge: true,
    toAct: true,
  })
  .extend({ updatedAt: z.number() });
export const myRoomsReply = z.object({ rooms: z.array(roomSummary) });

export const inviteRequest = z.object({ code, key });
export const inviteReply = z.object({ url: z.string() });

const readiness = z.enum(["ready", "not-configured", "unreachable"]);
export const healthReply = z.object({
  status: z.enum(["ok", "solo-only", "degraded"]),
  solo: z.literal("ready"),
  multiplayer: readiness,
  database: readiness,
  roundTripMs: z.number().nullable(),
  version: z.string(),
  /** Says what is wrong, and for the operator which settings mend it. */
  message: z.string().optional(),
  /** Each setting that the site lacks, and what follows from that. */
  missing: z.array(z.object({ setting: z.string(), effect: z.string() })).optional(),
});

export type GuestReply = z.infer<typeof guestReply>;
export type CreateRequest = z.input<typeof createRequest>;
export type EnteredReply = z.infer<typeof enteredReply>;
export type ViewReply = z.infer<typeof viewReply>;
export type StateReply = z.infer<typeof stateReply>;
export type RoomSummary = z.infer<typeof roomSummary>;
export type MyRoomsReply = z.infer<typeof myRoomsReply>;
export type InviteReply = z.infer<typeof inviteReply>;
export type Readiness = z.infer<typeof readiness>;
export type HealthReply = z.infer<typeof healthReply>;
