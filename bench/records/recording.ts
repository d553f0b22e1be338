import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { sql } from "drizzle-orm";
import { pino } from "pino";
import { fleet } from "@/lib/games/fleet";
import type { Person } from "@/lib/rooms/events";
import { recordOf } from "@/lib/rooms/record";
import { catalog } from "@/lib/server/games/catalog";
import { saveMatches } from "@/lib/server/records/save";
import { Recorder, type EndedMatch } from "@/lib/server/rooms/recorder";
import { openEmbedded } from "@/lib/server/storage/embedded/database";
import type { Database } from "@/lib/server/storage/sql/database";
import { openPostgres } from "@/lib/server/storage/sql/postgres";
import { sqlRoomStore } from "@/lib/server/storage/sql/rooms";
import { accounts, matches, roomEvents } from "@/lib/server/storage/sql/schema";
import { systemTime } from "@/lib/server/time";
import { flatOut } from "../rooms/pair";
import { startPostgres } from "../rooms/programs";
import { scratchFolder } from "../rooms/scratch";
import { playMatch } from "./seed";

const MATCHES = 600;
const RECORDERS = 8;
const SECONDS = 5;

async function checkCount(database: Database, expected: number): Promise<void> {
  const recorded = await database.query((db) => db.$count(matches));
  if (recorded !== expected) throw new Error(`${recorded} of ${expected} matches were recorded`);
}

/** The whole process's CPU for recording one match, by each of the recorder's two ways. */
export async function measureRecordingCost(): Promise<void> {
  const folder = scratchFolder();
  const database = await openEmbedded(folder.path, () => undefined);
  const store = sqlRoomStore(database);
  const recorder = new Recorder({ store, database, catalog, time: systemTime, log: pino() });
  const ways = {
    "by the instance that ended it": (ended: EndedMatch) => recorder.add(ended),
    "from the pending set": () => recorder.checkPending(),
  };

  async function microsecondsFor(handOver: (ended: EndedMatch) => void): Promise<number> {
    const { roomLog, ...ended } = playMatch();
    const { code } = ended;
    const [opened, ...rest] = roomLog;
    if (opened) await store.open(code, opened);
    const rows = rest.map((event, index) => ({
      ...{ code, number: index + 2, at: event.at, event: JSON.stringify(event) },
      pending: index === rest.length - 1,
    }));
    await database.query((db) => db.insert(roomEvents).values(rows));
    const before = process.cpuUsage();
    handOver(ended);
    await recorder.runIfDue();
    const { user, system } = process.cpuUsage(before);
    return user + system;
  }

  try {
    // A server vacuums as it starts, so its statements are planned for tables known to be empty.
    await database.maintain?.();
    for (const [way, handOver] of Object.entries(ways)) {
      const costs: number[] = [];
      while (costs.length < MATCHES) costs.push(await microsecondsFor(handOver));
      const warm = costs.slice(MATCHES / 2);
      const ms = warm.reduce((sum, each) => sum + each) / warm.length / 1000;
      console.log(`A guests' match of Fleet, recorded ${way}: ${ms.toFixed(2)} ms of CPU`);
    }
    await checkCount(database, 2 * MATCHES);
  } finally {
    await database.close();
    folder.remove();
  }
}

/** The same database, where every transaction first waits for one lock that all of them share. */
function underOneLock(database: Database): Database {
  return {
    ...database,
    query: (run) =>
      database.query((db) => {
        const transaction: typeof db.transaction = (inside) =>
          db.transaction(async (open) => {
            await open.execute(sql`select pg_advisory_xact_lock(0)`);
            return inside(open);
          });
        return run(Object.assign(Object.create(db), { transaction }));
      }),
  };
}

/** A loopback relay that holds each of the database's replies for a millisecond, as a network would. */
async function distant(url: string): Promise<{ url: string; close(): void }> {
  const address = new URL(url);
  const port = Number(address.port);
  const relay = createServer({ noDelay: true }, (client: Socket) => {
    const server = connect({ port, host: address.hostname, noDelay: true });
    client.on("error", () => server.destroy()).pipe(server);
    server.on("data", (chunk) => setTimeout(() => client.write(chunk), 1));
    server.on("error", () => client.destroy()).on("close", () => client.end());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const listening = relay.address();
  if (typeof listening === "object") address.port = String(listening?.port);
  return { url: address.href, close: () => relay.close() };
}

/** Matches recorded each second on PostgreSQL, where each recorder has two players of its own. */
export async function measureRecorders(): Promise<void> {
  const postgres = await startPostgres();
  const relay = await distant(postgres.url);
  const [near, far] = [postgres, relay].map(({ url }) => openPostgres(url, { serverless: false }));
  const { match, log, members } = playMatch();
  const played = recordOf(match, log);
  if (!near || !far || !played) throw new Error("The match has no record");
  let total = 0;

  const rateOf = async (database: Database, kind: Person["kind"]): Promise<number> => {
    const recorders = Array.from({ length: RECORDERS }, (_, number) => {
      const players = [0, 1].map((seat) => ({ kind, id: `${kind}-${2 * number + seat}` }));
      return () => {
        const own = { id: randomUUID(), players, rated: kind === "account", endedAt: Date.now() };
        const record = { ...played, ...own };
        return saveMatches(database, [{ game: fleet, record, members, uploaded: false }]);
      };
    });
    const warmUp = await flatOut(recorders, 1);
    const done = await flatOut(recorders, SECONDS);
    total += warmUp.length + done.length;
    return Math.round(done.length / SECONDS);
  };

  try {
    await near.query((db) =>
      db.insert(accounts).select(
        sql`select 'account-' || n, n || '@example.com', 'Ana', '', 0
            from generate_series(0, ${2 * RECORDERS}) n`,
      ),
    );
    console.log(`Matches recorded a second on PostgreSQL, by ${RECORDERS} recorders:`);
    for (const [place, database] of Object.entries({ "on loopback": near, "1 ms away": far })) {
      for (const kind of ["guest", "account"] as const) {
        const [each, one] = [
          await rateOf(database, kind),
          await rateOf(underOneLock(database), kind),
        ];
        const who = kind === "guest" ? "guests" : "rated accounts";
        console.log(
          `  ${who}, ${place}: ${each} with a lock for each player, ${one} under one lock`,
        );
      }
    }
    await checkCount(near, total);
  } finally {
    await Promise.all([near.close(), far.close()]);
    relay.close();
    await postgres.remove();
  }
}
