// Statements that are built once, for work that is done at every move or match. Drizzle's builders and
// PostgreSQL's planner would each cost more than running them does.
import { getTableColumns, sql, type SQL } from "drizzle-orm";
import { PgDialect, type PgTable } from "drizzle-orm/pg-core";
import type { Database, Drizzle } from "./database";

/** A transaction or a connection, with what a statement needs to know of its database. */
export type Session = Pick<Database, "hasOneSession"> & { db: Drizzle };

/** Takes a value for each of the statement's placeholders, and returns the driver's own rows. */
type Statement<Values, Row> = (session: Session, values: Values) => Promise<Row[]>;

export function statement<Values extends Record<string, unknown>, Row = never>(
  name: string,
  text: SQL,
): Statement<Values, Row> {
  const query = new PgDialect().sqlToQuery(text);
  type Result = { execute: { rows: Row[] }; all: never; values: never };
  return async ({ db, hasOneSession }, values) => {
    // A named statement lives in its session, and a pooler may give each transaction another.
    const keptAs = hasOneSession ? name : undefined;
    const prepared = db._.session.prepareQuery<Result>(query, undefined, keptAs, false);
    return (await prepared.execute(values)).rows;
  };
}

/** Inserts any number of whole rows, which the placeholder of that name gives as a JSON array. */
export function insertRows(table: PgTable, placeholder: string): SQL {
  const columns = Object.entries(getTableColumns(table));
  const names = sql.raw(columns.map(([, { name }]) => `"${name}"`).join());
  const fields = sql.raw(columns.map(([key, column]) => `"${key}" ${column.getSQLType()}`).join());
  return sql`insert into ${table} (${names})
    select * from json_to_recordset(${sql.placeholder(placeholder)}::json) as given (${fields})`;
}
