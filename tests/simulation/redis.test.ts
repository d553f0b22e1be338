import { eq } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ROOM_KEPT_MS } from "@/lib/server/storage/contract";
import { storageFailure } from "@/lib/server/storage/failure";
import { redisLiveStore } from "@/lib/server/storage/redis/live";
import { roomKey } from "@/lib/server/storage/redis/log";
import { matches } from "@/lib/server/storage/sql/schema";
import { storeContract } from "../storage/store-contract";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { HOUR, MINUTE, NOON } from "../support/time";
import { isRead, MemoryRedis } from "./redis";

const embedded = embeddedStorage();
const event = (id) => ({ type: "back", seat: 0, id, at: NOON });

/** While it `lags`, its replica has heard of no room. */
function replicated() {
  const [primary, replica] = [new MemoryRedis(), new MemoryRedis()];
  const send = async (commands) => {
    await redis.beforeSending(commands);
    const isStale = (command) => redis.lags && isRead(command) && command[1].includes(":room:");
    const server = commands.every(isStale) ? replica : primary;
    return commands.map((command) => server.run(command, NOON));
  };
  const run = async (command) => (await send([command]))[0];
  const redis = {
    lags: false,
    primary,
    beforeSending() {},
    run,
    pipeline: send,
    transaction: send,
    subscribe: async () => null,
  };
  return redis;
}

describe("the simulation's Redis", () => {
  const live = redisLiveStore(replicated());
  storeContract(() => ({ live }));
});

describe("a replica that has not heard of a room", () => {
  async function battle() {
    const redis = replicated();
    const storage = { ...embedded(), live: redisLiveStore(redis) };
    const site = new Site(storage);
    const players = await site.battle();
    redis.lags = true;
    return { ...players, site, storage };
  }

  test("turns nobody away, on an instance that knows the room or on one that does not", async () => {
    const { ana, site, storage, version } = await battle();
    for (const each of [site, new Site(storage)]) {
      expect((await ana.on(each).state()).view).toMatchObject({ version, phase: "battle" });
    }
    expect((await ana.act(shoot(0, 0))).status).toBe(200);
  });

  test("does not make a repeated request open a second room", async () => {
    const { ana } = await battle();
    const [first, second] = [await ana.create({ id: "a" }), await ana.create({ id: "a" })];
    expect([first.status, second.reply.code]).toEqual([200, first.reply.code]);
  });

  test("loses no finished match", async () => {
    const { ana, site, storage } = await battle();
    const { matchId } = (await ana.act({ type: "resign" })).view;
    await site.runJobs();
    expect(await storage.database.query((db) => db.$count(matches, eq(matches.id, matchId)))).toBe(
      1,
    );
  });
});

describe("an entry in the pending set, which is written before its event,", () => {
  const storesEvents = (commands) => commands.some(([name]) => name === "HSETNX");

  async function battle(rules) {
    const redis = replicated();
    const storage = { ...embedded(), live: redisLiveStore(redis) };
    const [site, other] = [new Site(storage), new Site(storage)];
    const players = await site.battle(rules);
    const { matchId } = await players.ana.view();
    return {
      ...{ ...players, redis, site, other },
      pending: () => storage.live.rooms.pending(1000),
      records: () => storage.database.query((db) => db.$count(matches, eq(matches.id, matchId))),
      keptMs: () => redis.primary.run(["PTTL", roomKey(players.code)], NOON),
    };
  }

  /** Fails the next write of events before it reaches Redis. */
  function loseNextWrite(redis) {
    redis.beforeSending = (commands) => {
      if (!storesEvents(commands)) return;
      redis.beforeSending = () => {};
      throw storageFailure("Redis", "lost");
    };
  }

  test("outlasts a recorder that comes between the two, and a writer that then dies", async () => {
    const { ana, redis, other, records, pending, keptMs } = await battle();
    redis.beforeSending = async (commands) => {
      if (!storesEvents(commands)) return;
      await other.runJobs();
      redis.beforeSending = () => Promise.reject(storageFailure("Redis", "dead"));
    };
    expect((await ana.act({ type: "resign" })).status).toBe(503);
    redis.beforeSending = () => {};
    expect([await records(), keptMs() > 100 * ROOM_KEPT_MS]).toEqual([0, true]);
    other.time.pass(MINUTE);
    await other.runJobs();
    expect([await records(), await pending(), keptMs()]).toEqual([1, [], ROOM_KEPT_MS]);
  });

  test("goes once another event has its number", async () => {
    const { ana, redis, other, records, pending } = await battle();
    loseNextWrite(redis);
    await ana.act({ type: "resign" });
    expect(await pending()).toHaveLength(1);
    await ana.act(shoot(0, 0));
    await other.runJobs();
    expect([await records(), await pending()]).toEqual([0, []]);
  });

  test("goes once its room has long been closed, if no event ever comes", async () => {
    const { ana, redis, other, records, pending } = await battle();
    loseNextWrite(redis);
    await ana.act({ type: "resign" });
    for (const [ms, left] of [
      [ROOM_KEPT_MS - MINUTE, 1],
      [MINUTE, 0],
    ]) {
      other.time.pass(ms);
      await other.runJobs();
      expect([await records(), (await pending()).length]).toEqual([0, left]);
    }
  });

  test("stays in a closed room whose clock ran out, as the tick has yet to end that match", async () => {
    const { ana, redis, other, pending } = await battle({ clock: { type: "turn", seconds: 60 } });
    loseNextWrite(redis);
    await ana.act({ type: "resign" });
    other.time.pass(2 * ROOM_KEPT_MS);
    await other.app.services.recordJob.runIfDue();
    expect(await pending()).toHaveLength(1);
  });

  test("does not hold up a long list of others", async () => {
    const { ana, redis, other, pending } = await battle();
    loseNextWrite(redis);
    await ana.act({ type: "resign" });
    for (let room = 0; room < 120; room++)
      await redis.run(["SADD", "sobremesa:pending", `G${room}:9`]);
    await other.runJobs();
    expect(await pending()).toHaveLength(1);
  });

  test("leaves no long expiry behind when its write loses to one that is already recorded", async () => {
    const { ana, bea, redis, site, other, records, pending, keptMs } = await battle();
    redis.beforeSending = async (commands) => {
      if (!storesEvents(commands)) return;
      redis.beforeSending = () => {};
      await bea.on(other).act({ type: "resign" });
      await other.runJobs();
    };
    expect((await ana.act({ type: "resign" })).status).toBe(409);
    await site.runJobs();
    expect([await records(), await pending(), keptMs()]).toEqual([1, [], ROOM_KEPT_MS]);
  });
});

test("a room's expiry is renewed by the first move of each hour", async () => {
  const redis = replicated();
  const { rooms } = redisLiveStore(redis);
  await rooms.open("ROOM", event("1"));
  for (const [index, [after, keptMs]] of [
    [HOUR - 1, 1],
    [HOUR, ROOM_KEPT_MS],
    [HOUR + 1, 1],
  ].entries()) {
    await redis.run(["PEXPIRE", roomKey("ROOM"), 1]);
    await rooms.append("ROOM", index + 2, [{ ...event(`${after}`), at: NOON + after }], false);
    expect(await redis.run(["PTTL", roomKey("ROOM")])).toBe(keptMs);
  }
});

test("instances that write groups at any numbers, and read from any, agree with one list", async () => {
  const instance = fc.nat(2);
  const step = fc.record({ instance, back: fc.integer({ min: -1, max: 3 }), size: fc.nat(20) });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 20 }), async (steps) => {
    const redis = replicated();
    const stores = [0, 1, 2].map(() => redisLiveStore(redis).rooms);
    const log = [event("first")];
    await stores[0].open("ROOM", log[0]);
    for (const [index, { instance, back, size }] of steps.entries()) {
      const number = Math.max(log.length + 1 - back, 2);
      const group = Array.from({ length: size }, (_, each) => event(`${index}.${each}`));
      if (size > 0) {
        const follows = number === log.length + 1;
        expect(await stores[instance].append("ROOM", number, group, false)).toBe(follows);
        if (follows) log.push(...group);
      }
      const from = 1 + ((index * 7 + size) % (log.length + 1));
      expect(await stores[index % 3].read("ROOM", from)).toEqual(log.slice(from - 1));
    }
  });
  await fc.assert(property);
});
