import { createHash } from "node:crypto";
import { botsNeededIn, challengerOf } from "../../rooms/challenge";
import { currentStep } from "../../rooms/acting";
import type { PlayerId } from "../../rooms/events";
import { findPerson, isFinished, matchInPlay, ownerOf, type Room } from "../../rooms/room";
import type { PlayerCall, ServiceCall } from "../http/endpoint";
import type { Caller } from "../identity/tokens";
import type { RoomService } from "../rooms/service";
import type { Snapshot } from "../rooms/cached-room";
import { endOfWait } from "../rooms/watchers";
import { inboxChannel, type InboxEntry } from "../storage/contract";
import { firstOf } from "../time";

/** How long a result waits for a bot that does not ask for its events. */
const RESULT_KEPT_MS = 60_000;
/** Separate limits, so that no challenger can keep a bot from its own games or from other people's. */
export const MAX_OPEN_ROOMS = { own: 50, ofOthers: 50, ofOneChallenger: 10 };

type Wait = { since?: string; waitMs: number };
type BotEvents = { challenges: Snapshot[]; turns: Snapshot[]; ended: Snapshot[]; cursor: string };

/** Entries that are no longer needed, and the room whose ending the bot must be told of, if any. */
type Closed = { entries: InboxEntry[]; ending: Snapshot | null };

const entriesOf = (closed: Closed[]): InboxEntry[] => closed.flatMap(({ entries }) => entries);

/**
 * Holds a bot's poll until it has something to do. It polls each of the bot's open rooms, so that
 * their due work is done, and watches the inbox for new ones.
 */
export function pollInbox(call: PlayerCall, wait: Wait): Promise<BotEvents> {
  const { rooms, inboxes } = call.services;
  const { time } = call.app;
  const bot = call.caller;
  const until = endOfWait(time.now(), wait.waitMs);
  return rooms.watchers.using(inboxChannel(bot.id), async (watcher) => {
    let entries: InboxEntry[] = [];
    let readAt = -1;
    // Only the first pass counts as the bot being seen, since it may have gone during the wait.
    for (let caller: Caller | null = bot; ; caller = null) {
      const { wakeUps } = watcher;
      await watcher.reread(async () => {
        const known = new Set(entries.map(({ code }) => code));
        entries = await inboxes.list(bot.id);
        return readAt === watcher.wakeUps && entries.some(({ code }) => !known.has(code));
      });
      readAt = wakeUps;

      const { open, closed } = await readEntries(rooms, bot.id, entries, caller);
      if (call.signal.aborted) return eventsIn([], [], bot.id);
      await inboxes.remove(bot.id, entriesOf(closed));
      const ended = closed.flatMap(({ ending }) => ending ?? []);
      const events = eventsIn(open, ended, bot.id);
      const hasWork =
        events.challenges.length + events.turns.length > 0 && events.cursor !== wait.since;
      if (hasWork || ended.length > 0 || time.now() >= until || rooms.closing) return events;

      await firstOf(call.signal, (signal) => [
        watcher.sleep(wakeUps, until, signal),
        ...open.map(({ code, room }) =>
          rooms.poll(code, null, { since: room.version, waitMs: until - time.now(), signal }),
        ),
      ]);
    }
  });
}

/** The rooms that a bot is in. Reading them also ends any match whose clock has run out. */
export async function openRoomsOf(
  { app, services }: ServiceCall,
  bot: PlayerId,
): Promise<Snapshot[]> {
  const { rooms, inboxes } = services;
  const { open, closed } = await readEntries(rooms, bot, await inboxes.list(bot), null);
  const stale = closed.filter(
    ({ ending }) => !ending || ending.room.at < app.time.now() - RESULT_KEPT_MS,
  );
  await inboxes.remove(bot, entriesOf(stale));
  return open;
}

/** Reads the room of each entry, and separates the rooms that still need the bot from the rest. */
async function readEntries(
  rooms: RoomService,
  bot: PlayerId,
  entries: readonly InboxEntry[],
  caller: Caller | null,
): Promise<{ open: Snapshot[]; closed: Closed[] }> {
  const open: Snapshot[] = [];
  const closed: Closed[] = [];
  const codes = [...new Set(entries.map(({ code }) => code))];
  const results = await Promise.all(
    codes.map(async (code) => {
      // Only a room with work is read fresh, or each move would cost a read of every room.
      const cached = await rooms.readCached(code, caller);
      const hasWork =
        cached.ok && (mustAct(cached.value, bot) || challengerOf(cached.value.room, bot));
      return hasWork ? rooms.readFresh(code, null) : cached;
    }),
  );
  for (const [index, result] of results.entries()) {
    const own = entries.filter(({ code }) => code === codes[index]);
    if (!result.ok) {
      closed.push({ entries: own, ending: null });
      continue;
    }
    const { room } = result.value;
    // An entry is stored before its event, which may still be on its way.
    const isOpen =
      own.some(({ number }) => number > room.version) || botsNeededIn(room).includes(bot);
    const ended = own.filter((entry) => hasEnded(entry, room, bot));
    if (isOpen) open.push(result.value);
    // A room that is still open must keep an entry.
    const isLast = isOpen && ended.length === own.length;
    if (!isLast)
      closed.push({ entries: isOpen ? ended : own, ending: ended[0] ? result.value : null });
  }
  return { open, closed };
}

/** An entry from after a match's start is about a rematch, and has no ending of its own. */
function hasEnded({ number }: InboxEntry, room: Room, bot: PlayerId): boolean {
  if (!findPerson(room, bot)) return false;
  return room.match
    ? isFinished(room) && number <= room.match.startNumber
    : number === 1 && Boolean(room.challenge?.declined);
}

function mustAct({ room }: Snapshot, bot: PlayerId): boolean {
  const [match, me] = [matchInPlay(room), findPerson(room, bot)];
  return match !== null && me !== null && match.toAct.includes(me.seat);
}

function eventsIn(open: Snapshot[], ended: Snapshot[], bot: PlayerId): BotEvents {
  const seatIn = ({ room }: Snapshot): number | null => findPerson(room, bot)?.seat ?? null;
  const challenges = open.filter(({ room }) => challengerOf(room, bot));
  const turns = open.filter((seen) => mustAct(seen, bot));
  const named = [challenges, turns].map((rooms) =>
    rooms.map((seen) => `${seen.code} ${currentStep(seen.room, seatIn(seen))}`).sort(),
  );
  const cursor = createHash("sha256").update(JSON.stringify(named)).digest("hex").slice(0, 16);
  return { challenges, turns, ended, cursor };
}

/** Whether a bot that is in the `open` rooms has reached its limit for that host. */
export function isBusy(open: readonly Snapshot[], bot: PlayerId, host: PlayerId | null): boolean {
  const hostedBy = (id: PlayerId | null): number =>
    open.filter(({ room }) => ownerOf(room)?.player.id === id).length;
  if (host === bot) return hostedBy(bot) >= MAX_OPEN_ROOMS.own;
  return (
    hostedBy(host) >= MAX_OPEN_ROOMS.ofOneChallenger ||
    open.length - hostedBy(bot) >= MAX_OPEN_ROOMS.ofOthers
  );
}
