import { readdirSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { hashOfToken } from "@/lib/server/identity/tokens";
import { weekOf } from "@/lib/server/records/standings";
import { openEmbedded } from "@/lib/server/storage/embedded/database";
import type { Drizzle } from "@/lib/server/storage/sql/database";
import { DAY_MS } from "@/lib/server/time";
import { Client } from "../rooms/client";
import { percentile, timed, withServer, type Size } from "../rooms/load";

const ACCOUNTS = 5000;
const REGULAR = "player-0";
const TOKEN = `a1.${"r".repeat(43)}`;
/** The regular has played one match in this many. */
const REGULAR_EVERY = 10;

const LOG_BYTES = 1500;

/**
 * Writes the rows that so many rated matches would leave, one every five minutes up to now. It
 * leaves the careers to the server, as an upgrade or a merge does.
 */
async function seedRecords(db: Drizzle, matches: number, now: number): Promise<void> {
  const statements = [
    sql`insert into accounts select 'player-' || n, n || '@example.com', 'Player ' || n, '', 0
        from generate_series(0, ${ACCOUNTS - 1}) n`,
    sql`insert into sessions values (gen_random_uuid(), ${REGULAR}, ${hashOfToken(TOKEN)}, null, ${now}, ${now})`,
    sql`insert into matches
        select md5(n::text)::uuid, (array['fleet', 'y', 'binary-duel'])[n % 3 + 1], '{}', 'resign',
               n, ${now}::bigint - n * 300000::bigint, 1, repeat('x', ${LOG_BYTES}), false
        from generate_series(1, ${matches}) n`,
    sql`insert into participants (match_id, seat, kind, player_id, result, figures, game, ended_at, rating)
        select id, seat, 'account',
               case when seat = 0 and started_at % ${REGULAR_EVERY} = 0 then ${REGULAR}
                    else 'player-' || 1 + (started_at * 7 + seat * 1009) % ${ACCOUNTS - 1} end,
               case when (started_at / 30 + seat) % 2 = 0 then 'won' else 'lost' end,
               '{"shots": 40, "hits": 17, "score": 300}', game, ended_at,
               jsonb_build_object('value', 1400 + started_at % 200, 'change', 7, 'provisional', false)
        from matches, generate_series(0, 1) seat`,
    sql`insert into careers select distinct player_id, game, null::jsonb, 0 from participants`,
    sql`insert into ratings
        select player_id, game, 1000 + abs(hashtext(player_id || game)) % 1000, 80, 0.09, count(*), max(ended_at)
        from participants group by player_id, game`,
    sql`insert into standings
        select player_id, game, week, rating, true, rated_at
        from ratings, (values (0::bigint), (${weekOf(now)})) weeks (week) where rated_at >= week`,
  ];
  for (const statement of statements) await db.execute(statement);
}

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
      const database = await openEmbedded(dataDir, () => undefined);
      await database.query((db) => seedRecords(db, matches, Date.now()));
      await database.maintain?.();
      await database.close();
    },
  );
}
