import type { Catalog, Instant, Seat } from "../../games/game";
import { botsNeededIn } from "../../rooms/challenge";
import { hasReport } from "../../rooms/crowd";
import { nextCheckAt } from "../../rooms/due";
import type { PlayerId, RoomEvent } from "../../rooms/events";
import { applyEvent, foldLog } from "../../rooms/fold";
import type { Match } from "../../rooms/match";
import {
  AWAY_AFTER_MS,
  isFinished,
  isPresent,
  matchInPlay,
  peopleIn,
  type Member,
  type Members,
  type Room,
} from "../../rooms/room";
import { isTimed } from "../../rooms/rules";
import { searchIn } from "../../rooms/search";
import type { Metrics } from "../monitoring/metrics";
import type { DueEntry, InboxEntry, MembersWanted, RoomStore } from "../storage/contract";
import type { EndedMatch } from "./recorder";

/**
 * A person's last-seen time is stored at most this often. Even with a 25 s poll on top, that is
 * less than the minute after which they count as away.
 */
const TOUCH_EVERY_MS = 15_000;
/** A question takes as much memory as several other events. */
const QUESTION_WEIGHT = 10;
/** A player's name may have changed along with these events, so names are read again after one. */
const RENAMING: readonly RoomEvent["type"][] = [
  "seated",
  "arrived",
  "assigned",
  "signed-in",
  "left",
];

/** An event, with the room that it was decided from and the room that it leads to. */
export type Change = { before: Room; event: RoomEvent; after: Room };

/** A room as one request found it. */
export type Snapshot = {
  code: string;
  room: Room;
  members: Members;
  /** The room just after the command's own event, before any due work that followed from it. */
  effect(): Room;
};

export type CacheDependencies = {
  store: RoomStore;
  catalog: Catalog;
  metrics: Metrics;
  /** Called with a match that has ended, or with null if one may have. Null with no database. */
  onMatchEnd: ((ended: EndedMatch | null) => void) | null;
  /** Lists a lesson or homework, so that its report can be found while it is in play. */
  openReport(code: string, match: Match): Promise<void>;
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
  private lastSeenReadAt: Instant = 0;
  /** By seat, the number of the last event that named it. */
  private seatVersions = new Map<Seat, number>();
  private quiet: { seats: Room["seats"]; until: Instant } | null = null;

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

  /** The number of the last event that changed the view of that seat, or of a spectator. */
  newsFor(room: Room, seat: Seat | null): number {
    const own = (seat !== null && this.seatVersions.get(seat)) || 0;
    return Math.max(room.commonVersion, Math.min(own, room.version));
  }

  /** The only people for whom there is news after that version, or undefined if it is for everyone. */
  toldSince(version: number): PlayerId[] | undefined {
    const { room } = this;
    if (!room || room.commonVersion > version) return undefined;
    return this.log.slice(version).flatMap((event) => {
      const player = "seat" in event ? room.seats[event.seat]?.player : undefined;
      return player && player.kind !== "computer" ? [player.id] : [];
    });
  }

  /**
   * A time before which nobody can count as away. Being seen only puts that off, so the people are
   * looked through again only when it has come, and not at every request.
   */
  nobodyAwayBefore(room: Room, now: Instant): Instant {
    if (this.quiet?.seats !== room.seats || this.quiet.until <= now) {
      const here = room.terms.openUntil === null ? peopleIn(room).filter(isPresent) : [];
      const seen = here.map(({ player }) => this.people.get(player.id)?.seenAt ?? now);
      this.quiet = { seats: room.seats, until: Math.min(...seen) + AWAY_AFTER_MS };
    }
    return this.quiet.until;
  }

  snapshot(effect: (() => Room | null) | null = null): Snapshot | null {
    const { code, room, members } = this;
    return room && { code, room, members, effect: () => effect?.() ?? room };
  }

  /**
   * Reads the new events from the store. It reads the last known one again too, to notice if the
   * store has lost it.
   */
  async refresh(): Promise<void> {
    const { store, catalog } = this.source;
    const last = this.log.at(-1);
    const [first, ...rest] = await store.read(
      this.code,
      Math.max(this.version, 1),
      this.lastSeenWanted(),
    );
    if (last && first?.id !== last.id) {
      this.rewinds++;
      this.forget();
      return this.refresh();
    }
    if (!first) return;

    const room = this.room
      ? rest.reduce(applyEvent, this.room)
      : foldLog(catalog, [first, ...rest]);
    const renaming = rest.filter(({ type }) => RENAMING.includes(type));
    // While a crowd comes in, each read would otherwise fetch everyone who is there already.
    const newcomers = renaming.flatMap((event) =>
      "player" in event && event.player && event.player.kind !== "computer"
        ? [event.player.id]
        : [],
    );
    if (!last || newcomers.length < renaming.length) await this.readMembers(room);
    else if (newcomers.length > 0) await this.readMembers(room, newcomers);
    this.take(room, last ? rest : [first, ...rest]);
  }

  /**
   * Stores the next events, or returns false if another writer has taken a number. They go in one
   * write, unless a match ends among them: only a write's last event can join the pending set.
   */
  async append(changes: readonly Change[]): Promise<boolean> {
    const { store, metrics, onMatchEnd } = this.source;
    const ending = onMatchEnd ? changes.findIndex(endsMatch) : -1;
    const batch = ending < 0 ? changes : changes.slice(0, ending + 1);
    const [first, last] = [batch[0], batch.at(-1)];
    if (!first || !last) return true;

    for (const change of batch) {
      const entries = this.writeIndexEntries(change);
      if (entries.length > 0) await Promise.all(entries);
    }
    const pending = ending === batch.length - 1;
    const events = batch.map(({ event }) => event);
    let written = false;
    try {
      written = await store.append(this.code, first.after.version, events, pending);
      if (written) this.take(last.after, events);
    } finally {
      // These also run when the write lost or failed, since it may have been stored even so. The Redis
      // client may have sent it twice, and won the first time.
      if (pending) onMatchEnd?.(written ? this.endedMatch(last.after) : null);
      const key = searchIn(last.after)?.key;
      if (key && key !== searchIn(first.before)?.key) this.searchFrom = { key, at: 0 };
    }
    if (!written) {
      metrics.conflicts.inc();
      return false;
    }
    for (const { event, after } of batch) {
      if (event.type !== "acted") continue;
      metrics.moves.inc({ game: after.game.id, player: after.match?.players[event.seat]?.kind });
    }
    return batch.length === changes.length || this.append(changes.slice(batch.length));
  }

  /**
   * An entry in an index is written before the event that calls for it. So a crash cannot leave a bot
   * in a match unawares, or a clock that nothing will ever look at.
   */
  private writeIndexEntries({ before, event, after }: Change): Promise<void>[] {
    const { notifyBot, schedule, openReport } = this.source;
    const entry = { code: this.code, number: after.version, at: after.at };
    const writes = botsNeededIn(after)
      .filter((bot) => !botsNeededIn(before).includes(bot))
      .map((bot) => notifyBot(bot, entry));
    if (event.type === "started" && isTimed(after.game, after.rules)) {
      writes.push(schedule({ ...entry, at: nextCheckAt(after, after.at) }));
    }
    if (event.type === "started" && after.match && hasReport(after.match)) {
      writes.push(openReport(this.code, after.match));
    }
    return writes;
  }

  has(eventId: string): boolean {
    return this.numbers.has(eventId);
  }

  /** The room just after the event with that id, if the log has one. */
  roomAfter(id: string): Room | null {
    const number = this.numbers.get(id);
    if (number === undefined) return null;
    return number === this.version
      ? this.room
      : foldLog(this.source.catalog, this.log.slice(0, number));
  }

  async readMembers(room: Room, ids = namedIn(room)): Promise<void> {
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

  /**
   * Notes that a seated person was seen, and returns whether it is time to `touch` them in the store.
   * Their name stays as it is until `rename`.
   */
  see({ id, name }: { id: PlayerId; name: string }, seenAt: Instant): boolean {
    this.people.set(id, { name: this.people.get(id)?.name ?? name, seenAt });
    return seenAt - (this.touchedAt.get(id) ?? -Infinity) >= TOUCH_EVERY_MS;
  }

  async touch(id: PlayerId): Promise<void> {
    const member = this.people.get(id);
    if (!member) return;
    await this.source.store.touch(this.code, id, member);
    this.touchedAt.set(id, member.seenAt);
  }

  /** Now and then a read also asks when people were last seen, so nobody seems to have gone away. */
  private lastSeenWanted(): MembersWanted | undefined {
    if (this.usedAt - this.lastSeenReadAt < TOUCH_EVERY_MS) return undefined;
    this.lastSeenReadAt = this.usedAt;
    const found = (members: Members): void => {
      for (const [id, { seenAt }] of members) {
        const known = this.people.get(id);
        if (known && known.seenAt < seenAt) this.people.set(id, { ...known, seenAt });
      }
    };
    return { players: [...this.people.keys()], found };
  }

  private endedMatch({ match, version: number }: Room): EndedMatch | null {
    const log = match ? this.log.slice(match.startNumber - 1, number) : [];
    return match && { code: this.code, number, match, log, members: this.people };
  }

  private take(room: Room, events: RoomEvent[]): void {
    for (const event of events) {
      this.numbers.set(event.id, this.log.push(event));
      if ("seat" in event) this.seatVersions.set(event.seat, this.log.length);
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
    this.seatVersions = new Map();
    this.quiet = null;
  }
}

/** Everyone whose name a view may show. */
function namedIn(room: Room): PlayerId[] {
  const others = [...room.presenters, ...(room.challenge ? [room.challenge.bot] : [])];
  const people = [...peopleIn(room), ...room.removed].map(({ player }) => player);
  return [...people, ...others].map(({ id }) => id);
}

function endsMatch({ before, after }: Change): boolean {
  return matchInPlay(before) !== null && isFinished(after);
}
