import { eq } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { redisLiveStore } from "@/lib/server/storage/redis/live";
import { matches } from "@/lib/server/storage/sql/schema";
import { storeContract } from "../storage/store-contract";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { NOON } from "../support/time";
import { isRead, MemoryRedis } from "./redis";

/** While it `lags`, its replica has heard of no room. */
function replicated() {
  const [primary, replica] = [new MemoryRedis(), new MemoryRedis()];
  const send = async (commands) => {
    const isStale = (command) => redis.lags && isRead(command) && command[1].includes(":room:");
    const server = commands.every(isStale) ? replica : primary;
    return commands.map((command) => server.run(command, NOON));
  };
  const run = async (command) => (await send([command]))[0];
  const redis = {
    lags: false,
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
  const embedded = embeddedStorage();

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

test("instances that write groups at any numbers, and read from any, agree with one list", async () => {
  const instance = fc.nat(2);
  const step = fc.record({ instance, back: fc.integer({ min: -1, max: 3 }), size: fc.nat(20) });
  const event = (id) => ({ type: "back", seat: 0, id, at: NOON });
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
