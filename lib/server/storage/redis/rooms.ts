import * as z from "zod";
import type { Instant } from "../../../games/game";
import { LOG_FORMAT, roomEvent, type PlayerId, type RoomEvent } from "../../../rooms/events";
import type { Member } from "../../../rooms/room";
import { DAY_MS } from "../../time";
import { LISTED_ROOMS, ROOM_KEPT_MS, type Pending, type RoomStore } from "../contract";
import { keyOf, type RedisCommand, type RedisConnection } from "./connection";

/** The expiry of a player's list of rooms, a bot's inbox, and a room in the due index. */
export const INDEX_KEPT_FOR_MS = 30 * DAY_MS;
/** A pending room never expires. A real "no expiry" would be overwritten as if the key were new. */
const WHILE_PENDING_MS = 100 * 365 * DAY_MS;
const READ_AHEAD = 16;
const PENDING = keyOf("pending");

const texts = z.array(z.string());
const fields = z.array(z.string().nullable());
const member = z.object({ name: z.string(), seenAt: z.number() });

export function roomKey(code: string): string {
  return keyOf("room", code);
}

/** A room's pub/sub channel. It has no colon, which Upstash would escape in its URL. */
export function roomChannel(code: string): string {
  return `sobremesa-room-${code}`;
}

/**
 * Stores a room as one hash: `meta`, the events `e:1`, `e:2`, … and `p:ID` for each person.
 * `HSETNX` settles every race. There are no scripts, since on Upstash they lock the whole database.
 */
export function redisRoomStore(redis: RedisConnection): RoomStore {
  return {
    async open(code, event) {
      const key = roomKey(code);
      const [written] = await redis.transaction([
        ["HSETNX", key, "e:1", JSON.stringify(event)],
        ["HSETNX", key, "meta", JSON.stringify({ format: LOG_FORMAT, openedAt: event.at })],
        ...keepFor(key, ROOM_KEPT_MS),
      ]);
      return written === 1;
    },

    async read(code, from) {
      const key = roomKey(code);
      const events = await readLog((command) => redis.run(command), key, from);
      if (events.length > 0) return events;
      // A replica that lags would deny that the room exists. So read again in a transaction with a
      // write, which goes to the primary.
      const harmless: RedisCommand = ["PEXPIRE", key, ROOM_KEPT_MS, "NX"];
      const onPrimary: Run = async (command) => (await redis.transaction([command, harmless]))[0];
      return readLog(onPrimary, key, from);
    },

    async append(code, number, [event], pending) {
      const key = roomKey(code);
      const entry = entryOf({ code, number });
      const joinPending: RedisCommand[] = pending ? [["SADD", PENDING, entry]] : [];
      const [follows, written] = await redis.transaction([
        ["HEXISTS", key, `e:${number - 1}`],
        ["HSETNX", key, `e:${number}`, JSON.stringify(event)],
        ...keepFor(key, pending ? WHILE_PENDING_MS : ROOM_KEPT_MS),
        ...joinPending,
        ["PUBLISH", roomChannel(code), number],
      ]);
      if (follows === 1) return written === 1;
      // Redis has lost what the writer had read, so this event must not stand after the gap.
      await redis.transaction([
        ["HDEL", key, `e:${number}`],
        ["SREM", PENDING, entry],
        ["PEXPIRE", key, ROOM_KEPT_MS],
      ]);
      return false;
    },

    async addMember(code, player, details) {
      const index = keyOf("player", player);
      await redis.transaction([
        ...saveMember(code, player, details),
        ["ZADD", index, details.seenAt, code],
        ["ZREMRANGEBYRANK", index, 0, -LISTED_ROOMS - 1],
        ["PEXPIRE", index, INDEX_KEPT_FOR_MS],
      ]);
    },

    async touch(code, player, details) {
      await redis.pipeline(saveMember(code, player, details));
    },

    async members(code, players) {
      if (players.length === 0) return new Map();
      const names = players.map((player) => `p:${player}`);
      const values = fields.parse(await redis.run(["HMGET", roomKey(code), ...names]));
      return new Map(
        players.flatMap((player, index) => {
          const value = values[index];
          return value ? [[player, member.parse(JSON.parse(value))]] : [];
        }),
      );
    },

    async roomsOf(player) {
      return texts.parse(await redis.run(["ZREVRANGE", keyOf("player", player), 0, -1]));
    },

    async pending(limit) {
      return texts.parse(await redis.run(["SRANDMEMBER", PENDING, limit])).map(readEntry);
    },

    async settle(pending) {
      const key = roomKey(pending.code);
      const [, , others] = await redis.transaction([
        ["SREM", PENDING, entryOf(pending)],
        ["PEXPIRE", key, ROOM_KEPT_MS],
        ["SMEMBERS", PENDING],
      ]);
      if (texts.parse(others).some((entry) => entry.startsWith(`${pending.code}:`))) {
        await redis.run(["PEXPIRE", key, WHILE_PENDING_MS]);
      }
    },
  };
}

type Run = RedisConnection["run"];

function readLog(run: Run, key: string, from: number): Promise<RoomEvent[]> {
  return from <= 1 ? readWhole(run, key) : readFrom(run, key, from, READ_AHEAD);
}

async function readWhole(run: Run, key: string): Promise<RoomEvent[]> {
  const flat = texts.parse(await run(["HGETALL", key]));
  const hash = new Map<string | undefined, string>();
  flat.forEach((value, index) => index % 2 === 1 && hash.set(flat[index - 1], value));
  return untilGap(Array.from(hash.values(), (_, index) => hash.get(`e:${index + 1}`) ?? null));
}

async function readFrom(run: Run, key: string, from: number, count: number): Promise<RoomEvent[]> {
  const names = Array.from({ length: count }, (_, offset) => `e:${from + offset}`);
  const events = untilGap(fields.parse(await run(["HMGET", key, ...names])));
  if (events.length < count) return events;
  return [...events, ...(await readFrom(run, key, from + count, count * 4))];
}

/** Gives a new key its expiry, and only ever lengthens an old one's. */
function keepFor(key: string, ms: number): RedisCommand[] {
  return [
    ["PEXPIRE", key, ms, "NX"],
    ["PEXPIRE", key, ms, "GT"],
  ];
}

function saveMember(code: string, player: PlayerId, { name, seenAt }: Member): RedisCommand[] {
  return [
    ["HSET", roomKey(code), `p:${player}`, JSON.stringify({ name, seenAt })],
    ["PEXPIRE", roomKey(code), ROOM_KEPT_MS, "NX"],
  ];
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

function untilGap(values: (string | null)[]): RoomEvent[] {
  const events: RoomEvent[] = [];
  for (const value of values) {
    if (value === null) break;
    events.push(roomEvent.parse(JSON.parse(value)));
  }
  return events;
}
