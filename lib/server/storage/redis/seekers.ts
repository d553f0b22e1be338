import * as z from "zod";
import { seeker, SEEKER_KEPT_MS, type Seekers } from "../contract";
import { keyOf, type RedisConnection } from "./connection";

/** A hash for each game and minute, so that old entries expire with no sweep to race a new one. */
function keyAt(game: string, at: number): string {
  return keyOf("seekers", `${game}:${Math.floor(at / SEEKER_KEPT_MS)}`);
}

export function redisSeekers(redis: RedisConnection): Seekers {
  return {
    async put(game, entry) {
      const key = keyAt(game, entry.seenAt);
      await redis.transaction([
        ["HSET", key, entry.player, JSON.stringify(entry)],
        ["PEXPIRE", key, 2 * SEEKER_KEPT_MS],
      ]);
    },
    async list(game, now) {
      const minutes = [now - SEEKER_KEPT_MS, now];
      const values = await redis.transaction(minutes.map((at) => ["HVALS", keyAt(game, at)]));
      const entries = z
        .array(z.string())
        .parse(values.flat())
        .map((text) => seeker.parse(JSON.parse(text)));
      const latest = new Map(entries.map((entry) => [entry.player, entry]));
      return [...latest.values()].filter(({ seenAt }) => seenAt > now - SEEKER_KEPT_MS);
    },
  };
}
