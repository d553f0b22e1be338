// Appends to many rooms in one statement, so that they share one commit and one flush of the disk.
import { sql } from "drizzle-orm";
import type { RoomEvent } from "../../../rooms/events";
import { Groups } from "../../groups";
import type { RoomStore } from "../contract";
import { CHANNEL, type Database } from "./database";
import { roomEvents } from "./schema";
import { insertRows, statement } from "./statements";

export type Append = {
  code: string;
  number: number;
  events: readonly RoomEvent[];
  pending: boolean;
};

/** Takes at most one append for each room, and says of each whether it was written. */
type Write = (appends: Append[]) => Promise<boolean[]>;

const lastAppends = new WeakMap<Database, Promise<unknown>>();

/** A store's `append` that hands `write` all the appends that are waiting when the database is free. */
export function groupedAppend(database: Database, write: Write): RoomStore["append"] {
  const groups = new Groups((appends: Append[]) => writeInOrder(write, appends), setImmediate);
  return (code, number, events, pending) => {
    const written = groups.add({ code, number, events, pending });
    lastAppends.set(database, written);
    return written;
  };
}

/** Resolves once no append is waiting for its group, so that the database can be closed. */
export async function appendsSettled(database: Database): Promise<void> {
  await Promise.allSettled([lastAppends.get(database)]);
}

/** A second append to a room, which is rare, goes in a statement after the first. */
async function writeInOrder(write: Write, appends: Append[]): Promise<boolean[]> {
  const codes = new Set<string>();
  const repeated = appends.findIndex(({ code }) => codes.size === codes.add(code).size);
  if (repeated < 0) return write(appends);
  const first = await write(appends.slice(0, repeated));
  return [...first, ...(await writeInOrder(write, appends.slice(repeated)))];
}

/**
 * An append's first event decides, and the rest are inserted only where that one was. The rooms go in
 * order of their codes, so that two instances never wait for each other's rows.
 */
const insertIfFree = statement<{ rows: string }, { code: string }>(
  "append-if-free",
  sql`with sent as (
        select * from json_to_recordset(${sql.placeholder("rows")}::json) as (
          code text, number integer, at bigint, event text, pending boolean, first integer, last integer
        )
      ), won as (
        insert into ${roomEvents} (code, number, at, event, pending)
        select code, number, at, event, pending from sent
        where number = first and (
          select true from ${roomEvents} stored
          where stored.code = sent.code and stored.number = first - 1
        )
        order by code
        on conflict do nothing
        returning code, number as first
      ), rest as (
        insert into ${roomEvents} (code, number, at, event, pending)
        select code, number, at, event, pending from sent join won using (code, first)
        where number > first
      )
      select code, pg_notify(${CHANNEL}, code || ':' || last)
      from sent join won using (code, first) where number = first`,
);

/** Writes each append whose number is free. One that loses its number fails alone. */
export async function appendIfFree(
  { query, hasOneSession }: Database,
  appends: Append[],
): Promise<boolean[]> {
  const rows = rowsOf(appends);
  const winners = await query((db) => insertIfFree({ db, hasOneSession }, { rows }));
  const written = new Set(winners.map(({ code }) => code));
  return appends.map(({ code }) => written.has(code));
}

const insertUnchecked = statement<{ rows: string }>("append", insertRows(roomEvents, "rows"));

/**
 * Writes appends that are known to follow the ends of their logs, at half the cost. It is only for the
 * embedded database, which has no other writer to lose to or to notify.
 */
export async function appendUnchecked(
  { query, hasOneSession }: Database,
  appends: Append[],
): Promise<void> {
  await query((db) => insertUnchecked({ db, hasOneSession }, { rows: rowsOf(appends) }));
}

/** A row for each event, as JSON. `first` and `last` are the numbers at the ends of its append. */
function rowsOf(appends: readonly Append[]): string {
  const rows = [];
  for (const { code, number: first, events, pending: isPending } of appends) {
    const last = first + events.length - 1;
    for (const [index, event] of events.entries()) {
      const number = first + index;
      const pending = isPending && number === last;
      rows.push({ code, number, at: event.at, event: JSON.stringify(event), pending, first, last });
    }
  }
  return JSON.stringify(rows);
}
