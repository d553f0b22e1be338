import { afterAll, beforeAll } from "vitest";
import { storageFor } from "../support/storage";
import { startPostgres, startRedis } from "@/bench/rooms/programs";
import { startCluster } from "../faults/cluster";
import { startUpstashFront, TOKEN } from "./upstash-front";

/** Real servers for this file's tests, with rooms kept in "postgres", "redis", "cluster" or "upstash". */
export function deployment(roomsIn) {
  const storages = [];
  const site = {
    env: {},
    /** The first instance's connections. */
    storage: () => storages[0],
    /** Another instance's. */
    async connect(changes = {}) {
      const storage = await storageFor({ ...site.env, ...changes });
      storages.push(storage);
      return storage;
    },
  };

  beforeAll(async () => {
    const start = { postgres: () => undefined, cluster: startCluster }[roomsIn] ?? startRedis;
    [site.redis, site.postgres] = await Promise.all([start(), startPostgres()]);
    site.env.POSTGRES_URL = site.postgres.url;
    if (roomsIn === "redis" || roomsIn === "cluster") site.env.REDIS_URL = site.redis.url;
    if (roomsIn === "upstash") {
      site.front = await startUpstashFront(site.redis.url);
      site.env.UPSTASH_REDIS_REST_URL = site.front.url;
      site.env.UPSTASH_REDIS_REST_TOKEN = TOKEN;
    }
    await site.connect();
  });

  afterAll(async () => {
    await Promise.all(storages.map((storage) => storage.close()));
    for (const each of [site.front, site.redis, site.postgres]) await each?.remove();
  });

  return site;
}
