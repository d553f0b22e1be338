import { and, asc, eq, gt, lt, lte, notExists, or, sql } from "drizzle-orm";
import {
  INBOX_SIZE,
  inboxChannel,
  OUTAGES_KEPT_MS,
  QUEUE_ENTRY_KEPT_MS,
  queueEntry,
  ROOM_KEPT_MS,
  WAKE_UP,
  type DueIndex,
  type Inboxes,
  type LiveStore,
  type MatchQueue,
  type UptimeStore,
} from "../contract";
import { CHANNEL, keepSecret, ping, type Database } from "./database";
import { sqlRoomStore } from "./rooms";
import {
  counters,
  dueMatches,
  heartbeat,
  inboxEntries,
  matchQueue,
  outages,
  roomEvents,
  rooms,
} from "./schema";

export function sqlLiveStore(database: Database): LiveStore {
  return {
    rooms: sqlRoomStore(database),
    matchQueue: sqlMatchQueue(database),
    inboxes: sqlInboxes(database),
    due: sqlDueIndex(database),
    uptime: sqlUptime(database),
    subscribe: database.subscribe,
    keepSecret: (candidate) => keepSecret(database, candidate),
    ping: () => ping(database),

    async count(key, windowMs, now, amount = 1) {
      const fresh = { count: amount, resetsAt: now + windowMs };
      const over = lte(counters.resetsAt, now);
      const [tally] = await database.query((db) =>
        db
          .insert(counters)
          .values({ key, ...fresh })
          .onConflictDoUpdate({
            target: counters.key,
            set: {
              count: sql`case when ${over} then 0 else ${counters.count} end + excluded.count`,
              resetsAt: sql`case when ${over} then excluded.resets_at else ${counters.resetsAt} end`,
            },
          })
          .returning({ count: counters.count, resetsAt: counters.resetsAt }),
      );
      return tally ?? fresh;
    },

    async sweep(now) {
      const cutoff = now - ROOM_KEPT_MS;
      await database.query(async (db) => {
        const keepsRoom = db
          .select({ number: roomEvents.number })
          .from(roomEvents)
          .where(
            and(
              eq(roomEvents.code, rooms.code),
              or(gt(roomEvents.at, cutoff), eq(roomEvents.pending, true)),
            ),
          );
        const inPlay = db.select().from(dueMatches).where(eq(dueMatches.code, rooms.code));
        await db
          .delete(rooms)
          .where(and(lte(rooms.openedAt, cutoff), notExists(keepsRoom), notExists(inPlay)));
        await db.delete(counters).where(lte(counters.resetsAt, now));
        await db.delete(matchQueue).where(lte(matchQueue.seenAt, now - QUEUE_ENTRY_KEPT_MS));
      });
    },
  };
}

function sqlInboxes({ query }: Database): Inboxes {
  const { botId, code, number, at } = inboxEntries;
  return {
    async add(bot, entry) {
      await query((db) =>
        db
          .insert(inboxEntries)
          .values({ botId: bot, ...entry })
          .onConflictDoNothing()
          .returning({
            announced: sql`pg_notify(${CHANNEL}, ${`${inboxChannel(bot)}:${WAKE_UP}`})`,
          }),
      );
    },
    list: (bot) =>
      query((db) =>
        db
          .select({ code, number, at })
          .from(inboxEntries)
          .where(eq(botId, bot))
          .orderBy(asc(at), asc(code))
          .limit(INBOX_SIZE),
      ),
    async remove(bot, done) {
      if (done.length === 0) return;
      const matches = done.map((each) => and(eq(code, each.code), eq(number, each.number)));
      await query((db) => db.delete(inboxEntries).where(and(eq(botId, bot), or(...matches))));
    },
  };
}

function sqlMatchQueue({ query }: Database): MatchQueue {
  return {
    async put(game, entry) {
      const { player: playerId, seenAt } = entry;
      const row = { game, playerId, seenAt, entry: JSON.stringify(entry) };
      await query((db) =>
        db
          .insert(matchQueue)
          .values(row)
          .onConflictDoUpdate({ target: [matchQueue.game, matchQueue.playerId], set: row }),
      );
    },
    async list(game, now) {
      const isRecent = gt(matchQueue.seenAt, now - QUEUE_ENTRY_KEPT_MS);
      const rows = await query((db) =>
        db
          .select()
          .from(matchQueue)
          .where(and(eq(matchQueue.game, game), isRecent)),
      );
      return rows.map((row) => queueEntry.parse(JSON.parse(row.entry)));
    },
  };
}

function sqlDueIndex({ query }: Database): DueIndex {
  return {
    async put({ code, number, at }) {
      await query((db) =>
        db
          .insert(dueMatches)
          .select(sql`select code, ${number}, ${at} from ${rooms} where code = ${code}`)
          .onConflictDoUpdate({ target: [dueMatches.code, dueMatches.number], set: { at } }),
      );
    },
    earliest: (limit) =>
      query((db) => db.select().from(dueMatches).orderBy(asc(dueMatches.at)).limit(limit)),
    async remove({ code, number }) {
      const isThis = and(eq(dueMatches.code, code), eq(dueMatches.number, number));
      await query((db) => db.delete(dueMatches).where(isThis));
    },
  };
}

function sqlUptime({ query }: Database): UptimeStore {
  return {
    async beat(at) {
      await query((db) =>
        db
          .insert(heartbeat)
          .values({ id: 1, at })
          .onConflictDoUpdate({ target: heartbeat.id, set: { at } }),
      );
    },
    lastBeat: async () => (await query((db) => db.select().from(heartbeat)))[0]?.at ?? null,
    async addOutage(outage) {
      await query(async (db) => {
        await db.insert(outages).values(outage).onConflictDoNothing();
        await db.delete(outages).where(lt(outages.until, outage.from - OUTAGES_KEPT_MS));
      });
    },
    outages: () => query((db) => db.select().from(outages)),
  };
}
