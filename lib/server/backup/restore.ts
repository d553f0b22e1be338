import { getTableName, sql } from "drizzle-orm";
import { SECRET_KEY } from "../storage/redis/live";
import { LOCK_MIGRATIONS, type Drizzle } from "../storage/sql/database";
import { sqlRoomStore } from "../storage/sql/rooms";
import { counters, heartbeat, outages, secrets } from "../storage/sql/schema";
import { fingerprintOf, readBackup, type Batch, type Contents, type Options } from "./format";
import {
  applyMigrations,
  dropSite,
  lastMigrationOf,
  readMigrations,
  tablesWithRows,
  type Migration,
} from "./migrations";
import { asDatabase, recordPendingMatches, storedSecret, type Site } from "./site";

/** Even a site that nobody has played on has rows in these tables, so they are safe to replace. */
const INCIDENTAL: string[] = [counters, heartbeat, outages, secrets].map(getTableName);

export type Restored = Contents & { migrated: number; signsAlike: boolean };

/** In one transaction, builds the backup's own schema, fills it, and migrates it to this release's. */
export function restoreSite(site: Site, { config, file, replace }: Options): Promise<Restored> {
  const migrations = readMigrations();
  const upTo = (migration: Migration): number => migrations.indexOf(migration) + 1;

  return site.db.transaction(async (db) => {
    await db.execute(sql.raw(LOCK_MIGRATIONS));
    const present = await lastMigrationOf(db, migrations);
    if (present && !replace) await requireEmpty(db, present, site.place);
    if (present) await dropSite(db, present);

    const contents = await readBackup(file, migrations, {
      begin: (migration) => applyMigrations(db, migrations.slice(0, upTo(migration))),
      load: (batch) => insert(db, batch),
    });
    const later = migrations.slice(upTo(contents.migration));
    await applyMigrations(db, later);

    const secret = await storedSecret(db);
    if (site.redis) {
      // A server with Redis never looks at the rooms in the database.
      await recordPendingMatches(sqlRoomStore(asDatabase(db)), db);
      // With none in Redis, the next server to start takes the restored secret.
      if (secret) await site.redis.run(["DEL", SECRET_KEY]);
    }
    const { signing } = contents.header;
    const signsAlike = !signing || signing === fingerprintOf(config.authSecret ?? secret);
    return { ...contents, migrated: later.length, signsAlike };
  });
}

async function requireEmpty(db: Drizzle, migration: Migration, place: string): Promise<void> {
  // Without the lock, a running server could write between the check and the drop.
  const names = migration.tables.map(({ name }) => sql.identifier(name));
  await db.execute(sql`lock table ${sql.join(names, sql`, `)} in share mode`);
  const used = (await tablesWithRows(db, migration)).filter((name) => !INCIDENTAL.includes(name));
  if (used.length === 0) return;
  throw new Error(
    `${place} already has a site, with rows in ${used.join(", ")}. Add --replace to delete it.`,
  );
}

/** The names and types are this release's own, and only the values are the file's. */
async function insert(db: Drizzle, { table, rows }: Batch): Promise<void> {
  const names = table.columns.map(({ name }) => sql.identifier(name));
  const values = table.columns.map(({ type }, index) => sql.raw(`(saved ->> ${index})::${type}`));
  await db.execute(sql`insert into ${sql.identifier(table.name)} (${sql.join(names, sql`, `)})
    select ${sql.join(values, sql`, `)} from jsonb_array_elements(${rows}::text::jsonb) saved`);
}
