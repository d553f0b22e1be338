import { accept, type Result } from "../../games/result";
import { isCrowd } from "../../rooms/crowd";
import { nextDue } from "../../rooms/due";
import { closesAt, findKnown, findPresenter } from "../../rooms/room";
import type { Caller } from "../identity/tokens";
import type { RoomStore } from "../storage/contract";
import type { Signal, Time } from "../time";
import type { CachedRoom } from "./cached-room";
import type { Outages } from "./outages";
import type { Searches } from "./searches";
import type { Sleeper } from "./sleepers";
import type { RoomResult } from "./transaction";
import { clientOf, endOfWait, type Watcher, type Watchers } from "./watchers";

/** How long a poll waits for a version that its caller has seen, before it checks that the store has it. */
const MISSING_VERSION_MS = 3000;

/** A presenter hears of a crowd's answers at most this often. */
const PRESENTER_EVERY_MS = 300;
const NOBODY = new Map();

export type Poll = {
  since: number;
  waitMs: number;
  signal: Signal;
  tab?: string;
  /** The reply is the room's view. If the caller has no seat, it waits its turn behind the players. */
  showsView?: boolean;
  /** A player who is on another page. The poll waits for their news, and does not count them as present. */
  follower?: Caller;
};

/** The newer room, a refusal, or null if the poll timed out. */
export type PollResult = RoomResult | Result<null, never>;

export type PollParts = {
  time: Time;
  store: RoomStore;
  outages: Outages;
  searches: Searches;
  watchers: Watchers;
  cachedRoom(code: string): CachedRoom;
  /** Does the room's due work, and counts the caller as present. */
  read(code: string, caller: Caller | null, watcher: Watcher): Promise<RoomResult>;
};

/**
 * Answers once the room is newer than `since`, waking for its due work meanwhile. Where the store has
 * lost the caller's version, it answers with the room as it now stands.
 */
export async function holdPoll(
  { time, store, outages, searches, watchers, cachedRoom, read }: PollParts,
  code: string,
  caller: Caller | null,
  { since, waitMs, signal, tab, showsView = false, follower }: Poll,
): Promise<PollResult> {
  const until = endOfWait(time.now(), waitMs);
  const batchedUntil = time.now() + PRESENTER_EVERY_MS;
  let checkStoreAt = time.now() + MISSING_VERSION_MS;
  const { rewinds } = cachedRoom(code);
  const held = { since, client: clientOf(caller, tab) };
  const watcher = watchers.enter(code, held);
  try {
    // The caller has already seen version `since`, so a cache that is older must read the store.
    watcher.announce(since);
    let { wakeUps } = watcher;
    // Only this first read counts as presence, because a held request can outlive a sleeping phone.
    let seen = await read(code, caller, watcher);
    while (seen.ok) {
      const { room, members } = seen.value;
      const cached = cachedRoom(code);
      const person = findKnown(room, caller ?? follower ?? null);
      const seat = person?.seat ?? null;
      const presents = findPresenter(room, caller) !== null;
      const isSpectator = showsView && seat === null && !presents;
      const isBatching = presents && time.now() < Math.min(until, batchedUntil);
      // In a crowd, another player's answer is no news, except to the presenter.
      const isPersonal = showsView || follower !== undefined;
      const isInCrowd = isPersonal && isCrowd(room) && (!presents || isBatching);
      const news = isInCrowd ? cached.newsFor(room, seat) : room.version;
      if (news > held.since || cached.rewinds > rewinds) {
        if (!isSpectator) break;
        await watcher.line.turn(signal);
        return accept(cached.snapshot() ?? seen.value);
      }
      const isBehind = room.version < held.since;
      if (isBehind && time.now() >= checkStoreAt) {
        if ((await store.read(code, held.since)).length === 0) break;
        checkStoreAt = Infinity;
      }
      if (time.now() >= until || signal.aborted || watchers.isClosing) return accept(null);

      const workAt = Math.min(
        // A crowd makes enough requests to notice who is away, without each poll looking.
        nextDue(room, isInCrowd ? NOBODY : members, outages.known)?.at ?? Infinity,
        searches.dueAt(cached),
        closesAt(room),
        isBehind ? checkStoreAt : Infinity,
      );
      // Someone who has no seat yet is woken by their id when they take one.
      const id = (person?.player ?? caller)?.id ?? null;
      const sleeper: Sleeper = isInCrowd ? { id } : isSpectator ? "spectator" : "player";
      const wakeAt = Math.min(until, workAt, isInCrowd && presents ? batchedUntil : Infinity);
      await watcher.sleep(wakeUps, wakeAt, signal, sleeper);
      wakeUps = watcher.wakeUps;
      // Whoever changed the room has also done the work that was due.
      const hasWork = cached.version === room.version && time.now() >= workAt;
      const snapshot = !hasWork && watcher.vouchesFor(cached) && cached.snapshot();
      seen = snapshot ? accept(snapshot) : await read(code, null, watcher);
    }
    return seen;
  } finally {
    watchers.leave(code, held);
  }
}
