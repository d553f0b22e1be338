import * as z from "zod";
import type { Instant } from "../../games/game";
import type { PlayerId, RoomEvent } from "../../rooms/events";
import type { Outage } from "../../rooms/outage";
import type { Member, Members } from "../../rooms/presence";
import { CLOSES_AFTER_MS } from "../../rooms/room";
import { DAY_MS } from "../time";

/** A closed room's log stays this long, so that no cache mistakes a new room for it. */
export const ROOM_KEPT_MS = 2 * CLOSES_AFTER_MS;

/** How many of a player's rooms are listed. */
export const LISTED_ROOMS = 50;

/** Names the event that ended a match which has yet to be recorded. */
export type Pending = { code: string; number: number };

export interface RoomStore {
  /** Writes event 1. False if the code is taken, even by an earlier try of this same write. */
  open(code: string, event: RoomEvent): Promise<boolean>;
  /** The events from that number on. */
  read(code: string, from: number): Promise<RoomEvent[]>;
  /**
   * False if that number is taken or does not follow a stored event. A `pending` event joins the
   * pending set in the same write, and keeps its room from expiring until it is settled.
   */
  append(code: string, number: number, event: RoomEvent, pending: boolean): Promise<boolean>;

  /** Like `touch`, and also lists the room as one of the player's. */
  addMember(code: string, player: PlayerId, member: Member): Promise<void>;
  touch(code: string, player: PlayerId, member: Member): Promise<void>;
  members(code: string, players: readonly PlayerId[]): Promise<Members>;
  /** Newest first. It may name rooms that have closed, or that the player has left. */
  roomsOf(player: PlayerId): Promise<string[]>;

  /** May name an event that ended no match, from a write that lost its race. */
  pending(limit: number): Promise<Pending[]>;
  settle(pending: Pending): Promise<void>;
}

export const QUEUE_ENTRY_KEPT_MS = 60_000;

/** Someone who looks for a quick match, and the room where they wait or were last sent. */
export const queueEntry = z.object({
  player: z.string(),
  searchId: z.string(),
  code: z.string(),
  since: z.number(),
  seenAt: z.number(),
});
export type QueueEntry = z.infer<typeof queueEntry>;

export interface MatchQueue {
  /** In place of that player's last entry for the game. */
  put(game: string, queueEntry: QueueEntry): Promise<void>;
  /** Those seen in the last minute, in any order. */
  list(game: string, now: Instant): Promise<QueueEntry[]>;
}

/** A room that has needed a bot since the event of that number. */
export type InboxEntry = { code: string; number: number; at: Instant };

export const INBOX_SIZE = 200;
/** Heard in place of a version, where something without one has changed. */
export const WAKE_UP = -1;

/** In place of a room's code, to subscribe to. */
export function inboxChannel(bot: PlayerId): string {
  return `inbox-${bot}`;
}

/** Each bot's entries. They are apart from its list of rooms, where a new one pushes out an old. */
export interface Inboxes {
  /** It also nudges whoever has subscribed to the inbox. */
  add(bot: PlayerId, entry: InboxEntry): Promise<void>;
  /** The oldest `INBOX_SIZE`. */
  list(bot: PlayerId): Promise<InboxEntry[]>;
  remove(bot: PlayerId, done: readonly InboxEntry[]): Promise<void>;
}

/** A timed match, named by its room and the event that started it, and when to look at it next. */
export type DueEntry = { code: string; number: number; at: Instant };

/** The timed matches in play, so that one whose flag falls with nobody looking still ends. */
export interface DueIndex {
  /** Adds the entry, or moves it to that time. It also keeps the room from being deleted. */
  put(entry: DueEntry): Promise<void>;
  /** The entries with the earliest times, whether or not those have come. */
  earliest(limit: number): Promise<DueEntry[]>;
  remove(entry: DueEntry): Promise<void>;
}

/** Far longer than any clock, so that every match has been looked at since. */
export const OUTAGES_KEPT_MS = 2 * DAY_MS;

/** When the site could take moves, and when it could not. */
export interface UptimeStore {
  /** Notes that some instance was serving at that time. */
  beat(at: Instant): Promise<void>;
  lastBeat(): Promise<Instant | null>;
  /** It also deletes those that ended `OUTAGES_KEPT_MS` before this one began. */
  addOutage(outage: Outage): Promise<void>;
  /** In any order. They may overlap, since each instance adds those that it met. */
  outages(): Promise<Outage[]>;
}

export type Listener = { heard(version: number): void; lost(): void };

/** Ends a subscription. */
export type Unsubscribe = () => void;

export type WindowCount = { count: number; resetsAt: Instant };

/** Where everything short-lived is kept: in Redis, or in the SQL database. */
export interface LiveStore {
  readonly rooms: RoomStore;
  readonly matchQueue: MatchQueue;
  readonly inboxes: Inboxes;
  readonly due: DueIndex;
  readonly uptime: UptimeStore;
  /** Hears of appends by any instance. Null where no subscription can be had. */
  subscribe(code: string, listener: Listener): Promise<Unsubscribe | null>;
  /** Counts one more, or `amount`, in a window that opens with its first count. */
  count(key: string, windowMs: number, now: Instant, amount?: number): Promise<WindowCount>;
  /** The first secret ever offered, so that all instances sign alike. */
  keepSecret(candidate: string): Promise<string>;
  /** Deletes what has expired, where the store does not do so itself. */
  sweep(now: Instant): Promise<void>;
  ping(): Promise<void>;
}
