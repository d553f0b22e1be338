import { attachDatabasePool } from "@vercel/functions/db-connections";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import type { Config } from "../../config";
import { once } from "../../once";
import type { Listener, Unsubscribe } from "../contract";
import { isDiskFull, STORAGE_TIMEOUT_MS, storageFailure, withTimeout } from "../failure";
import { CHANNEL, LOCK_MIGRATIONS, MIGRATIONS, type Database, type Drizzle } from "./database";
import { connectionSettings } from "./postgres-url";

const NAME = "PostgreSQL";
/** A serverless pool is small: there are many instances, and a frozen one cannot close anything. */
const POOLS = {
  own: { max: 10, idleTimeoutMillis: 10_000 },
  serverless: { max: 4, idleTimeoutMillis: 5000 },
};
/** How long the health check goes on reporting a write that failed for lack of space. */
const FULL_FOR_MS = 10_000;

/** Connects on first use, so that the site can start and report it when PostgreSQL is down. */
export function openPostgres(url: string, { serverless }: Pick<Config, "serverless">): Database {
  const settings = {
    ...connectionSettings(url),
    connectionTimeoutMillis: STORAGE_TIMEOUT_MS,
    keepAlive: true,
    // The system's default is two hours, and a migration or a `LISTEN` has no other timeout.
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({
    ...settings,
    ...POOLS[serverless ? "serverless" : "own"],
    query_timeout: STORAGE_TIMEOUT_MS,
  });
  // A broken connection also fails its query, which is where it gets reported.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  // This keeps a Vercel instance awake until its idle connections have closed.
  if (serverless) attachDatabasePool(pool);

  const db = pooled(pool);
  const migrated = once(() => migrateUnderLock(new pg.Client(settings)));
  const notifications = new Notifications(() => new pg.Client(settings), pool);
  let full: { failure: Error; at: number } | null = null;

  return {
    name: NAME,
    async query(run) {
      try {
        await withTimeout(migrated());
        return await run(db);
      } catch (error) {
        const failure = storageFailure(NAME, error);
        if (isDiskFull(error)) full = { failure, at: Date.now() };
        throw failure;
      }
    },
    recentlyFull: () => (full && Date.now() - full.at < FULL_FOR_MS ? full.failure : null),
    subscribe: (code, listener) => notifications.subscribe(code, listener),
    async close() {
      await Promise.all([notifications.close(), pool.end()]);
    },
  };
}

/**
 * Applies the migrations under a lock, so that instances which start together take turns. The lock
 * belongs to a transaction, which the migrator's own commit ends, so it also holds behind a pooler
 * that shares sessions.
 */
async function migrateUnderLock(client: pg.Client): Promise<void> {
  client.on("error", () => undefined);
  try {
    await client.connect();
    await client.query("begin");
    await client.query(END_IF_ABANDONED);
    await client.query(LOCK_MIGRATIONS);
    await migrate(drizzle({ client }), MIGRATIONS);
    await client.query("commit");
  } finally {
    await client.end();
  }
}

/** Without this timeout, PostgreSQL would keep the locks of a vanished instance for hours. */
const END_IF_ABANDONED = `set local idle_in_transaction_session_timeout = ${2 * STORAGE_TIMEOUT_MS}`;

/**
 * Drizzle over a pool, where a transaction that fails also closes its connection. Drizzle's
 * own keeps the connection for ever if `begin` fails. And if its `rollback` times out, the pool gets
 * back an open transaction, in which later writes would succeed and never be committed.
 */
function pooled(pool: pg.Pool): Drizzle {
  const db: Drizzle = drizzle({ client: pool });
  db.transaction = async (run, config) => {
    const client = await pool.connect();
    const alone: Drizzle = drizzle({ client });
    return new Promise((resolve, reject) => {
      const committed = alone.transaction((transaction) => {
        const work = transaction.execute(sql.raw(END_IF_ABANDONED)).then(() => run(transaction));
        // Reject at once, so that the caller does not also wait for the rollback to time out.
        work.catch(reject);
        return work;
      }, config);
      committed.then(resolve, reject);
      committed.then(
        () => client.release(),
        () => client.release(true),
      );
    });
  };
  return db;
}

/** One `LISTEN` connection, shared by every room that this instance watches. */
class Notifications {
  private readonly listeners = new Map<string, Listener>();
  private connection: Promise<pg.Client | null> | null = null;

  constructor(
    private readonly newClient: () => pg.Client,
    private readonly pool: pg.Pool,
  ) {}

  async subscribe(code: string, listener: Listener): Promise<Unsubscribe | null> {
    if (!(await (this.connection ??= this.connect()))) {
      this.connection = null;
      return null;
    }
    this.listeners.set(code, listener);
    return () => {
      if (this.listeners.get(code) === listener) this.listeners.delete(code);
    };
  }

  async close(): Promise<void> {
    await (await this.connection)?.end();
  }

  /** A pooler accepts `LISTEN` and then delivers nothing, so this waits to hear its own echo. */
  private async connect(): Promise<pg.Client | null> {
    const client = this.newClient().on("error", () => undefined);
    const echo = new Promise((resolve) => client.once("notification", resolve));
    try {
      await client.connect();
      await withTimeout(client.query(`listen ${CHANNEL}`));
      await this.pool.query("select pg_notify($1, '')", [CHANNEL]);
      await withTimeout(echo);
    } catch {
      void client.end();
      return null;
    }
    return client
      .on("notification", ({ payload = "" }) => {
        const [code = "", version] = payload.split(":");
        this.listeners.get(code)?.heard(Number(version));
      })
      .on("end", () => this.loseAll());
  }

  private loseAll(): void {
    const listeners = [...this.listeners.values()];
    this.connection = null;
    this.listeners.clear();
    for (const listener of listeners) listener.lost();
  }
}
