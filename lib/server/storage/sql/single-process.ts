import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Instant } from "../../../games/game";
import type { PlayerId, RoomEvent } from "../../../rooms/events";
import type { LiveStore, RoomStore } from "../contract";
import { appendIfFree, appendUnchecked, groupedAppend, type Append } from "./appends";
import type { Database } from "./database";
import { roomMembers } from "./schema";

const CACHED_ROOMS = 5000;
const BATCH_MS = 1000;

type LastSeen = { code: string; player: PlayerId; at: Instant };

/**
 * Only one process uses the embedded database. So this remembers the end of each log without asking,
 * and saves last-seen times once a second, which spares the database the queries of idle players.
 */
export function singleProcessStore(live: LiveStore, database: Database): LiveStore {
  const lastEvents = new LRUCache<string, { number: number; event: RoomEvent }>({
    max: CACHED_ROOMS,
  });
  const { rooms } = live;

  async function write(appends: Append[]): Promise<boolean[]> {
    // An end is forgotten until its write has succeeded, since a write that fails may still be stored.
    const followEnds = appends.map(
      ({ code, number }) => lastEvents.peek(code)?.number === number - 1 && lastEvents.delete(code),
    );
    const written = followEnds.every(Boolean)
      ? await appendUnchecked(database, appends).then(() => followEnds)
      : await appendIfFree(database, appends);
    for (const { code, number, events } of appends.filter((_, index) => written[index])) {
      const event = events.at(-1);
      if (event) lastEvents.set(code, { number: number + events.length - 1, event });
    }
    return written;
  }

  return {
    ...live,
    sweep: (now) => live.sweep(now).finally(() => lastEvents.clear()),
    rooms: {
      ...rooms,
      ...batchedTouches(rooms, database),
      async open(code, event) {
        const written = await rooms.open(code, event);
        if (written && !lastEvents.has(code)) lastEvents.set(code, { number: 1, event });
        return written;
      },
      async read(code, from) {
        const last = lastEvents.get(code);
        return last?.number === from ? [last.event] : rooms.read(code, from);
      },
      append: groupedAppend(database, write),
      erase(code) {
        // A write that is under way may remember its end meanwhile.
        lastEvents.delete(code);
        return rooms.erase(code).finally(() => lastEvents.delete(code));
      },
    },
  };
}

/** Writes a new name at once, and last-seen times in batches, at most once a second. */
function batchedTouches(
  rooms: RoomStore,
  { query }: Database,
): Pick<RoomStore, "addMember" | "touch" | "members"> {
  const names = new LRUCache<string, string>({ max: 2 * CACHED_ROOMS });
  const waiting: LastSeen[] = [];
  let writtenAt: Instant = 0;

  async function flush(): Promise<void> {
    if (waiting.length === 0) return;
    const batch = JSON.stringify(waiting.splice(0));
    await query((db) =>
      db.execute(sql`update ${roomMembers} kept set seen_at = greatest(seen_at, seen.at)
        from (select code, player, max(at) as at
              from json_to_recordset(${batch}::text::json) as (code text, player text, at bigint)
              group by code, player) seen
        where kept.code = seen.code and kept.player_id = seen.player`),
    );
  }

  return {
    async addMember(code, player, member) {
      await rooms.addMember(code, player, member);
      names.set(`${code} ${player}`, member.name);
    },
    async touch(code, player, member) {
      const { name, seenAt: at } = member;
      if (names.get(`${code} ${player}`) !== name) {
        await rooms.touch(code, player, member);
        return void names.set(`${code} ${player}`, name);
      }
      waiting.push({ code, player, at });
      if (Math.abs(at - writtenAt) < BATCH_MS) return;
      writtenAt = at;
      await flush();
    },
    members: (code, players) => flush().then(() => rooms.members(code, players)),
  };
}
