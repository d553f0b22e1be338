import { eq } from "drizzle-orm";
import { createClient } from "redis";
import { expect, test } from "vitest";
import { CLOSES_AFTER_MS } from "@/lib/rooms/room";
import { ROOM_KEPT_MS } from "@/lib/server/storage/contract";
import { roomKey } from "@/lib/server/storage/redis/log";
import { matches } from "@/lib/server/storage/sql/schema";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { SECOND } from "../support/time";

/** Redis has a clock of its own, so this brings every key's expiry that much nearer. */
export async function ageKeys(deployment, ms) {
  const client = await createClient({ url: deployment.redis.url, RESP: 2 }).connect();
  for (const key of await client.keys("*")) {
    const leftMs = await client.pTTL(key);
    if (leftMs >= 0) await client.pExpire(key, leftMs - ms);
  }
  client.destroy();
}

/** How rooms lie in Redis, seen by a client of the tests' own. */
export function redisContract(deployment) {
  async function redis(...command) {
    const client = await createClient({ url: deployment.redis.url, RESP: 2 }).connect();
    return client.sendCommand(command).finally(() => client.destroy());
  }

  test("a room is one hash, whose key outlives it", async () => {
    const { code, ana } = await new Site(deployment.storage()).lobby();
    expect((await redis("HKEYS", roomKey(code))).sort()).toEqual(["e:1", "meta", `p:${ana.id}`]);
    expect(await redis("PTTL", roomKey(code))).toBeGreaterThan(CLOSES_AFTER_MS);
  });

  test("a Redis that is too full to write to is not healthy", async () => {
    await redis("CONFIG", "SET", "maxmemory", "1");
    const health = await new Site(deployment.storage()).request("/api/health");
    await redis("CONFIG", "SET", "maxmemory", "0");
    expect(health).toMatchObject({ status: 503, multiplayer: "unreachable" });
  });

  test("a late write brings back neither the room nor a key without an expiry", async () => {
    const site = new Site(deployment.storage());
    const { code, ana } = await site.battle();
    await redis("DEL", roomKey(code));
    site.time.pass(20 * SECOND);
    expect((await ana.act(shoot(0, 0))).error).toBe("room-not-found");
    expect(await redis("EXISTS", roomKey(code))).toBe(0);

    await site.app.storage.live.rooms.touch(code, ana.id, { name: "Ana", seenAt: site.time.now() });
    expect(await redis("HKEYS", roomKey(code))).toEqual([`p:${ana.id}`]);
    expect(await redis("PTTL", roomKey(code))).toBeGreaterThan(0);
  });

  test("with PostgreSQL down a match is played, and its room kept until it is recorded", async () => {
    await deployment.postgres.stop();
    const site = new Site(await deployment.connect());
    const { code, ana } = await site.battle();
    const { matchId } = (await ana.act({ type: "resign" })).view;
    await site.runJobs();
    await ana.post("rematch");
    const kept = await redis("PTTL", roomKey(code));
    const health = await site.request("/api/health");
    await deployment.postgres.start();

    expect(kept).toBeGreaterThan(100 * ROOM_KEPT_MS);
    expect(health).toMatchObject({ status: 503, multiplayer: "ready", database: "unreachable" });
    site.time.pass(5 * SECOND);
    await site.runJobs();
    const { query } = site.app.storage.database;
    expect(await query((db) => db.$count(matches, eq(matches.id, matchId)))).toBe(1);
    expect(await redis("PTTL", roomKey(code))).toBeLessThanOrEqual(ROOM_KEPT_MS);
  });

  test("with Redis alone on a serverless host guests play, and nothing waits for a database", async () => {
    const site = new Site(await deployment.connect({ VERCEL: "1", POSTGRES_URL: "" }));
    const { code, ana } = await site.battle();
    expect((await ana.act({ type: "resign" })).view.phase).toBe("finished");
    expect(await redis("PTTL", roomKey(code))).toBeLessThanOrEqual(ROOM_KEPT_MS);
    expect(await site.request("/api/health")).toMatchObject({
      status: 200,
      multiplayer: "ready",
      database: "not-configured",
    });
  });
}
