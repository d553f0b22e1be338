import type { Config, Print } from "../config";
import type { LiveStore } from "./contract";
import type { RedisConnection } from "./redis/connection";
import { redisLiveStore } from "./redis/live";
import { appendsSettled } from "./sql/appends";
import type { Database } from "./sql/database";
import { sqlLiveStore } from "./sql/live";
import { singleProcessStore } from "./sql/single-process";

export type Storage = {
  /** The live rooms. Null on a serverless host with no store, where an instance keeps nothing. */
  readonly live: LiveStore | null;
  readonly database: Database | null;
  readonly description: string;
  close(): Promise<void>;
};

/** Opens the stores that the settings name. Drivers load on demand, as most sites use only one. */
export async function openStorage(config: Config, print: Print): Promise<Storage> {
  const database = await openDatabase(config, print);
  const redis = await openRedis(config);
  const [roomsIn, resultsIn] = [redis ?? database, database].map((each) => each?.name ?? "nowhere");
  return {
    live: redis ? redisLiveStore(redis) : database && liveStoreIn(database, config),
    database,
    description: `live rooms: ${roomsIn}; results: ${resultsIn}`,
    async close() {
      if (database) await appendsSettled(database);
      await Promise.all([redis?.close(), database?.close()]);
    },
  };
}

function liveStoreIn(database: Database, { postgresUrl }: Config): LiveStore {
  const live = sqlLiveStore(database);
  return postgresUrl ? live : singleProcessStore(live, database);
}

async function openDatabase(config: Config, print: Print): Promise<Database | null> {
  if (config.postgresUrl)
    return (await import("./sql/postgres")).openPostgres(config.postgresUrl, config);
  if (config.serverless) return null;
  return (await import("./embedded/database")).openEmbedded(config.dataDir, print);
}

export async function openRedis({ upstash, redisUrl }: Config): Promise<RedisConnection | null> {
  if (upstash) return (await import("./redis/upstash")).connectUpstash(upstash);
  return redisUrl ? (await import("./redis/socket")).connectSocket(redisUrl) : null;
}
