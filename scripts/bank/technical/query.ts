import { PGlite } from "@electric-sql/pglite";
import { packageModule } from "../sources/packages";
import type { Table } from "./recipe";

type Rows = unknown[][];
type Sqlite = { Database: new () => { exec: (sql: string) => { values: Rows }[]; close(): void } };

const postgres = new PGlite();
const sqlite = await (packageModule("sql.js") as () => Promise<Sqlite>)();

function creation({ name, columns, rows }: Table): string {
  const isText = (at: number): boolean => rows.some((row) => typeof row[at] === "string");
  const typed = columns.map((column, at) => `${column} ${isText(at) ? "text" : "integer"}`);
  const tuples = rows.map((row) => `(${row.map((cell) => JSON.stringify(cell)).join()})`);
  const values = tuples.join().replaceAll('"', "'");
  return `CREATE TABLE ${name} (${typed.join()}); INSERT INTO ${name} VALUES ${values};`;
}

/** One column, as "3, 5, NULL". PostgreSQL sends an average as "4.5000000000000000". */
function listed(rows: Rows): string {
  const cell = (value: unknown): string =>
    value === null ? "NULL" : String(Number.isNaN(Number(value)) ? value : Number(value));
  return rows.map((row) => row.map(cell).join(" ")).join(", ");
}

/** The last statement's rows in PostgreSQL, and whether SQLite gives the same. */
export async function query(
  sql: string,
  tables: readonly Table[],
): Promise<{ result: string; portable: boolean }> {
  const script = `${tables.map(creation).join("")}${sql}`;
  const results = await postgres.exec(
    `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${script}`,
    {
      rowMode: "array",
    },
  );
  const result = listed(results.at(-1)?.rows.map((row) => Object.values(row)) ?? []);
  const second = new sqlite.Database();
  const portable = result === listed(second.exec(script).at(-1)?.values ?? []);
  second.close();
  return { result, portable };
}

export function closeDatabase(): Promise<void> {
  return postgres.close();
}
