import * as z from "zod";
import type { Instant } from "../../../games/game";
import type { PlayerId } from "../../../rooms/events";
import type { Member, Members } from "../../../rooms/room";
import { DAY_MS } from "../../time";
import {
  INDEX_KEPT_FOR_MS,
  LISTED_ROOMS,
  ROOM_KEPT_MS,
  type Pending,
  type RoomStore,
} from "../contract";
import { keyOf, type RedisConnection } from "./connection";
import { ensureExpiry, fields, RedisLogs, roomKey, type Text } from "./log";

/** The expiry of a room whose match is waiting to be recorded. */
const WHILE_PENDING_MS = 365 * DAY_MS;
const PENDING = keyOf("pending");

const texts = z.array(z.string());
const member = z.object({ name: z.string(), seenAt: z.number() });

/**
 * Stores a room as one hash: `meta`, its log, and `p:ID` for each person. No transaction has two
 * keys, so rooms can be spread over a cluster. An index's entry is written before its event.
 */
export function redisRoomStore(redis: RedisConnection): RoomStore {
  const logs = new RedisLogs(redis);

  async function touch(code: string, player: PlayerId, { name, seenAt }: Member): Promise<void> {
    const text = JSON.stringify({ name, seenAt });
    const added = await redis.run(["HSET", roomKey(code), fieldOf(player), text]);
    if (added === 1) await redis.run(ensureExpiry(code));
  }

  async function settle(pending: Pending): Promise<void> {
    const key = roomKey(pending.code);
    // The expiry is shortened first. A match that ends after this lengthens it again by itself, and
    // one that ended before is in the set that is read next.
    await redis.run(["PEXPIRE", key, ROOM_KEPT_MS]);
    const [, others] = await redis.transaction([
      ["SREM", PENDING, entryOf(pending)],
      ["SMEMBERS", PENDING],
    ]);
    if (texts.parse(others).some((entry) => entry.startsWith(`${pending.code}:`))) {
      await redis.run(["PEXPIRE", key, WHILE_PENDING_MS]);
    }
  }

  return {
    open: (code, event) => logs.open(code, event),

    async read(code, from, also) {
      const { events, values } = await logs.read(code, from, also?.players.map(fieldOf) ?? []);
      also?.found(membersIn(also.players, values));
      return events;
    },

    async append(code, number, events, pending) {
      if (!pending) return (await logs.append(code, number, events)) === "written";
      const entry = { code, number: number + events.length - 1 };
      await redis.run(["SADD", PENDING, entryOf(entry)]);
      const outcome = await logs.append(code, number, events, WHILE_PENDING_MS);
      if (outcome === "no-room") await settle(entry);
      // A recorder may have settled the entry meanwhile, which would leave the long expiry in place.
      else await redis.run(["SADD", PENDING, entryOf(entry)]);
      return outcome === "written";
    },

    erase: async (code) => void (await redis.run(["DEL", roomKey(code)])),

    async addMember(code, player, details) {
      const index = keyOf("player", player);
      await redis.transaction([
        ["ZADD", index, details.seenAt, code],
        ["ZREMRANGEBYRANK", index, 0, -LISTED_ROOMS - 1],
        ["PEXPIRE", index, INDEX_KEPT_FOR_MS],
      ]);
      await touch(code, player, details);
    },

    touch,

    async members(code, players) {
      if (players.length === 0) return new Map();
      const values = await redis.run(["HMGET", roomKey(code), ...players.map(fieldOf)]);
      return membersIn(players, fields.parse(values));
    },

    async roomsOf(player) {
      return texts.parse(await redis.run(["ZREVRANGE", keyOf("player", player), 0, -1]));
    },

    async pending(limit) {
      return texts.parse(await redis.run(["SRANDMEMBER", PENDING, limit])).map(readEntry);
    },

    settle,
  };
}

function fieldOf(player: PlayerId): string {
  return `p:${player}`;
}

function membersIn(players: readonly PlayerId[], values: Text[]): Members {
  return new Map(
    players.flatMap((player, index) => {
      const value = values[index];
      return value ? [[player, member.parse(JSON.parse(value))]] : [];
    }),
  );
}

export function entryOf({ code, number }: Pending): string {
  return `${code}:${number}`;
}

/** Reads the first entries of a sorted set whose scores are times. */
export async function earliestEntries(
  redis: RedisConnection,
  key: string,
  limit: number,
): Promise<(Pending & { at: Instant })[]> {
  const reply = await redis.run(["ZRANGE", key, 0, limit - 1, "WITHSCORES"]);
  const flat = z.array(z.coerce.string()).parse(reply);
  return flat.flatMap((entry, index) =>
    index % 2 === 0 ? [{ ...readEntry(entry), at: Number(flat[index + 1]) }] : [],
  );
}

function readEntry(entry: string): Pending {
  const [code = "", number] = entry.split(":");
  return { code, number: Number(number) };
}
