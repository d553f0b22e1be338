import type { Logger } from "pino";
import type { Instant } from "../../games/game";
import { nextCheckAt } from "../../rooms/due";
import { matchInPlay } from "../../rooms/room";
import type { DueEntry, DueIndex } from "../storage/contract";
import { isStorageFailure } from "../storage/failure";
import { HOUR_MS, type Time } from "../time";
import type { RoomService } from "./service";

const BATCH = 100;
/** Players' own requests keep a live match up to date, so there is no need to look more often. */
const CHECK_AT_MOST_EVERY_MS = 5000;
/** On Redis, each check also renews the room's expiry, which a failed write can have cut to two days. */
const CHECK_AT_LEAST_EVERY_MS = 12 * HOUR_MS;

export type TickParts = { rooms: RoomService; due: DueIndex; time: Time; log: Logger };

/**
 * Does the due work of the timed matches that nobody is looking at, and says when to tick again. A
 * late tick changes no result, because a timer's event is stamped with its deadline.
 */
export async function tick(parts: TickParts): Promise<Instant> {
  const entries = await parts.due.earliest(BATCH);
  let againAt = entries.length === BATCH ? (entries.at(-1)?.at ?? Infinity) : Infinity;
  for (const entry of entries) {
    const at = entry.at <= parts.time.now() ? await check(parts, entry) : entry.at;
    againAt = Math.min(againAt, at);
  }
  return againAt;
}

/** Moves the entry on, or removes it once its match is over. Gives its new time. */
async function check(parts: TickParts, entry: DueEntry): Promise<Instant> {
  const at = await nextTimeOf(parts, entry).catch((error: unknown) => {
    if (isStorageFailure(error)) throw error;
    // One damaged log must not hold up the others.
    parts.log.error({ err: error }, "A match that is due cannot be replayed");
    return parts.time.now() + HOUR_MS;
  });
  await (at === null ? parts.due.remove(entry) : parts.due.put({ ...entry, at }));
  return at ?? Infinity;
}

async function nextTimeOf({ rooms, time }: TickParts, entry: DueEntry): Promise<Instant | null> {
  const seen = await rooms.readFresh(entry.code, null);
  if (!seen.ok) return null;
  const { room } = seen.value;
  const soonest = time.now() + CHECK_AT_MOST_EVERY_MS;
  // An entry is written before its match's start, which may still be on its way.
  if (room.version < entry.number) return soonest;
  if (matchInPlay(room)?.startNumber !== entry.number) return null;
  const latest = time.now() + CHECK_AT_LEAST_EVERY_MS;
  return Math.min(latest, Math.max(soonest, nextCheckAt(room, time.now())));
}
