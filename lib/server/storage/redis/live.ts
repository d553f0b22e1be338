import * as z from "zod";
import {
  INBOX_SIZE,
  inboxChannel,
  INDEX_KEPT_FOR_MS,
  OUTAGES_KEPT_MS,
  QUEUE_ENTRY_KEPT_MS,
  queueEntry,
  WAKE_UP,
  type DueIndex,
  type Inboxes,
  type LiveStore,
  type MatchQueue,
  type UptimeStore,
} from "../contract";
import { keyOf, type RedisConnection } from "./connection";
import { roomKey } from "./log";
import { earliestEntries, entryOf, redisRoomStore } from "./rooms";

export const SECRET_KEY = keyOf("secret");

export function redisLiveStore(redis: RedisConnection): LiveStore {
  return {
    rooms: redisRoomStore(redis),
    matchQueue: redisMatchQueue(redis),
    inboxes: redisInboxes(redis),
    due: redisDueIndex(redis),
    uptime: redisUptime(redis),
    subscribe: (code, listener) => redis.subscribe(roomKey(code), listener),

    async count(name, windowMs, now, amount = 1) {
      const key = keyOf("count", name);
      const [count, , leftMs] = await redis.transaction([
        ["INCRBY", key, amount],
        ["PEXPIRE", key, windowMs, "NX"],
        ["PTTL", key],
      ]);
      return { count: Number(count), resetsAt: now + Number(leftMs) };
    },

    async keepSecret(candidate) {
      const [, kept] = await redis.transaction([
        ["SETNX", SECRET_KEY, candidate],
        ["GET", SECRET_KEY],
      ]);
      return z.string().parse(kept);
    },

    // Keys expire by themselves.
    sweep: async () => undefined,

    async ping() {
      // The check is a write, because a Redis that is full or read-only still answers PING.
      await redis.run(["SETNX", keyOf("health"), 1]);
    },
  };
}

function redisInboxes(redis: RedisConnection): Inboxes {
  const key = (bot: string): string => keyOf("inbox", bot);
  return {
    async add(bot, entry) {
      await redis.transaction([
        ["ZADD", key(bot), "NX", entry.at, entryOf(entry)],
        ["PEXPIRE", key(bot), INDEX_KEPT_FOR_MS],
      ]);
      await redis.run(["PUBLISH", roomKey(inboxChannel(bot)), WAKE_UP]);
    },
    list: (bot) => earliestEntries(redis, key(bot), INBOX_SIZE),
    async remove(bot, done) {
      if (done.length > 0) await redis.run(["ZREM", key(bot), ...done.map(entryOf)]);
    },
  };
}

/** The queue has a hash for each game and minute, so old entries expire without a sweep. */
function queueKey(game: string, at: number): string {
  return keyOf("seekers", `${game}:${Math.floor(at / QUEUE_ENTRY_KEPT_MS)}`);
}

function redisMatchQueue(redis: RedisConnection): MatchQueue {
  return {
    async put(game, entry) {
      const key = queueKey(game, entry.seenAt);
      await redis.transaction([
        ["HSET", key, entry.player, JSON.stringify(entry)],
        ["PEXPIRE", key, 2 * QUEUE_ENTRY_KEPT_MS],
      ]);
    },
    async list(game, now) {
      const minutes = [now - QUEUE_ENTRY_KEPT_MS, now];
      const values = await redis.pipeline(minutes.map((at) => ["HVALS", queueKey(game, at)]));
      const entries = z
        .array(z.string())
        .parse(values.flat())
        .map((text) => queueEntry.parse(JSON.parse(text)));
      const latest = new Map(entries.map((entry) => [entry.player, entry]));
      return [...latest.values()].filter(({ seenAt }) => seenAt > now - QUEUE_ENTRY_KEPT_MS);
    },
  };
}

const DUE = keyOf("due");
const HEARTBEAT = keyOf("heartbeat");
const OUTAGES = keyOf("outages");

const outage = z.object({ from: z.number(), until: z.number() });

function redisDueIndex(redis: RedisConnection): DueIndex {
  return {
    async put(entry) {
      await redis.pipeline([
        ["ZADD", DUE, entry.at, entryOf(entry)],
        // Recording the match gives the room its usual expiry again.
        ["PEXPIRE", roomKey(entry.code), INDEX_KEPT_FOR_MS, "GT"],
      ]);
    },
    earliest: (limit) => earliestEntries(redis, DUE, limit),
    remove: async (entry) => void (await redis.run(["ZREM", DUE, entryOf(entry)])),
  };
}

function redisUptime(redis: RedisConnection): UptimeStore {
  return {
    beat: async (at) => void (await redis.run(["SET", HEARTBEAT, at])),
    async lastBeat() {
      const at = await redis.run(["GET", HEARTBEAT]);
      return at === null ? null : Number(at);
    },
    async addOutage({ from, until }) {
      await redis.pipeline([
        ["ZADD", OUTAGES, until, JSON.stringify({ from, until })],
        ["ZREMRANGEBYSCORE", OUTAGES, 0, from - OUTAGES_KEPT_MS - 1],
      ]);
    },
    async outages() {
      const texts = z.array(z.string()).parse(await redis.run(["ZRANGE", OUTAGES, 0, -1]));
      return texts.map((text) => outage.parse(JSON.parse(text)));
    },
  };
}
