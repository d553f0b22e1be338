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

/** The last statement's rows in PostgreSQL. */
export async function query(sql: string, tables: readonly Table[]): Promise<string> {
  const script = `BEGIN; ${tables.map(creation).join("")}${sql}; ROLLBACK`;
  const results = await postgres.exec(script, { rowMode: "array" });
  return listed(results.at(-2)?.rows.map((row) => Object.values(row)) ?? []);
}

/** A question names no engine, so a second one must give the same rows. */
export async function isPortable(sql: string, tables: readonly Table[]): Promise<boolean> {
  const second = new sqlite.Database();
  const rows = second.exec(`${tables.map(creation).join("")}${sql}`).at(-1)?.values ?? [];
  second.close();
  return listed(rows) === (await query(sql, tables));
}

export function closeDatabase(): Promise<void> {
  return postgres.close();
}
