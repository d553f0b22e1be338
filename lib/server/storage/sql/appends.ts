// Appends to many rooms in one statement, so that they share one commit and one flush of the disk.
import { sql } from "drizzle-orm";
import * as z from "zod";
import type { RoomEvent } from "../../../rooms/events";
import { Groups } from "../../groups";
import { oncePer } from "../../once";
import type { RoomStore } from "../contract";
import { CHANNEL, type Database, type Drizzle } from "./database";
import { roomEvents } from "./schema";

export type Append = {
  code: string;
  number: number;
  events: readonly RoomEvent[];
  pending: boolean;
};

const winners = z.object({ rows: z.array(z.object({ code: z.string(), number: z.number() })) });

/** A store's `append` that hands `write` all the appends that are waiting when the database is free. */
export function groupedAppend(
  write: (appends: Append[]) => Promise<boolean[]>,
): RoomStore["append"] {
  const groups = new Groups(write, setImmediate);
  return (code, number, events, pending) => groups.add({ code, number, events, pending });
}

/**
 * Says of each append whether it was written. One that loses its number fails alone.
 *
 * An append's first event decides, and the rest are inserted only where that one was. The rooms go in
 * order of their codes, so that two instances never wait for each other's rows.
 */
export async function appendIfFree({ query }: Database, appends: Append[]): Promise<boolean[]> {
  const keyOf = ({ code, number }: Pick<Append, "code" | "number">): string => `${code}:${number}`;
  // Of two appends with the same number, only one is sent.
  const sent = new Map(appends.toReversed().map((append) => [keyOf(append), append]));
  const statement = sql`
    with sent as (
      select * from json_to_recordset(${rowsOf([...sent.values()])}::text::json)
        as (code text, number integer, at bigint, event text, pending boolean, first integer, last integer)
    ), won as (
      insert into ${roomEvents}
      select code, number, at, event, pending from sent
      where number = first and (
        select true from ${roomEvents} stored where stored.code = sent.code and stored.number = first - 1
      )
      order by code
      on conflict do nothing
      returning code, number as first
    ), rest as (
      insert into ${roomEvents}
      select code, number, at, event, pending from sent join won using (code, first) where number > first
    )
    select code, number, pg_notify(${CHANNEL}, code || ':' || last)
    from sent join won using (code, first) where number = first`;
  const { rows } = winners.parse(await query((db) => db.execute(statement)));
  const written = new Set(rows.map((row) => sent.get(keyOf(row))));
  return appends.map((append) => written.has(append));
}

/**
 * Writes appends that are known to follow the ends of their logs, at half the cost. It is only for the
 * embedded database, which has no other writer, and no pooler that would lose a prepared statement.
 */
export async function appendUnchecked({ query }: Database, appends: Append[]): Promise<void> {
  await query((db) => preparedInsert(db).execute({ rows: rowsOf(appends) }));
}

const preparedInsert = oncePer((db: Drizzle) =>
  db
    .insert(roomEvents)
    .select(
      sql`select * from json_to_recordset(${sql.placeholder("rows")}::text::json)
          as (code text, number integer, at bigint, event text, pending boolean)`,
    )
    .prepare("append_unchecked"),
);

/** A row for each event, as JSON. `first` and `last` are the numbers at the ends of its append. */
function rowsOf(appends: readonly Append[]): string {
  const rows = appends.flatMap(({ code, number: first, events, pending }) => {
    const last = first + events.length - 1;
    return events.map((event, index) => ({
      code,
      number: first + index,
      at: event.at,
      event: JSON.stringify(event),
      pending: pending && first + index === last,
      first,
      last,
    }));
  });
  return JSON.stringify(rows);
}
