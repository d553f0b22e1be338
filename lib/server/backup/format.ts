// A backup is gzipped lines of JSON: a header, each table's heading and rows, and a count of rows.
import { createHmac } from "node:crypto";
import * as z from "zod";
import type { Config } from "../config";
import { errorCodeOf } from "../storage/failure";
import { linesOf } from "./file";
import type { Migration, SqlTable } from "./migrations";

export const FORMAT = 1;
const BATCH_CHARACTERS = 1_000_000;

const signature = z.object({ sobremesa: z.literal("backup"), format: z.int().min(1) });
const header = signature.extend({
  migration: z.string().regex(/^[\w-]{1,200}$/),
  madeAt: z.iso.datetime(),
  /** A fingerprint of the signing secret, to compare with another site's. Null if there was none. */
  signing: z.string().nullable(),
  roomsInRedis: z.boolean(),
});
const heading = z.object({ table: z.string(), columns: z.array(z.string()) });
const row = z.array(z.string().nullable());
const ending = z.object({ rows: z.int() });
const entry = z.union([row, heading, ending]);

/** What the `backup` and `restore` commands are given. */
export type Options = { config: Config; file: string; replace: boolean };
export type Header = z.infer<typeof header>;
export type Counts = Map<string, number>;

/** `rows` is a JSON array of rows, each with the table's columns in order. */
export type Batch = { table: SqlTable; rows: string };
export type Contents = { header: Header; migration: Migration; counts: Counts };
type Loader = {
  begin(migration: Migration): Promise<void>;
  load(batch: Batch): Promise<void>;
};

export function fingerprintOf(secret: string | null | undefined): string | null {
  return secret ? createHmac("sha256", secret).update("backup").digest("hex").slice(0, 16) : null;
}

export function total(counts: Counts): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** Reads a backup into the loader, or only checks it if there is none. Rejects if it is damaged. */
export async function readBackup(
  file: string,
  migrations: Migration[],
  loader?: Loader,
): Promise<Contents> {
  const lines = linesOf(file);
  const next = (flaw: (why: string) => Error): Promise<unknown> =>
    lines
      .next()
      .then(({ done, value }) => (done ? undefined : JSON.parse(value)))
      .catch((error: unknown) => {
        if (!(error instanceof Error && "syscall" in error)) throw flaw(errorCodeOf(error));
        throw new Error(`Cannot read ${file} (${errorCodeOf(error)}).`);
      });
  const foreign = (): Error =>
    new Error(`${file} is not a Sobremesa backup, or is damaged. It must be left compressed.`);
  const damaged = (why: string): Error =>
    new Error(`${file} is damaged or cut short (${why}). Copy it again, or use another backup.`);
  const newer = (needs: string): Error =>
    new Error(`${file} is from a newer release of Sobremesa (${needs}). Upgrade to restore it.`);

  try {
    const first = await next(foreign);
    const format = signature.safeParse(first).data?.format;
    if (!format) throw foreign();
    if (format > FORMAT) throw newer(`format ${format}`);
    const top = header.safeParse(first).data;
    if (!top) throw damaged("its header");
    const migration = migrations.find(({ tag }) => tag === top.migration);
    if (!migration) throw newer(`migration ${top.migration}`);

    await loader?.begin(migration);
    const counts = await readTables(migration, { next: () => next(damaged), damaged }, loader);
    return { header: top, migration, counts };
  } finally {
    await lines.return(undefined);
  }
}

type Source = { next(): Promise<unknown>; damaged(why: string): Error };

async function readTables(migration: Migration, source: Source, loader?: Loader): Promise<Counts> {
  const { next, damaged } = source;
  const counts: Counts = new Map();
  const read = async (): Promise<z.infer<typeof entry> | undefined> =>
    entry.safeParse(await next()).data;

  let line = await read();
  for (const table of migration.tables) {
    if (JSON.stringify(line) !== headingOf(table)) throw damaged(`at the table ${table.name}`);
    let [count, rows] = [0, ""];
    while (Array.isArray((line = await read()))) {
      if (line.length !== table.columns.length) throw damaged(`a row of ${table.name}`);
      count++;
      rows += `,${JSON.stringify(line)}`;
      if (rows.length < BATCH_CHARACTERS) continue;
      await loader?.load({ table, rows: `[${rows.slice(1)}]` });
      rows = "";
    }
    if (rows) await loader?.load({ table, rows: `[${rows.slice(1)}]` });
    counts.set(table.name, count);
  }
  // Reading past the last line also makes gzip verify its checksum.
  const whole = ending.safeParse(line).data?.rows === total(counts) && (await next()) === undefined;
  if (!whole) throw damaged("at its end");
  return counts;
}

export function headingOf({ name, columns }: SqlTable): string {
  return JSON.stringify({ table: name, columns: columns.map((column) => column.name) });
}
