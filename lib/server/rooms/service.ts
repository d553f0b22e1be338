import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Catalog, Instant } from "../../games/game";
import { codeFromBytes } from "../../rooms/code";
import type { Command } from "../../rooms/commands";
import type { PlayerId } from "../../rooms/events";
import { roomOpening, type Entropy, type Plan } from "../../rooms/opening";
import { countingSince } from "../../rooms/outage";
import {
  AWAY_AFTER_MS,
  belongsTo,
  findKnown,
  findPresenter,
  idsOf,
  isFinished,
  type Known,
  type Room,
} from "../../rooms/room";
import { Groups } from "../groups";
import type { Caller } from "../identity/tokens";
import type { Metrics } from "../monitoring/metrics";
import type { Dealers } from "../questions/dealers";
import {
  inboxChannel,
  WAKE_UP,
  type DueEntry,
  type InboxEntry,
  type LiveStore,
} from "../storage/contract";
import { storageFailure } from "../storage/failure";
import type { Time } from "../time";
import type { SearchPools } from "../workers/tasks";
import { CachedRoom, type CacheDependencies, type Snapshot } from "./cached-room";
import type { Outages } from "./outages";
import { holdPoll, type Poll, type PollParts, type PollResult } from "./poll";
import { Searches } from "./searches";
import { Transaction, type RoomRequest, type RoomResult } from "./transaction";
import { clientOf, Watchers, type Watcher } from "./watchers";

/** The cache's size is counted in events. Each room counts as a few more, for its folded state. */
const CACHED_EVENTS = 150_000;
const ROOM_OVERHEAD = 25;
const CACHED_FOR_MS = 60_000;
const CODE_TRIES = 12;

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
  openReport: CacheDependencies["openReport"];
  /** Called with the time at which a newly started timed match will first need a tick. */
  onDue(at: Instant): void;
};

export type RoomPlan = Plan & { challenged?: Caller };

/** A request in a room's queue. */
type Queued = RoomRequest & {
  /** What to bring the cached room up to date with first: the store, or what a watcher has heard. */
  freshen?: "from-store" | Watcher;
  /** The client that gets the room's view in its reply, so that its held poll need not. */
  tab?: string;
};

type OpenRoom = { cached: CachedRoom; queue: Groups<Queued, RoomResult> };

/**
 * Creates rooms, sends commands to them and reads them, for one instance of the server. Any number
 * of instances may share the store.
 */
export class RoomService {
  readonly searches: Searches;
  readonly watchers: Watchers;
  private readonly pollParts: PollParts;
  private readonly sources: CacheDependencies;
  /** The codes of the cached rooms in which time is running against a player. */
  private readonly counting = new Set<string>();
  private readonly cache = new LRUCache<string, OpenRoom>({
    maxSize: CACHED_EVENTS,
    dispose: (_, code) => this.counting.delete(code),
  });

  constructor(private readonly parts: RoomServiceParts) {
    const { catalog, metrics, onMatchEnd, openReport } = parts;
    const { notifyBot, schedule } = this;
    const store = parts.outages.watching(parts.live.rooms);
    this.sources = { store, catalog, metrics, onMatchEnd, openReport, notifyBot, schedule };
    this.watchers = new Watchers(parts.live, parts.time);
    this.searches = new Searches({
      ...parts,
      play: (code, found) => this.transact(code, { caller: null, found }),
    });
    this.pollParts = {
      time: parts.time,
      store: parts.live.rooms,
      outages: parts.outages,
      searches: this.searches,
      watchers: this.watchers,
      cachedRoom: (code) => this.open(code).cached,
      read: (code, caller, freshen) => this.transact(code, { caller, freshen }),
    };
  }

  get closing(): boolean {
    return this.watchers.isClosing;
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
    { id = this.parts.entropy.id(), tab }: { id?: string; tab?: string } = {},
  ): Promise<RoomResult> {
    return this.transact(code, { caller, order: { command, eventId: `${caller.id}:${id}` }, tab });
  }

  readFresh(code: string, caller: Caller | null): Promise<RoomResult> {
    return this.transact(code, { caller, freshen: "from-store" });
  }

  /** Like `readFresh`, but skips the store while a subscription shows that the cache is current. */
  readCached(code: string, caller: Caller | null): Promise<RoomResult> {
    return this.watchers.using(code, (freshen) => this.transact(code, { caller, freshen }));
  }

  poll(code: string, caller: Caller | null, poll: Poll): Promise<PollResult> {
    return holdPoll(this.pollParts, code, caller, poll);
  }

  /** Whether the cached room has this player in a seat, or as a presenter. False if the room is not cached. */
  isKnownToSit(code: string, player: Known): boolean {
    const room = this.cache.peek(code)?.cached.room;
    return room ? belongsTo(room, player) : false;
  }

  /** The codes of the rooms that a player has joined, as a guest too. Some may have closed. */
  async codesOf(player: Known): Promise<Set<string>> {
    const lists = await Promise.all(idsOf(player).map((id) => this.parts.live.rooms.roomsOf(id)));
    return new Set(lists.flat());
  }

  /** The rooms where a player waits or plays. Listing them does not count as being in them. */
  async roomsOf(player: Caller): Promise<Snapshot[]> {
    const rooms = await this.allRoomsOf(player);
    return rooms.filter(
      ({ room }) =>
        !isFinished(room) &&
        (findKnown(room, player)?.left === false || findPresenter(room, player)),
    );
  }

  /** Shows a player's new name in their rooms. That does not count as being in them. */
  async rename(player: Caller): Promise<void> {
    for (const { code } of await this.allRoomsOf(player)) {
      const renamed = { player, eventId: this.parts.entropy.id() };
      await this.transact(code, { caller: null, renamed });
    }
  }

  /** Gives the last few seconds back in a room where an account or a bot cannot be recognised. */
  async holdClocks(code: string): Promise<void> {
    await this.transact(code, { caller: null, isUnrecognised: true, freshen: "from-store" });
  }

  /** Takes a deleted account or bot out of its rooms, and erases its name from them. */
  async withdraw(player: Caller): Promise<void> {
    for (const { code } of await this.allRoomsOf(player)) {
      const order = { command: { type: "leave" }, eventId: this.parts.entropy.id() } as const;
      await this.transact(code, { caller: { ...player, name: "" }, order, erasesName: true });
    }
  }

  /** Deletes a room at once. Another instance finds it gone when it next reads the store. */
  async erase(code: string): Promise<void> {
    await this.parts.live.rooms.erase(code);
    await this.readFresh(code, null);
  }

  /** The unfinished rooms in which a player has called this instance within the last minute. */
  liveRooms(): Room[] {
    const since = this.parts.time.now() - AWAY_AFTER_MS;
    return [...this.cache.values()].flatMap(({ cached: { room, members } }) =>
      room && !isFinished(room) && [...members.values()].some(({ seenAt }) => seenAt > since)
        ? [room]
        : [],
    );
  }

  /** Whether time is running against a player in any room that this instance has served lately. */
  isCounting(): boolean {
    return this.counting.size > 0;
  }

  /** Drops the rooms that nobody has used lately, so that the cache holds only those in use. */
  forgetIdle(): void {
    const since = this.parts.time.now() - CACHED_FOR_MS;
    const idle = [...this.cache.values()].filter(({ cached }) => cached.usedAt < since);
    for (const { cached } of idle) this.cache.delete(cached.code);
  }

  /** Answers every held request. */
  close(): void {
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
      seen.ok && belongsTo(seen.value.room, player) ? [seen.value] : [],
    );
  }

  private transact(code: string, asked: Omit<Queued, "arrivedAt">): Promise<RoomResult> {
    const { cached, queue } = this.open(code);
    const arrivedAt = (cached.usedAt = this.parts.time.now());
    return queue.add({ arrivedAt, trustsCache: asked.freshen !== undefined, ...asked });
  }

  /**
   * The room's cached copy, and its queue. This instance's requests go through that queue, so that they
   * do not race each other, and those that arrive during a write share the next one.
   */
  private open(code: string): OpenRoom {
    const known = this.cache.get(code);
    if (known) return known;
    const room: OpenRoom = {
      cached: new CachedRoom(code, this.sources),
      queue: new Groups((requests) => this.runGroup(room, requests)),
    };
    this.cache.set(code, room, { size: ROOM_OVERHEAD });
    return room;
  }

  private async runGroup(room: OpenRoom, requests: Queued[]): Promise<RoomResult[]> {
    const { cached } = room;
    const { code, room: before, rewinds } = cached;
    try {
      const watcher = requests.map(({ freshen }) => freshen).find((by) => typeof by === "object");
      if (watcher && !watcher.vouchesFor(cached)) await watcher.freshen(cached);
      else if (requests.some(({ freshen }) => freshen === "from-store")) await cached.refresh();

      const results = await new Transaction(cached, this.parts).run(requests);
      const answered = requests.filter((_, index) => results[index]?.ok);
      if (answered.length > 0) this.searches.consider(cached);
      if (answered.some(({ tab }) => tab)) {
        const clients = new Set(answered.map(({ caller, tab }) => clientOf(caller, tab)));
        this.watchers.of(code)?.markTold(clients, cached.version);
      }
      return results;
    } finally {
      const known = cached.rewinds === rewinds ? (before?.version ?? 0) : 0;
      this.watchers.of(code)?.tell(cached.version, cached.room !== before, cached.toldSince(known));
      if (!cached.room || cached.room !== before || this.cache.peek(code) !== room) {
        // Setting the same value again would not update its size.
        this.cache.delete(code);
        if (cached.room)
          this.cache.set(code, room, {
            size: Math.min(cached.weight + ROOM_OVERHEAD, CACHED_EVENTS / 2),
          });
        if (cached.room && countingSince(cached.room) !== null) this.counting.add(code);
      }
    }
  }
}
