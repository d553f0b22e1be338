import type { Catalog, Instant } from "../../games/game";
import { botsNeededIn } from "../../rooms/challenge";
import { nextCheckAt } from "../../rooms/due";
import type { PlayerId, RoomEvent } from "../../rooms/events";
import { applyEvent, foldLog } from "../../rooms/fold";
import {
  isFinished,
  matchInPlay,
  peopleIn,
  type Member,
  type Members,
  type Room,
} from "../../rooms/room";
import { isTimed } from "../../rooms/rules";
import { searchIn } from "../../rooms/search";
import type { Metrics } from "../monitoring/metrics";
import type { DueEntry, InboxEntry, RoomStore } from "../storage/contract";
import type { EndedMatch } from "./recorder";

/**
 * A person's last-seen time is stored at most this often. Even with a 25 s poll on top, that is
 * less than the minute after which they count as away.
 */
const TOUCH_EVERY_MS = 15_000;
/** A question takes as much memory as several other events. */
const QUESTION_WEIGHT = 10;
/** A player's name may have changed along with these events, so names are read again after one. */
const RENAMING: readonly RoomEvent["type"][] = ["seated", "signed-in", "left"];

export type CacheDependencies = {
  store: RoomStore;
  catalog: Catalog;
  metrics: Metrics;
  /** Called with a match that has ended, or with null if one may have. Null with no database. */
  onMatchEnd: ((ended: EndedMatch | null) => void) | null;
  notifyBot(bot: PlayerId, entry: InboxEntry): Promise<void>;
  /** Adds a timed match to the due index. */
  schedule(entry: DueEntry): Promise<void>;
};

/** This instance's copy of one room. It is only a cache: the store may be ahead of it. */
export class CachedRoom {
  room: Room | null = null;
  /** The computer's search that this instance should run, and the time from which it may. */
  searchFrom: { key: string; at: Instant } | null = null;
  /** The size of this room in the cache, counted in events. */
  weight = 0;
  usedAt: Instant = 0;
  /** How often the store turned out to have lost events that this copy had. */
  rewinds = 0;
  private log: RoomEvent[] = [];
  private numbers = new Map<string, number>();
  private people = new Map<PlayerId, Member>();
  private readonly touchedAt = new Map<PlayerId, Instant>();
  private queue: Promise<unknown> | null = null;

  constructor(
    readonly code: string,
    private readonly source: CacheDependencies,
  ) {}

  get version(): number {
    return this.log.length;
  }

  get members(): Members {
    return this.people;
  }

  /**
   * Runs this instance's requests one at a time, in order of arrival, so that they do not race each
   * other. A failure also fails those waiting behind it, which would each wait for the same timeout.
   */
  inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.queue ? this.queue.then(task) : task();
    const leave = (): void => {
      if (this.queue === result) this.queue = null;
    };
    this.queue = result;
    result.then(leave, leave);
    return result;
  }

  /**
   * Reads the new events from the store. It reads the last known one again too, to notice if the
   * store has lost it.
   */
  async refresh(): Promise<void> {
    const { store, catalog } = this.source;
    const last = this.log.at(-1);
    const [first, ...rest] = await store.read(this.code, Math.max(this.version, 1));
    if (last && first?.id !== last.id) {
      this.rewinds++;
      this.forget();
      return this.refresh();
    }
    if (!first) return;

    const room = this.room
      ? rest.reduce(applyEvent, this.room)
      : foldLog(catalog, [first, ...rest]);
    if (!last || rest.some(({ type }) => RENAMING.includes(type))) await this.readMembers(room);
    this.take(room, last ? rest : [first, ...rest]);
  }

  /**
   * Stores the next event, or returns false if another writer has taken its number. The event is
   * applied first, so one that does not fit is never stored.
   */
  async append(room: Room, event: RoomEvent): Promise<boolean> {
    const { store, metrics, onMatchEnd, notifyBot, schedule } = this.source;
    const next = applyEvent(room, event);
    // Bots are notified before the write, so that a crash cannot leave one in a match unawares.
    for (const bot of botsNeededIn(next)) {
      const entry = { code: this.code, number: next.version, at: next.at };
      if (!botsNeededIn(room).includes(bot)) await notifyBot(bot, entry);
    }
    if (event.type === "started" && isTimed(next.game, next.rules)) {
      await schedule({ code: this.code, number: next.version, at: nextCheckAt(next, next.at) });
    }
    const pending = onMatchEnd !== null && matchInPlay(room) !== null && isFinished(next);
    const written = await store
      .append(this.code, next.version, [event], pending)
      .catch((error: unknown) => {
        if (pending) onMatchEnd(null);
        throw error;
      });
    if (written) this.take(next, [event]);
    else metrics.conflicts.inc();
    if (pending) onMatchEnd(written ? this.endedMatch(next) : null);
    if (written && event.type === "acted") {
      metrics.moves.inc({ game: room.game.id, player: room.match?.players[event.seat]?.kind });
    }
    // This also runs when the write lost: the Redis client may have sent it twice, and won the
    // first time.
    const key = searchIn(next)?.key;
    if (key && key !== searchIn(room)?.key) this.searchFrom = { key, at: 0 };
    return written;
  }

  /** The room just after the event with that id, if the log has one. */
  roomAfter(id: string): Room | null {
    const number = this.numbers.get(id);
    if (number === undefined) return null;
    return number === this.version
      ? this.room
      : foldLog(this.source.catalog, this.log.slice(0, number));
  }

  async readMembers(room: Room): Promise<void> {
    const ids = peopleIn(room).map(({ player }) => player.id);
    if (room.challenge) ids.push(room.challenge.bot.id);
    for (const [id, { name, seenAt }] of await this.source.store.members(this.code, ids)) {
      this.people.set(id, { name, seenAt: Math.max(seenAt, this.people.get(id)?.seenAt ?? 0) });
    }
  }

  async addMember(id: PlayerId, member: Member): Promise<void> {
    await this.source.store.addMember(this.code, id, member);
    this.people.set(id, member);
    this.touchedAt.set(id, member.seenAt);
  }

  async rename(id: PlayerId, name: string): Promise<void> {
    const stored = await this.source.store.members(this.code, [id]);
    const seenAt = Math.max(stored.get(id)?.seenAt ?? 0, this.people.get(id)?.seenAt ?? 0);
    await this.source.store.touch(this.code, id, { name, seenAt });
    this.people.set(id, { name, seenAt });
  }

  /** Records that a seated person was seen. Their name stays as it is until `rename`. */
  async touch(id: PlayerId, { name, seenAt }: Member): Promise<void> {
    const member = { name: this.people.get(id)?.name ?? name, seenAt };
    this.people.set(id, member);
    if (seenAt - (this.touchedAt.get(id) ?? -Infinity) < TOUCH_EVERY_MS) return;
    await this.source.store.touch(this.code, id, member);
    this.touchedAt.set(id, seenAt);
  }

  private endedMatch({ match, version: number }: Room): EndedMatch | null {
    const log = match ? this.log.slice(match.startNumber - 1, number) : [];
    return match && { code: this.code, number, match, log, members: this.people };
  }

  private take(room: Room, events: RoomEvent[]): void {
    for (const event of events) {
      this.numbers.set(event.id, this.log.push(event));
      this.weight += event.type === "dealt" ? QUESTION_WEIGHT : 1;
    }
    this.room = room;
  }

  private forget(): void {
    this.room = null;
    this.log = [];
    this.weight = 0;
    this.numbers = new Map();
    this.people = new Map();
  }
}
