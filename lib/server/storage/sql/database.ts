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
  /** Does what a server's own background processes would. */
  maintain?(): Promise<void>;
  close(): Promise<void>;
}

/** A transaction that waits for any other of the same name, on any instance. */
export function exclusively<Value>(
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

export async function ping(database: Database): Promise<void> {
  await database.query((db) => db.execute(sql`select 1`));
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
