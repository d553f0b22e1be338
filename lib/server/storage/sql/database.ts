import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Listener, Unsubscribe } from "../contract";
import { secrets } from "./schema";

export const MIGRATIONS = { migrationsFolder: join(process.cwd(), "drizzle") };

/** Held by whoever changes the schema. */
export const LOCK_MIGRATIONS = "select pg_advisory_xact_lock(hashtext('sobremesa migrations'))";

/** Its row's name in `secrets`. */
export const SIGNING_SECRET = "signing";

/** Appends are announced here, as `CODE:number`. */
export const CHANNEL = "sobremesa_rooms";

export type Drizzle = PgDatabase<PgQueryResultHKT>;

/** PostgreSQL, embedded or not, with its migrations applied. */
export interface Database {
  readonly name: string;
  /** Fails with a storage failure, whatever the driver threw. */
  query<Value>(run: (db: Drizzle) => PromiseLike<Value>): Promise<Value>;
  subscribe(code: string, listener: Listener): Promise<Unsubscribe | null>;
  /** The failure of a write that was refused for lack of room in the last few seconds. */
  recentlyFull?(): Error | null;
  /** Does what a server's own background processes would. */
  maintain?(): Promise<void>;
  close(): Promise<void>;
}

/** A transaction that waits for any other of the same name, on any instance. */
export function withLock<Value>(
  database: Database,
  name: string,
  run: (db: Drizzle) => Promise<Value>,
): Promise<Value> {
  return database.query((db) =>
    db.transaction(async (transaction) => {
      await transaction.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
      return run(transaction);
    }),
  );
}

/**
 * A database that is read-only or full still answers `select 1`. This changes nothing, yet the first
 * refuses its `delete`, and the second has no room for the temporary file of its 128 KB of rows.
 */
const WRITE_CHECK = `
  delete from counters where false;
  select set_config('work_mem', '64kB', true);
  select count(*) from unnest(array_fill(repeat('x', 1024), array[128]))`;

/** Fails unless the database can take a write. */
export async function ping(database: Database): Promise<void> {
  // A hosting plan's limit, or a full tablespace, stops tables from growing and not temporary files.
  const refusal = database.recentlyFull?.();
  if (refusal) throw refusal;
  await database.query((db) => db.execute(sql.raw(WRITE_CHECK)));
}

export async function keepSecret(database: Database, candidate: string): Promise<string> {
  const [kept] = await database.query((db) =>
    db
      .insert(secrets)
      .values({ name: SIGNING_SECRET, value: candidate })
      .onConflictDoUpdate({ target: secrets.name, set: { value: sql`${secrets.value}` } })
      .returning(),
  );
  return kept?.value ?? candidate;
}

/**
 * Whatever changes whose a match is, or what it adds up to, takes its turn here. With one lock, no
 * result slips past a guest's merge or a deletion, and no two move a rating from the same start.
 */
export function withRecordsLock<Value>(
  database: Database,
  change: (db: Drizzle) => Promise<Value>,
): Promise<Value> {
  return withLock(database, "records", change);
}
