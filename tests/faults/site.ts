import { startPostgres, startRedis } from "../../bench/rooms/programs";
import { scratchFolder } from "../../bench/rooms/scratch";
import { startCluster } from "./cluster";
import { startInstance } from "./instance";
import { linkTo } from "./link";

/** As docs/hosting/durability.md advises. */
export const DURABLE = ["--appendonly", "yes", "--appendfsync", "always"];

/** Instances on a real PostgreSQL, behind a `link`, and on a real Redis or cluster if it is given settings. */
export async function startSite({ instances: count, redis: redisSettings, cluster = false }) {
  const folder = scratchFolder();
  const postgres = await startPostgres();
  const link = await linkTo(postgres.url);
  const redis = redisSettings && (await (cluster ? startCluster : startRedis)(redisSettings));
  const settings = { DATA_DIR: folder.path, POSTGRES_URL: link.url, REDIS_URL: redis?.url ?? "" };
  const instances = await Promise.all(Array.from({ length: count }, () => startInstance(settings)));
  return {
    ...{ instances, postgres, link, redis, folder },
    async remove() {
      await Promise.all(instances.map((instance) => instance.kill()));
      for (const each of [link, postgres, redis, folder]) await each?.remove();
    },
  };
}
