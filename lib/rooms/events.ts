import * as z from "zod";
import { FORFEITS, LEVELS } from "../games/game";
import { REACTIONS } from "./reactions";

/** Raised, with a migration, whenever a stored log would no longer replay the same. */
export const LOG_FORMAT = 1;

export const PERSON_KINDS = ["guest", "account", "bot"] as const;

/** Why a bot turns a challenge down: none given, the game, its rules or its clock, or not now. */
export const DECLINE_REASONS = [
  "declined",
  "game",
  "rules",
  "clock",
  "later",
  "no-answer",
] as const;

const person = z.object({
  kind: z.enum(PERSON_KINDS),
  id: z.string(),
  /** For a bot, the id of the account that owns it. */
  owner: z.string().optional(),
});
const level = z.enum(LEVELS);
const computer = z.object({ kind: z.literal("computer"), level });
const player = z.union([person, computer]);
const seat = z.int().min(0);
const rules = z.record(z.string(), z.unknown());
const stamp = z.object({ id: z.string(), at: z.number() });

export const roomEvent = z.discriminatedUnion("type", [
  stamp.extend({
    type: z.literal("opened"),
    format: z.literal(LOG_FORMAT),
    game: z.string(),
    rules,
    host: person,
    computers: z.array(level),
    /** A bot that a seat is kept for. */
    challenged: person.optional(),
  }),
  stamp.extend({ type: z.literal("declined"), reason: z.enum(DECLINE_REASONS) }),
  /** A seat changes hands, or is freed. */
  stamp.extend({ type: z.literal("seated"), seat, player: player.nullable() }),
  /** A latecomer joins the match in play, in the seat after its last. */
  stamp.extend({ type: z.literal("arrived"), seat, player: person }),
  stamp.extend({ type: z.literal("locked"), isLocked: z.boolean() }),
  /** The host has removed this player, who cannot join again. It resigns a match in play. */
  stamp.extend({ type: z.literal("removed"), seat }),
  /** The player who was removed by the event of that number may join again. */
  stamp.extend({ type: z.literal("readmitted"), number: z.int() }),
  /** The person in `seat` gives it up, and takes the place of another, or becomes a presenter too. */
  stamp.extend({ type: z.literal("assigned"), seat, to: z.union([seat, z.literal("presenter")]) }),
  /** Only the room's creator is a presenter from here on. */
  stamp.extend({ type: z.literal("unpaired") }),
  /** Computers take several seats at once. */
  stamp.extend({ type: z.literal("filled"), seats: z.array(seat), level }),
  /** Players change seats: seat `i` goes to whoever had seat `order[i]`. */
  stamp.extend({ type: z.literal("rearranged"), order: z.array(seat) }),
  /** Holds all that a match begins with, so its part of the log replays without the rest. */
  stamp.extend({
    type: z.literal("started"),
    matchId: z.string(),
    seed: z.string().regex(/^[0-9a-f]{32}$/),
    first: seat,
    rules,
    players: z.array(player),
    rated: z.boolean().optional(),
    presenter: person.optional(),
  }),
  stamp.extend({ type: z.literal("acted"), seat, action: z.looseObject({ type: z.string() }) }),
  /** The host has done one of the things that the game lets a host do. */
  stamp.extend({ type: z.literal("hosted"), action: z.looseObject({ type: z.string() }) }),
  stamp.extend({ type: z.literal("forfeited"), seat, reason: z.enum(FORFEITS) }),
  /** A person has given up a match that a computer plays on in their place. */
  stamp.extend({ type: z.literal("handed-over"), seat, level }),
  /** The game's earliest timer ran out. */
  stamp.extend({ type: z.literal("expired") }),
  /** A player has called off a match for two before both had moved. It counts for nothing. */
  stamp.extend({ type: z.literal("aborted"), seat }),
  /** The game stops waiting for these players, who are away, since everyone else has acted. */
  stamp.extend({ type: z.literal("skipped"), seats: z.array(seat) }),
  /** The site could take no move for `ms`, up to `until`. Every countdown gets that time back. */
  stamp.extend({ type: z.literal("resumed"), ms: z.number(), until: z.number() }),
  /** The game parses the question. It is null if the dealer had none that the game wanted. */
  stamp.extend({ type: z.literal("dealt"), question: z.looseObject({}).nullable() }),
  stamp.extend({ type: z.literal("away"), seat, since: z.number() }),
  stamp.extend({ type: z.literal("back"), seat }),
  /**
   * A player leaves after the start. It resigns a match in play, and their seat stays taken until
   * the host frees it.
   */
  stamp.extend({ type: z.literal("left"), seat }),
  stamp.extend({ type: z.literal("rematch-asked"), seat }),
  /**
   * The guest in that seat has come back as an account; earlier events still name the guest. With
   * the same player as before, it says that their name has changed.
   */
  stamp.extend({ type: z.literal("signed-in"), seat, player: person }),
  stamp.extend({ type: z.literal("reacted"), seat, reaction: z.enum(REACTIONS) }),
]);

export type Person = z.infer<typeof person>;
export type Player = z.infer<typeof player>;
export type PlayerId = Person["id"];
export type DeclineReason = (typeof DECLINE_REASONS)[number];
export type RoomEvent = z.infer<typeof roomEvent>;
export type EventOf<Type extends RoomEvent["type"]> = Extract<RoomEvent, { type: Type }>;

/** Keeps only the fields that a log may hold. A name is never logged, so that it can be erased. */
export function personOf({ kind, id, owner }: Person): Person {
  return { kind, id, ...(owner !== undefined && { owner }) };
}

type Without<Event, Key extends string> = Event extends unknown ? Omit<Event, Key> : never;

/** An event that has yet to get its id and time. */
export type Draft = Without<RoomEvent, "id" | "at">;
