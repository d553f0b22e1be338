import { setTimeout as pause } from "node:timers/promises";
import { createClient } from "redis";
import { percentile, visitHome, type Size } from "./load";
import { headStart, playSteadily, withPairs, type Pair } from "./pair";
import { startPostgres, startRedis } from "./programs";
import { startServer } from "./server";

/** The seconds between the moves of people who think. */
const HUMAN_PACE = 5;
/** A whole number of polls, and of re-checks. */
const IDLE_SECONDS = 100;

/** How often Redis ran each command. */
type Calls = Map<string, number>;
type Counter = <Value>(work: () => Promise<Value>) => Promise<[Value, Calls]>;

const total = (calls: Calls): number => [...calls.values()].reduce((sum, each) => sum + each, 0);

/** Each command's share of that many moves or hours, the commonest first. */
function breakdown(calls: Calls, per: number): string {
  return [...calls]
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name.toUpperCase()} ${(count / per).toFixed(2)}`)
    .join(", ");
}

export async function measureRedis({ matches, seconds }: Size): Promise<void> {
  const [redis, postgres] = [await startRedis(), await startPostgres()];
  const settings = {
    REDIS_URL: redis.url,
    POSTGRES_URL: postgres.url,
    TRUST_PROXY: "1",
    RATE_LIMITS: "on",
  };
  const servers = [await startServer(settings), await startServer(settings)] as const;
  const client = await createClient({ url: redis.url, RESP: 2 }).connect();
  const counted: Counter = async (work) => {
    await client.configResetStat();
    const value = await work();
    const lines = (await client.info("commandstats")).matchAll(/^cmdstat_(.+):calls=(\d+)/gm);
    const calls = new Map([...lines].map(([, name = "", count]) => [name, Number(count)]));
    calls.delete("config|resetstat");
    return [value, calls];
  };

  try {
    await Promise.all(servers.map(visitHome));
    console.log(
      `Two instances on Redis and PostgreSQL, with the limits on: ${matches} matches, and a player of each on each.`,
    );
    await withPairs([servers[0].url, servers[1].url], matches, async (pairs) => {
      await headStart(pairs);
      for (const pace of [1, HUMAN_PACE]) {
        const [delays, commands] = await counted(() => playSteadily(pairs, seconds, pace));
        console.log(`A move every ${pace} s, ${delays.length} moves:
  to the rival's view, median ${percentile(delays, 0.5)} (target: at most 25), p99 ${percentile(delays, 0.99)}
  ${(total(commands) / delays.length).toFixed(2)} commands a move (target: at most 5): ${breakdown(commands, delays.length)}`);
      }
      const [, commands] = await counted(() => pause(IDLE_SECONDS * 1000));
      const hours = (2 * matches * IDLE_SECONDS) / 3600;
      console.log(
        `Idle for ${IDLE_SECONDS} s: ${(total(commands) / hours).toFixed(0)} commands a player-hour (target: at most 300): ${breakdown(commands, hours)}`,
      );
    });
    await withPairs([servers[0].url, servers[1].url], 1, async (pairs) => {
      await Promise.all(pairs.map((pair) => measureCold(pair, settings, counted)));
    });
  } finally {
    client.destroy();
    await Promise.all(servers.map((server) => server.stop()));
    await Promise.all([redis.remove(), postgres.remove()]);
  }
}

async function measureCold(
  pair: Pair,
  settings: Record<string, string>,
  counted: Counter,
): Promise<void> {
  for (let move = 0; move < 20; move++) await pair.move();
  const [cold, starting] = await counted(() => startServer(settings));
  try {
    for (const client of pair.clients) client.url = cold.url;
    // The pause lets both players' next polls arrive, and be counted.
    const [, first] = await counted(() => pair.move().then(() => pause(500)));
    console.log(
      `Cold: ${total(starting)} commands to start an instance, and ${total(first)} for a move and both polls that it takes over`,
    );
    pair.stop();
  } finally {
    await cold.stop();
  }
}
