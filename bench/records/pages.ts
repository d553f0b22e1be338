import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "@/lib/server/time";
import { Client } from "../rooms/client";
import { percentile, timed, withServer, type Size } from "../rooms/load";
import { ACCOUNTS, REGULAR, REGULAR_EVERY, seedRecords, TOKEN } from "./seed";

const REQUESTS = 200;
const REGISTRATIONS = 40;

const PROFILE = `players/${REGULAR}`;

const pagesOf = (longAgo: string): Record<string, string> => ({
  Profile: PROFILE,
  "History, first page": "me/history",
  "History, far back and filtered": `me/history?game=y&result=won&rated=true&after=${longAgo}`,
  "History, with a filter that nothing meets": "me/history?result=drawn",
  "History, with another": "me/history?rated=false",
  "Leaderboard, all time": "leaderboards/y",
  "Leaderboard, weekly": "leaderboards/y?period=weekly",
});

async function ask(client: Client, path: string, body?: object): Promise<number> {
  const [{ status, error }, ms] = await timed(client.call(path, body));
  if (status >= 300) throw new Error(`${path} answered ${status} ${error}`);
  return ms;
}

function report(name: string, delays: number[]): void {
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => percentile(delays, share));
  console.log(`${name}: median ${median}, p99 ${p99}, worst ${worst}`);
}

async function measurePages(url: string, matches: number): Promise<void> {
  const longAgo = `${Date.now() - Math.round(matches / 600) * DAY_MS}_00000000-0000-4000-8000-000000000000`;
  const client = new Client(url, "/api/", TOKEN);
  const first = await ask(client, PROFILE);
  console.log(
    `The first profile, which sums up the career: ${first.toFixed(0)} ms\nTarget: under 50 ms`,
  );
  for (const [name, path] of Object.entries(pagesOf(longAgo))) {
    const delays: number[] = [];
    while (delays.length < REQUESTS) delays.push(await ask(client, path));
    report(name, delays);
  }
}

/** A room is asked for without pause, first alone and then while passwords are being hashed. */
async function measureRooms(url: string, dataDir: string): Promise<void> {
  const player = new Client(url);
  const path = `state?code=${(await player.view("create", {})).code}`;
  const register = (number: number): Promise<number> =>
    ask(new Client(url, "/api/"), "account/register", {
      ...{ email: `new-${number}@example.com`, name: "New" },
      password: "a password for the benchmark",
    });
  const [alone, beside]: [number[], number[]] = [[], []];
  while (alone.length < 5 * REQUESTS) alone.push(await ask(player, path));
  let registered = 0;
  const crowd = Array.from({ length: REGISTRATIONS }, (_, number) =>
    register(number).finally(() => registered++),
  );
  while (registered < REGISTRATIONS) beside.push(await ask(player, path));
  await Promise.all(crowd);
  report("A room's state, alone", alone);
  report(
    `The same, while ${readdirSync(join(dataDir, "outbox")).length} people register at once`,
    beside,
  );
}

export async function measureReading({ matches }: Size): Promise<void> {
  await withServer(
    async ({ url }, dataDir) => {
      await measurePages(url, matches);
      await measureRooms(url, dataDir);
    },
    async (dataDir) => {
      console.log(
        `${matches} matches among ${ACCOUNTS} accounts; ${matches / REGULAR_EVERY} are the caller's.`,
      );
      await seedRecords(dataDir, matches);
    },
  );
}
