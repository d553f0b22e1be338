// The interfaces that Redis and SQL both implement. The methods' names are also the `operation`
// labels of the storage metrics, so renaming one changes a metric.
import * as z from "zod";
import type { Instant } from "../../games/game";
import type { PlayerId, RoomEvent } from "../../rooms/events";
import type { Outage } from "../../rooms/outage";
import { CLOSES_AFTER_MS, type Member, type Members } from "../../rooms/room";
import { DAY_MS } from "../time";

/** A closed room's log stays this long, so that no cache mistakes a new room for it. */
export const ROOM_KEPT_MS = 2 * CLOSES_AFTER_MS;

/**
 * On Redis, the expiry of a player's list of rooms, a bot's inbox, and a room in the due index. It is
 * twice as long as homework can stay open, so that a late `tick` still finds the room.
 */
export const INDEX_KEPT_FOR_MS = 60 * DAY_MS;

/** How many of a player's rooms are listed. */
export const LISTED_ROOMS = 50;

/** The last event of a finished match that has not yet been recorded. */
export type Pending = { code: string; number: number };

/** Members to read along with a log. Only Redis does so, since it needs no second command for them. */
export type MembersWanted = { players: readonly PlayerId[]; found(members: Members): void };

/** Each room's log of events, and its members' names and last-seen times. */
export interface RoomStore {
  /** Writes event 1. Returns false if the code is taken, even by an earlier try of this write. */
  open(code: string, event: RoomEvent): Promise<boolean>;
  /** Returns the events numbered `from` and later. */
  read(code: string, from: number, also?: MembersWanted): Promise<RoomEvent[]>;
  /**
   * Writes one or more events, numbered from `number`: all of them or none. Returns false if that
   * number is taken or does not follow a stored event. With `pending`, the last of them is in the
   * pending set once it is stored, and keeps its room from expiring until `settle`.
   */
  append(
    code: string,
    number: number,
    events: readonly RoomEvent[],
    pending: boolean,
  ): Promise<boolean>;

  /** Deletes a room now, with its log and its members' names. */
  erase(code: string): Promise<void>;

  /** Does what `touch` does, and also adds the room to the player's list for `roomsOf`. */
  addMember(code: string, player: PlayerId, member: Member): Promise<void>;
  /** Saves a member's name and last-seen time. */
  touch(code: string, player: PlayerId, member: Member): Promise<void>;
  members(code: string, players: readonly PlayerId[]): Promise<Members>;
  /** The codes of a player's rooms, newest first. Some may have closed, or have been left. */
  roomsOf(player: PlayerId): Promise<string[]>;

  /**
   * Lists the pending set. On Redis an entry is written first, so its event may not be stored yet.
   * A write that failed or lost its race may have left an entry that ends no match.
   */
  pending(limit: number): Promise<Pending[]>;
  /** Removes an entry from the pending set, once its match is recorded. */
  settle(pending: Pending): Promise<void>;
}

export const QUEUE_ENTRY_KEPT_MS = 60_000;

/** A player who is looking for a quick match, and the room where they wait or were last sent. */
export const queueEntry = z.object({
  player: z.string(),
  searchId: z.string(),
  code: z.string(),
  since: z.number(),
  seenAt: z.number(),
});
export type QueueEntry = z.infer<typeof queueEntry>;

export interface MatchQueue {
  /** Adds an entry, or replaces the one that the player has for this game. */
  put(game: string, queueEntry: QueueEntry): Promise<void>;
  /** The entries of the players who were seen in the last minute, in any order. */
  list(game: string, now: Instant): Promise<QueueEntry[]>;
}

/** A room that has needed a bot since the event of that number. */
export type InboxEntry = { code: string; number: number; at: Instant };

export const INBOX_SIZE = 200;
/** The version that subscribers hear when an inbox changes, since an inbox has no versions. */
export const WAKE_UP = -1;

/** The name to pass to `subscribe`, in place of a room's code, to hear of a bot's inbox. */
export function inboxChannel(bot: PlayerId): string {
  return `inbox-${bot}`;
}

/** The rooms that need each bot. `roomsOf` would not do, because it drops the oldest rooms. */
export interface Inboxes {
  /** Adds an entry, and wakes the subscribers of the inbox. */
  add(bot: PlayerId, entry: InboxEntry): Promise<void>;
  /** Returns the oldest `INBOX_SIZE` entries. */
  list(bot: PlayerId): Promise<InboxEntry[]>;
  remove(bot: PlayerId, done: readonly InboxEntry[]): Promise<void>;
}

/** A timed match, named by its room and the event that started it, and when to check it next. */
export type DueEntry = { code: string; number: number; at: Instant };

/** The timed matches in play, so that a clock still runs out when nobody is polling its room. */
export interface DueIndex {
  /** Adds the entry, or moves it to that time. It also keeps the room from being deleted. */
  put(entry: DueEntry): Promise<void>;
  /** The entries with the earliest times, whether or not those have come. */
  earliest(limit: number): Promise<DueEntry[]>;
  remove(entry: DueEntry): Promise<void>;
}

/** An outage is kept far longer than any clock runs, so every match has been checked since. */
export const OUTAGES_KEPT_MS = 2 * DAY_MS;

/** When the site could take moves, and when it could not. */
export interface UptimeStore {
  /** Saves the heartbeat: some instance was serving at that time. */
  beat(at: Instant): Promise<void>;
  lastBeat(): Promise<Instant | null>;
  /** Adds an outage, and deletes those that ended `OUTAGES_KEPT_MS` before it began. */
  addOutage(outage: Outage): Promise<void>;
  /** Returns the outages in any order. They may overlap, since each instance adds its own. */
  outages(): Promise<Outage[]>;
}

/** A subscriber: `heard` gets each new version, and `lost` is called if the connection drops. */
export type Listener = { heard(version: number): void; lost(): void };

export type Unsubscribe = () => void;

export type WindowCount = { count: number; resetsAt: Instant };

/** Where everything short-lived is kept: in Redis, or in the SQL database. */
export interface LiveStore {
  readonly rooms: RoomStore;
  readonly matchQueue: MatchQueue;
  readonly inboxes: Inboxes;
  readonly due: DueIndex;
  readonly uptime: UptimeStore;
  /** Subscribes to a room's appends by any instance. Returns null if it cannot subscribe. */
  subscribe(code: string, listener: Listener): Promise<Unsubscribe | null>;
  /** Adds `amount`, or 1, to a rate limit's counter. Its window opens with its first count. */
  count(key: string, windowMs: number, now: Instant, amount?: number): Promise<WindowCount>;
  /** Stores the secret unless there is one, and returns the stored one for all instances to use. */
  keepSecret(candidate: string): Promise<string>;
  /** Deletes what has expired, where the store does not do so itself. */
  sweep(now: Instant): Promise<void>;
  ping(): Promise<void>;
}
