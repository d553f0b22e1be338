import { existsSync } from "node:fs";
import { DrizzleQueryError, eq, type SQL } from "drizzle-orm";
import { pino } from "pino";
import * as z from "zod";
import { catalog } from "../games/catalog";
import type { Config } from "../config";
import { recordPending } from "../rooms/recorder";
import type { RoomStore } from "../storage/contract";
import { errorCodeOf, isStorageFailure, remedyFor, remedyIn } from "../storage/failure";
import { openRedis } from "../storage/open";
import type { RedisConnection } from "../storage/redis/connection";
import { SIGNING_SECRET, type Database, type Drizzle } from "../storage/sql/database";
import { connectionSettings } from "../storage/sql/postgres-url";
import { secrets } from "../storage/sql/schema";
import { systemTime } from "../time";

const CONNECT_MS = 15_000;

/** A site's stores, opened for an operator's command: with no migration and no query timeout. */
export type Site = { db: Drizzle; redis: RedisConnection | null; place: string };

type Opened = Omit<Site, "redis"> & {
  /** Why the embedded database stopped, which says more than the error of a rollback after it. */
  crash?(): Error | null;
  close(): Promise<void>;
};
type SiteOptions = { config: Config; mayCreate: boolean; say(news: string): void };

export async function withSite<Value>(
  options: SiteOptions,
  run: (site: Site) => Promise<Value>,
): Promise<Value> {
  const { postgresUrl } = options.config;
  const { close, crash, ...opened } = await (postgresUrl
    ? openServer(postgresUrl)
    : openEmbedded(options));
  let redis: RedisConnection | null = null;
  try {
    redis = await openRedis(options.config);
    return await run({ ...opened, redis });
  } catch (error) {
    if (isStorageFailure(error)) {
      throw remedyIn(error) ? error : new Error(`${error.message}. Check that it can be reached.`);
    }
    // Drizzle's own message quotes the statement, and with it the rows.
    if (!(error instanceof DrizzleQueryError)) throw error;
    throw new Error(
      `The database in ${opened.place} failed: ${(crash?.() ?? error.cause)?.message}`,
    );
  } finally {
    await Promise.all([redis?.close(), close()]);
  }
}

async function openServer(url: string): Promise<Opened> {
  const { default: pg } = await import("pg");
  const { drizzle } = await import("drizzle-orm/node-postgres");
  const client = new pg.Client({ ...connectionSettings(url), connectionTimeoutMillis: CONNECT_MS });
  const place = `PostgreSQL (${client.host}:${client.port}/${client.database})`;
  // A broken connection also fails its query, which is where it gets reported.
  client.on("error", () => undefined);
  try {
    await client.connect();
  } catch (error) {
    await client.end();
    const why = (error instanceof Error && error.message) || errorCodeOf(error);
    const remedy = remedyFor("PostgreSQL", error) ?? "Check POSTGRES_URL.";
    throw new Error(`Cannot connect to ${place}: ${why}. ${remedy}`);
  }
  return { db: drizzle({ client }), place, close: () => client.end() };
}

async function openEmbedded({ config, mayCreate, say }: SiteOptions): Promise<Opened> {
  const { dataDir, serverless } = config;
  if (serverless) throw new Error("With VERCEL=1 there is no database until POSTGRES_URL is set.");
  const { clusterIn, openFolder } = await import("../storage/embedded/folder");
  if (!mayCreate && !existsSync(clusterIn(dataDir))) throw noSite(dataDir);
  const { thread, close } = await openFolder(dataDir, say).catch((error: unknown) => {
    if (errorCodeOf(error) !== "ELOCKED") throw error;
    throw new Error(`A running server holds ${dataDir}. Stop it, and try again.`);
  });
  return { db: thread.db, place: dataDir, crash: () => thread.failure, close };
}

export function noSite(place: string): Error {
  return new Error(`There is no site in ${place}. Set DATA_DIR or POSTGRES_URL as for the server.`);
}

const result = z.object({ rows: z.array(z.object({ value: z.string().nullable() })) });

/** Runs a query that has one text column, named `value`, and returns its values. */
export async function valuesOf(db: Drizzle, query: SQL): Promise<(string | null)[]> {
  return result.parse(await db.execute(query)).rows.map(({ value }) => value);
}

/** Wraps a connection or a transaction as a `Database`, for code that is shared with the server. */
export function asDatabase(db: Drizzle): Database {
  return {
    name: "PostgreSQL",
    query: async (run) => run(db),
    subscribe: async () => null,
    close: async () => undefined,
  };
}

export async function storedSecret(db: Drizzle): Promise<string | undefined> {
  const [found] = await db
    .select({ value: secrets.value })
    .from(secrets)
    .where(eq(secrets.name, SIGNING_SECRET));
  return found?.value;
}

/** Records a store's pending matches, and returns how many of them could not be recorded. */
export function recordPendingMatches(store: RoomStore, db: Drizzle): Promise<number> {
  const log = pino({ enabled: false });
  return recordPending({ store, database: asDatabase(db), catalog, time: systemTime, log });
}
