import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Catalog, Instant } from "../../games/game";
import { accept, type Result } from "../../games/result";
import { codeFromBytes } from "../../rooms/code";
import type { Command } from "../../rooms/commands";
import { nextDue } from "../../rooms/due";
import type { PlayerId } from "../../rooms/events";
import { roomOpening, type Entropy, type Plan } from "../../rooms/opening";
import { countingSince } from "../../rooms/outage";
import {
  AWAY_AFTER_MS,
  closesAt,
  findKnown,
  idsOf,
  isFinished,
  type Known,
  type Room,
} from "../../rooms/room";
import type { Caller } from "../identity/tokens";
import type { Metrics } from "../monitoring/metrics";
import type { Dealers } from "../questions/dealers";
import {
  inboxChannel,
  WAKE_UP,
  type DueEntry,
  type InboxEntry,
  type LiveStore,
  type RoomStore,
} from "../storage/contract";
import { storageFailure } from "../storage/failure";
import type { Time } from "../time";
import type { SearchPools } from "../workers/tasks";
import { CachedRoom, type CacheDependencies } from "./cached-room";
import type { Outages } from "./outages";
import { Searches } from "./searches";
import { Transaction, type RoomRequest, type RoomResult, type Snapshot } from "./transaction";
import { Watchers } from "./watchers";

/** The cache's size is counted in events. Each room counts as a few more, for its folded state. */
const CACHED_EVENTS = 150_000;
const ROOM_OVERHEAD = 25;
const CACHED_FOR_MS = 60_000;
const CODE_TRIES = 12;
/** How long a poll waits for a version that its caller has seen, before it checks that the store has it. */
const MISSING_VERSION_MS = 3000;

export type RoomServiceParts = {
  live: LiveStore;
  catalog: Catalog;
  time: Time;
  entropy: Entropy;
  dealers: Dealers;
  searchPools: SearchPools;
  log: Logger;
  metrics: Metrics;
  secret(): Promise<string>;
  outages: Outages;
  onMatchEnd: CacheDependencies["onMatchEnd"];
  /** Called with the time at which a newly started timed match will first need a tick. */
  onDue(at: Instant): void;
};

export type RoomPlan = Plan & { challenged?: Caller };

export type Poll = { since: number; waitMs: number; signal: AbortSignal };

/** The newer room, a refusal, or null if the poll timed out. */
export type PollResult = RoomResult | Result<null, never>;

/**
 * Creates rooms, sends commands to them and reads them, for one instance of the server. Any number
 * of instances may share the store.
 */
export class RoomService {
  readonly searches: Searches;
  readonly watchers: Watchers;
  closing = false;
  private readonly store: RoomStore;
  private readonly cache = new LRUCache<string, CachedRoom>({ maxSize: CACHED_EVENTS });

  constructor(private readonly parts: RoomServiceParts) {
    this.store = parts.outages.watching(parts.live.rooms);
    this.watchers = new Watchers(parts.live, parts.time);
    this.searches = new Searches({
      ...parts,
      play: (code, found) => this.transact(code, { caller: null, found }),
    });
  }

  /** The room's code is derived from the request's id, so a retry finds the room that it made. */
  async create(
    host: Caller,
    plan: RoomPlan,
    requestId = this.parts.entropy.id(),
  ): Promise<RoomResult> {
    const { live, time, secret } = this.parts;
    const event = { ...roomOpening(plan, host), id: `${host.id}/${requestId}`, at: time.now() };
    for (let attempt = 0; attempt < CODE_TRIES; attempt++) {
      const hash = createHmac("sha256", await secret()).update(`code ${attempt} ${event.id}`);
      const code = codeFromBytes(hash.digest());
      const opened = await live.rooms.open(code, event);
      if (!opened && (await live.rooms.read(code, 1))[0]?.id !== event.id) continue;
      await live.rooms.addMember(code, host.id, { name: host.name, seenAt: event.at });
      if (plan.challenged) await this.deliverChallenge(code, host, plan.challenged, event.at);
      return this.readFresh(code, host);
    }
    throw storageFailure("The room store", "no free code");
  }

  send(
    code: string,
    caller: Caller,
    command: Command,
    requestId = this.parts.entropy.id(),
  ): Promise<RoomResult> {
    const order = { command, eventId: `${caller.id}:${requestId}` };
    return this.transact(code, { caller, order });
  }

  readFresh(code: string, caller: Caller | null): Promise<RoomResult> {
    return this.transact(code, { caller }, (cached) => cached.refresh());
  }

  /** Like `readFresh`, but skips the store while a subscription shows that the cache is current. */
  readCached(code: string, caller: Caller | null): Promise<RoomResult> {
    return this.watchers.using(code, (watcher) =>
      this.transact(code, { caller }, (cached) => watcher.freshen(cached)),
    );
  }

  /**
   * Answers once the room is newer than `since`, waking for its due work meanwhile. Where the store
   * has lost the caller's version, it answers with the room as it now stands.
   */
  poll(code: string, caller: Caller | null, { since, waitMs, signal }: Poll): Promise<PollResult> {
    const { time, live, outages } = this.parts;
    const until = time.now() + waitMs;
    let checkStoreAt = time.now() + MISSING_VERSION_MS;
    const { rewinds } = this.cachedRoom(code);
    return this.watchers.using(code, async (watcher) => {
      // The caller has already seen version `since`, so a cache that is older must read the store.
      watcher.announce(since);
      // Only the first pass counts as presence, because a held request can outlive a sleeping
      // phone.
      for (let present = caller; ; present = null) {
        const { wakeUps } = watcher;
        const request = { caller: present };
        const seen = await this.transact(code, request, (cached) => watcher.freshen(cached));
        if (!seen.ok || seen.value.room.version > since) return seen;
        if (this.cachedRoom(code).rewinds > rewinds) return seen;
        const isBehind = seen.value.room.version < since;
        if (isBehind && time.now() >= checkStoreAt) {
          if ((await live.rooms.read(code, since)).length === 0) return seen;
          checkStoreAt = Infinity;
        }
        if (time.now() >= until || signal.aborted || this.closing) return accept(null);

        const { room, members } = seen.value;
        const dueAt = nextDue(room, members, outages.known)?.at ?? Infinity;
        const searchAt = this.searches.dueAt(this.cachedRoom(code));
        const wakeAt = Math.min(
          until,
          dueAt,
          searchAt,
          closesAt(room),
          isBehind ? checkStoreAt : Infinity,
        );
        await watcher.sleep(wakeUps, wakeAt, signal);
      }
    });
  }

  /** The codes of the rooms that a player has joined, as a guest too. Some may have closed. */
  async codesOf(player: Known): Promise<Set<string>> {
    const lists = await Promise.all(idsOf(player).map((id) => this.parts.live.rooms.roomsOf(id)));
    return new Set(lists.flat());
  }

  /** The rooms where a player waits or plays. Listing them does not count as being in them. */
  async roomsOf(player: Caller): Promise<Snapshot[]> {
    const rooms = await this.allRoomsOf(player);
    return rooms.filter(({ room }) => !isFinished(room) && findKnown(room, player)?.left === false);
  }

  /** Shows a player's new name in their rooms. That does not count as being in them. */
  async rename(renamed: Caller): Promise<void> {
    for (const { code } of await this.allRoomsOf(renamed)) {
      await this.transact(code, { caller: null, renamed });
    }
  }

  /** Gives the last few seconds back in a room where an account or a bot cannot be recognised. */
  async holdClocks(code: string): Promise<void> {
    await this.transact(code, { caller: null, isUnrecognised: true }, (cached) => cached.refresh());
  }

  /** Takes a deleted account or bot out of its rooms, and erases its name from them. */
  async withdraw(player: Caller): Promise<void> {
    for (const { code } of await this.allRoomsOf(player)) {
      const nameless = { name: "", seenAt: this.parts.time.now() };
      const cached = this.cachedRoom(code);
      await cached.inTurn(() => cached.addMember(player.id, nameless));
      await this.send(code, { ...player, ...nameless }, { type: "leave" });
    }
  }

  /** The unfinished rooms in which a player has called this instance within the last minute. */
  liveRooms(): Room[] {
    const since = this.parts.time.now() - AWAY_AFTER_MS;
    return [...this.cache.values()].flatMap(({ room, members }) =>
      room && !isFinished(room) && [...members.values()].some(({ seenAt }) => seenAt > since)
        ? [room]
        : [],
    );
  }

  /** Whether time is running against a player in any room that this instance has served lately. */
  isCounting(): boolean {
    return (
      this.cache.find(({ room }) => room !== null && countingSince(room) !== null) !== undefined
    );
  }

  /** Drops the rooms that nobody has used lately, so that the cache holds only those in use. */
  forgetIdle(): void {
    const since = this.parts.time.now() - CACHED_FOR_MS;
    const idle = [...this.cache.values()].filter(({ usedAt }) => usedAt < since);
    for (const { code } of idle) this.cache.delete(code);
  }

  /** Answers every held request. */
  close(): void {
    this.closing = true;
    this.watchers.closeAll();
  }

  private async deliverChallenge(
    code: string,
    host: Caller,
    bot: Caller,
    at: Instant,
  ): Promise<void> {
    await this.parts.live.rooms.touch(code, bot.id, { name: bot.name, seenAt: at });
    for (const { kind, id } of [host, bot]) {
      if (kind === "bot") await this.notifyBot(id, { code, number: 1, at });
    }
  }

  private readonly notifyBot = async (bot: PlayerId, entry: InboxEntry): Promise<void> => {
    await this.parts.live.inboxes.add(bot, entry);
    this.watchers.announce(inboxChannel(bot), WAKE_UP);
  };

  private readonly schedule = async (entry: DueEntry): Promise<void> => {
    await this.parts.live.due.put(entry);
    this.parts.onDue(entry.at);
  };

  private async allRoomsOf(player: Known): Promise<Snapshot[]> {
    const codes = [...(await this.codesOf(player))];
    const results = await Promise.all(codes.map((code) => this.readFresh(code, null)));
    return results.flatMap((seen) =>
      seen.ok && findKnown(seen.value.room, player) ? [seen.value] : [],
    );
  }

  private transact(
    code: string,
    asked: Omit<RoomRequest, "arrivedAt">,
    freshen?: (cached: CachedRoom) => Promise<void>,
  ): Promise<RoomResult> {
    const request = { ...asked, arrivedAt: this.parts.time.now() };
    const cached = this.cachedRoom(code);
    cached.usedAt = request.arrivedAt;
    this.keep(cached);
    return cached.inTurn(async () => {
      try {
        await freshen?.(cached);
        const isCurrent = freshen !== undefined;
        const result = await new Transaction(cached, request, this.parts).run(isCurrent);
        if (result.ok) this.searches.consider(cached);
        return result;
      } finally {
        if (cached.room) this.keep(cached);
        else this.cache.delete(code);
        this.watchers.announce(code, cached.version);
      }
    });
  }

  private cachedRoom(code: string): CachedRoom {
    const { catalog, metrics, onMatchEnd } = this.parts;
    const { notifyBot, schedule } = this;
    const source = { store: this.store, catalog, metrics, onMatchEnd, notifyBot, schedule };
    return this.cache.get(code) ?? new CachedRoom(code, source);
  }

  private keep(cached: CachedRoom): void {
    // Setting the same value again would not update its size.
    this.cache.delete(cached.code);
    this.cache.set(cached.code, cached, { size: cached.weight + ROOM_OVERHEAD });
  }
}
