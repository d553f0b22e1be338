import { join } from "node:path";
import { createClient } from "redis";
import { expect, onTestFinished, test } from "vitest";
import { freePort, startRedis } from "@/bench/rooms/programs";
import { backup, restore } from "@/bin/site";
import { FAST_RECHECK_MS, SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { roomKey } from "@/lib/server/storage/redis/log";
import { run, scratch } from "../backup/sites";
import { botsContract } from "../storage/bots-contract";
import { storeContract } from "../storage/store-contract";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { resigned } from "../support/sites";
import { NOON } from "../support/time";
import { deployment } from "./deployment";

const PATIENTLY = { timeout: 20_000, interval: 5 };

const cluster = deployment("cluster");
const event = (id) => ({ type: "back", seat: 0, id, at: NOON });

test("a backup records what is pending, and a restore clears the secret", async () => {
  const site = new Site(cluster.storage());
  const { live } = cluster.storage();
  await resigned(await site.guest("Ana"), await site.guest("Bea"));
  expect(await live.rooms.pending(5)).toHaveLength(1);
  const file = join(scratch(), "site.backup");
  await run(backup, cluster.env, file);
  expect(await live.rooms.pending(5)).toEqual([]);
  await run(restore, cluster.env, file, "--replace");
  expect(await live.keepSecret("another")).toBe("another");
});

storeContract(cluster.storage);
botsContract(cluster.storage, cluster.connect);

test("an instance that starts before its cluster has been formed serves once it has", async () => {
  const node = await startRedis([
    "--cluster-enabled",
    "yes",
    "--cluster-port",
    `${await freePort()}`,
  ]);
  onTestFinished(node.remove);
  const { live } = await cluster.connect({ REDIS_URL: node.url });
  await expect(live.ping()).rejects.toThrow("Redis failed: CLUSTERDOWN");
  const client = await createClient({ url: node.url }).connect();
  await client.clusterAddSlotsRange({ start: 0, end: 16_383 }).finally(() => client.destroy());
  await expect.poll(() => live.ping().then(() => "ready"), PATIENTLY).toBe("ready");
  expect(await live.subscribe("ALONE", { heard() {}, lost() {} })).not.toBeNull();
});

test("rooms are spread over all the servers, and each is heard only on its own", async () => {
  const { live } = await cluster.connect();
  const codes = Array.from({ length: 12 }, (_, index) => `SPREAD${index}`);
  const owners = new Set();
  for (const code of codes) {
    await live.rooms.open(code, event("1"));
    await live.subscribe(code, { heard() {}, lost() {} });
    const owner = await cluster.redis.ownerOf(roomKey(code));
    owners.add(owner);
    for (const node of cluster.redis.nodes) {
      const channels = await node.send("PUBSUB", "SHARDCHANNELS", roomKey(code));
      expect(channels).toHaveLength(node === owner ? 1 : 0);
    }
  }
  expect(owners.size).toBe(3);
});

test("at every step of a slot's move, one of two rival groups is stored", async () => {
  const stores = [cluster.storage(), await cluster.connect()].map(({ live }) => live.rooms);
  const log = [event("1")];
  await stores[0].open("MOVING", log[0]);
  async function race() {
    const number = log.length + 1;
    const groups = [[event(`${number}a`)], [event(`${number}b`), event(`${number}c`)]];
    const won = await Promise.all(
      stores.map((store, index) => store.append("MOVING", number, groups[index], false)),
    );
    expect(won.toSorted()).toEqual([false, true]);
    log.push(...groups[won.indexOf(true)]);
    for (const store of stores) {
      // Opening is a transaction, which is redirected in another way than a single command.
      expect(await store.open("MOVING", event("again"))).toBe(false);
      expect(await store.read("MOVING", number)).toEqual(log.slice(number - 1));
    }
  }
  for (let moves = 0; moves < 3; moves++) await cluster.redis.moveSlotOf(roomKey("MOVING"), race);
  expect(await stores[0].read("MOVING", 1)).toEqual(log);
});

test("a held poll whose room changes server reads every second, until it subscribes there", async () => {
  const [here, there] = [new Site(cluster.storage()), new Site(await cluster.connect())];
  const { code, ana, bea, version } = await here.battle();
  const poll = bea.on(there).state({ since: version, wait: 25 });
  await there.holding(1, SLOW_RECHECK_MS);
  await cluster.redis.moveSlotOf(roomKey(code));
  await there.holding(1, FAST_RECHECK_MS);
  await ana.act(shoot(9, 5));
  there.time.pass(FAST_RECHECK_MS);
  expect((await poll).view.version).toBe(version + 1);

  there.time.pass(10 * FAST_RECHECK_MS);
  const next = bea.on(there).state({ since: version + 1, wait: 25 });
  await there.holding(1, SLOW_RECHECK_MS);
  await ana.act(shoot(9, 6));
  expect((await next).view.version).toBe(version + 2);
});

test("a listener is told that its slot has moved, while others come and go on its connection", async () => {
  const { live } = await cluster.connect();
  let [isDone, visits] = [false, 0];
  const visitors = Array.from({ length: 4 }, async () => {
    while (!isDone) (await live.subscribe(`VISIT${++visits}`, { heard() {}, lost() {} }))?.();
  });
  try {
    for (let room = 0; room < 20; room++) {
      let isTold = false;
      const listener = { heard() {}, lost: () => (isTold = true) };
      await expect.poll(() => live.subscribe(`BUSY${room}`, listener), PATIENTLY).not.toBeNull();
      await cluster.redis.moveSlotOf(roomKey(`BUSY${room}`));
      await expect.poll(() => isTold, PATIENTLY).toBe(true);
    }
  } finally {
    isDone = true;
    await Promise.all(visitors);
  }
});
