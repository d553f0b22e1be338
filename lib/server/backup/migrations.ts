import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles, type MigrationMeta } from "drizzle-orm/migrator";
import * as z from "zod";
import { MIGRATIONS, type Drizzle } from "../storage/sql/database";
import { noSite, valuesOf, type Site } from "./site";

/** The table in which Drizzle's migrator records what it has applied. */
const APPLIED = "drizzle.__drizzle_migrations";

export type SqlTable = { name: string; columns: { name: string; type: string }[] };

/** The schema as one migration leaves it. A table comes after those that it refers to. */
export type Migration = MigrationMeta & { tag: string; tables: SqlTable[] };

const journal = z.object({ entries: z.array(z.object({ tag: z.string() })) });
const snapshotTable = z.object({
  name: z.string(),
  columns: z.record(z.string(), z.object({ name: z.string(), type: z.string() })),
  foreignKeys: z.record(z.string(), z.object({ tableTo: z.string() })),
});
const snapshot = z.object({ tables: z.record(z.string(), snapshotTable) });

/** Reads the migrations, oldest first, with the snapshot of the schema that `drizzle-kit` keeps. */
export function readMigrations(): Migration[] {
  const meta = (name: string): unknown =>
    JSON.parse(readFileSync(join(MIGRATIONS.migrationsFolder, "meta", name), "utf8"));
  const { entries } = journal.parse(meta("_journal.json"));
  return readMigrationFiles(MIGRATIONS).map((migration, index) => {
    const tag = entries[index]?.tag ?? "";
    const { tables } = snapshot.parse(meta(`${tag.split("_")[0]}_snapshot.json`));
    return { ...migration, tag, tables: parentsFirst(Object.values(tables)) };
  });
}

function parentsFirst(tables: z.infer<typeof snapshotTable>[]): SqlTable[] {
  if (tables.length === 0) return [];
  const free = tables.filter(({ name, foreignKeys }) =>
    Object.values(foreignKeys).every(
      ({ tableTo }) => tableTo === name || !tables.some((other) => other.name === tableTo),
    ),
  );
  if (free.length === 0) throw new Error("Tables refer to each other in a circle");
  return [
    ...free.map(({ name, columns }) => ({ name, columns: Object.values(columns) })),
    ...parentsFirst(tables.filter((table) => !free.includes(table))),
  ];
}

/** The last migration applied to a database, or null if there is none. */
export async function lastMigrationOf(
  db: Drizzle,
  migrations: Migration[],
): Promise<Migration | null> {
  const [exists] = await valuesOf(db, sql`select to_regclass(${APPLIED})::text as value`);
  if (!exists) return null;
  const newest = sql`select max(created_at)::text as value from ${sql.raw(APPLIED)}`;
  const [made] = await valuesOf(db, newest);
  if (!made) return null;
  const migration = migrations.find(({ folderMillis }) => String(folderMillis) === made);
  if (migration) return migration;
  throw new Error("A newer release of Sobremesa has used this database. Use that release.");
}

/** Throws unless the database has this release's schema. */
export async function requireCurrent(site: Site): Promise<void> {
  const migrations = readMigrations();
  const migration = await lastMigrationOf(site.db, migrations);
  if (!migration) throw noSite(site.place);
  if (migration !== migrations.at(-1)) {
    throw new Error("The database is an older release's. Start the server once, and try again.");
  }
}

/** Drops the site's tables, and leaves any other table alone. */
export async function dropSite(db: Drizzle, { tables }: Migration): Promise<void> {
  const names = tables.map(({ name }) => sql.identifier(name));
  await db.execute(sql`drop table ${sql.join(names, sql`, `)}`);
  await db.execute(sql`delete from ${sql.raw(APPLIED)}`);
}

/** Does the work of Drizzle's migrator, which can neither stop part way nor join a transaction. */
export async function applyMigrations(db: Drizzle, migrations: Migration[]): Promise<void> {
  await db.execute(sql`create schema if not exists drizzle`);
  await db.execute(sql`create table if not exists ${sql.raw(APPLIED)}
    (id serial primary key, hash text not null, created_at bigint)`);
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await db.execute(sql.raw(statement));
    await db.execute(
      sql`insert into ${sql.raw(APPLIED)} (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}

export async function tablesWithRows(db: Drizzle, { tables }: Migration): Promise<string[]> {
  const found: string[] = [];
  for (const { name } of tables) {
    const first = await valuesOf(db, sql`select '' as value from ${sql.identifier(name)} limit 1`);
    if (first.length > 0) found.push(name);
  }
  return found;
}
