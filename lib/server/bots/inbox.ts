import { createHash } from "node:crypto";
import { botsNeededIn, challengerOf } from "../../rooms/challenge";
import { currentStep } from "../../rooms/commands";
import type { PlayerId } from "../../rooms/events";
import { seatsToAct } from "../../rooms/match";
import { findPerson, isFinished, matchInPlay, ownerOf, type Room } from "../../rooms/room";
import type { Caller } from "../identity/tokens";
import type { RoomService } from "../rooms/service";
import type { Snapshot } from "../rooms/transaction";
import { inboxChannel, type InboxEntry, type Inboxes } from "../storage/contract";
import { firstOf, type Time } from "../time";

/** How long a result waits for a bot that does not ask for its events. */
const RESULT_KEPT_MS = 60_000;

export type InboxParts = { rooms: RoomService; inboxes: Inboxes; time: Time };
export type Wait = { since?: string; waitMs: number; signal: AbortSignal };
export type News = {
  challenges: Snapshot[];
  turns: Snapshot[];
  ended: Snapshot[];
  cursor: string;
};

/** Errands that are done, and the ending to tell of, if they had one. */
type Closed = { entries: InboxEntry[]; ending: Snapshot | null };

/**
 * Answers once a bot has something to do. It follows each of its open rooms as a player's own poll
 * would, so that their due work is done, and its inbox for any new one.
 */
export function pollInbox(parts: InboxParts, bot: Caller, wait: Wait): Promise<News> {
  const { rooms, inboxes, time } = parts;
  const until = time.now() + wait.waitMs;
  return rooms.watchers.using(inboxChannel(bot.id), async (watcher) => {
    let entries: InboxEntry[] = [];
    let readAt = -1;
    // Only its arrival shows that the bot is there.
    for (let visitor: Caller | null = bot; ; visitor = null) {
      const { wakeUps } = watcher;
      await watcher.reread(async () => {
        const known = new Set(entries.map(({ code }) => code));
        entries = await inboxes.list(bot.id);
        return readAt === watcher.wakeUps && entries.some(({ code }) => !known.has(code));
      });
      readAt = wakeUps;

      const { open, closed } = await sort(rooms, bot.id, entries, visitor);
      if (wait.signal.aborted) return newsIn([], [], bot.id);
      await inboxes.remove(
        bot.id,
        closed.flatMap((each) => each.entries),
      );
      const ended = closed.flatMap(({ ending }) => ending ?? []);
      const news = newsIn(open, ended, bot.id);
      const hasWork = news.challenges.length + news.turns.length > 0 && news.cursor !== wait.since;
      if (hasWork || ended.length > 0 || time.now() >= until || rooms.closing) return news;

      await firstOf(wait.signal, (signal) => [
        watcher.sleep(wakeUps, until, signal),
        ...open.map(({ code, room }) =>
          rooms.poll(code, null, { since: room.version, waitMs: until - time.now(), signal }),
        ),
      ]);
    }
  });
}

/** Looking also ends any match whose clock has run out, so a bot cannot walk away from a loss. */
export async function openRoomsOf(
  { rooms, inboxes, time }: InboxParts,
  bot: PlayerId,
): Promise<Snapshot[]> {
  const { open, closed } = await sort(rooms, bot, await inboxes.list(bot), null);
  const stale = closed.filter(
    ({ ending }) => !ending || ending.room.at < time.now() - RESULT_KEPT_MS,
  );
  await inboxes.remove(
    bot,
    stale.flatMap(({ entries }) => entries),
  );
  return open;
}

async function sort(
  rooms: RoomService,
  bot: PlayerId,
  entries: readonly InboxEntry[],
  visitor: Caller | null,
): Promise<{ open: Snapshot[]; closed: Closed[] }> {
  const [open, closed]: [Snapshot[], Closed[]] = [[], []];
  const codes = [...new Set(entries.map(({ code }) => code))];
  const results = await Promise.all(
    codes.map(async (code) => {
      // A read for each room would make every move cost as much as all of them.
      const cached = await rooms.readCached(code, visitor);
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
  return match !== null && me !== null && seatsToAct(match).includes(me.seat);
}

function newsIn(open: Snapshot[], ended: Snapshot[], bot: PlayerId): News {
  const seatIn = ({ room }: Snapshot): number | null => findPerson(room, bot)?.seat ?? null;
  const challenges = open.filter(({ room }) => challengerOf(room, bot));
  const turns = open.filter((seen) => mustAct(seen, bot));
  const named = [challenges, turns].map((rooms) =>
    rooms.map((seen) => `${seen.code} ${currentStep(seen.room, seatIn(seen))}`).sort(),
  );
  const cursor = createHash("sha256").update(JSON.stringify(named)).digest("hex").slice(0, 16);
  return { challenges, turns, ended, cursor };
}

/** Counted apart, so that no challenger can keep a bot from its own games, or from everyone else. */
export const MAX_OPEN_ROOMS = { own: 50, ofOthers: 50, ofOneChallenger: 10 };

/** Whether a bot in those rooms has no place for one more of that host's. */
export function isBusy(open: readonly Snapshot[], bot: PlayerId, host: PlayerId | null): boolean {
  const hostedBy = (id: PlayerId | null): number =>
    open.filter(({ room }) => ownerOf(room)?.player.id === id).length;
  if (host === bot) return hostedBy(bot) >= MAX_OPEN_ROOMS.own;
  return (
    hostedBy(host) >= MAX_OPEN_ROOMS.ofOneChallenger ||
    open.length - hostedBy(bot) >= MAX_OPEN_ROOMS.ofOthers
  );
}
