import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Listener, Unsubscribe } from "../contract";
import { secrets } from "./schema";

export const MIGRATIONS = { migrationsFolder: join(process.cwd(), "drizzle") };

/** Takes the lock that any change to the schema must hold. */
export const LOCK_MIGRATIONS = "select pg_advisory_xact_lock(hashtext('sobremesa migrations'))";

/** The name of the signing secret's row in `secrets`. */
export const SIGNING_SECRET = "signing";

/** The `NOTIFY` channel on which each append is announced, as `CODE:number`. */
export const CHANNEL = "sobremesa_rooms";

export type Drizzle = PgDatabase<PgQueryResultHKT>;

/** PostgreSQL, embedded or not, with its migrations applied. */
export interface Database {
  readonly name: string;
  /** Set where every statement runs in the same session, as on the embedded database. */
  readonly hasOneSession?: true;
  /** Runs queries. Whatever the driver throws is wrapped by `storageFailure`. */
  query<Value>(run: (db: Drizzle) => PromiseLike<Value>): Promise<Value>;
  subscribe(code: string, listener: Listener): Promise<Unsubscribe | null>;
  /** The error of a write that failed for lack of space in the last few seconds, if any. */
  recentlyFull?(): Error | null;
  /** Vacuums and checkpoints the embedded database, which has no background processes to do so. */
  maintain?(): Promise<void>;
  close(): Promise<void>;
}

/** Runs a transaction under a named lock, which all instances share. */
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
 * A database that is read-only or full still answers `select 1`. This check changes nothing, yet a
 * read-only database refuses its `delete`, and a full one cannot write its 128 KB temporary file.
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

/** Stores the signing secret unless there is one already, and returns the stored one. */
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
