import { sql } from "drizzle-orm";
import * as z from "zod";
import type { RedisConnection } from "../storage/redis/connection";
import { SECRET_KEY } from "../storage/redis/live";
import { redisRoomStore } from "../storage/redis/rooms";
import { SIGNING_SECRET, type Drizzle } from "../storage/sql/database";
import { secrets } from "../storage/sql/schema";
import { writeAtomically } from "./file";
import {
  fingerprintOf,
  FORMAT,
  headingOf,
  total,
  type Counts,
  type Header,
  type Options,
} from "./format";
import {
  lastMigrationOf,
  readMigrations,
  tablesWithRows,
  type Migration,
  type SqlTable,
} from "./migrations";
import { noSite, recordPendingMatches, storedSecret, valuesOf, type Site } from "./site";

/** This is small because a match's row holds its whole log. */
const ROWS_AT_ONCE = 200;
/** For a table of files, where one row can be megabytes. */
const FILES_AT_ONCE = 10;
const SNAPSHOT = { isolationLevel: "repeatable read", accessMode: "read only" } as const;

/** `unrecorded` counts the finished matches left in Redis, because their logs cannot be replayed. */
export type Saved = { counts: Counts; unrecorded: number };

export async function saveSite(site: Site, { config, file, replace }: Options): Promise<Saved> {
  const { db, redis, place } = site;
  const migrations = readMigrations();
  const found = await lastMigrationOf(db, migrations);
  if (!found) throw noSite(place);
  const unrecorded = redis ? await copyFromRedis(redis, db, found === migrations.at(-1)) : 0;

  return db.transaction(async (snapshot) => {
    const migration = await lastMigrationOf(snapshot, migrations);
    if (!migration || (await tablesWithRows(snapshot, migration)).length === 0) throw noSite(place);
    // A server may be set to round doubles, and to end a transaction that waits for a slow disk.
    await snapshot.execute(sql`set local extra_float_digits = 3`);
    await snapshot.execute(sql`set local idle_in_transaction_session_timeout = 0`);
    const header: Header = {
      sobremesa: "backup",
      format: FORMAT,
      migration: migration.tag,
      madeAt: new Date().toISOString(),
      signing: fingerprintOf(config.authSecret ?? (await storedSecret(snapshot))),
      roomsInRedis: redis !== null,
    };
    const counts: Counts = new Map();
    await writeAtomically(file, textOf(snapshot, header, migration, counts), replace);
    return { counts, unrecorded };
  }, SNAPSHOT);
}

/** Copies the secret and pending matches to the database. Returns how many matches are left. */
async function copyFromRedis(
  redis: RedisConnection,
  db: Drizzle,
  current: boolean,
): Promise<number> {
  const store = redisRoomStore(redis);
  // Redis's secret wins. It differs if the database was down when the site first started.
  const value = z.nullable(z.string()).parse(await redis.run(["GET", SECRET_KEY]));
  if (value !== null && value !== (await storedSecret(db))) {
    await db
      .insert(secrets)
      .values({ name: SIGNING_SECRET, value })
      .onConflictDoUpdate({ target: secrets.name, set: { value } });
  }
  if (current) return recordPendingMatches(store, db);
  if ((await store.pending(1)).length === 0) return 0;
  throw new Error(
    "Finished matches wait in Redis, and the database is an older release's. Start the server, which records them, and try again.",
  );
}

async function* textOf(
  db: Drizzle,
  header: Header,
  { tables }: Migration,
  counts: Counts,
): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;
  for (const table of tables) {
    yield `${headingOf(table)}\n`;
    for await (const rows of rowsOf(db, table)) {
      counts.set(table.name, (counts.get(table.name) ?? 0) + rows.length);
      yield `${rows.join("\n")}\n`;
    }
  }
  yield `${JSON.stringify({ rows: total(counts) })}\n`;
}

/** PostgreSQL writes each value as text, so that none passes through a JavaScript number. */
async function* rowsOf(db: Drizzle, { name, columns }: SqlTable): AsyncGenerator<unknown[]> {
  const texts = columns.map((column) => sql`${sql.identifier(column.name)}::text`);
  await db.execute(sql`declare saved no scroll cursor for
    select to_json(array[${sql.join(texts, sql`, `)}])::text as value from ${sql.identifier(name)}`);
  const atOnce = columns.some(({ type }) => type === "bytea") ? FILES_AT_ONCE : ROWS_AT_ONCE;
  for (;;) {
    const rows = await valuesOf(db, sql.raw(`fetch ${atOnce} from saved`));
    if (rows.length === 0) break;
    yield rows;
  }
  await db.execute(sql`close saved`);
}
