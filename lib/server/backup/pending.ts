import { pino } from "pino";
import { catalog } from "../../games/catalog";
import { recordPending } from "../rooms/recorder";
import type { RoomStore } from "../storage/contract";
import { entryOf } from "../storage/redis/rooms";
import type { Drizzle } from "../storage/sql/database";
import { asDatabase } from "./site";

const COUNTED = 10_000;

export async function countPending(store: RoomStore): Promise<number> {
  return (await store.pending(COUNTED)).length;
}

/** Records the finished matches that wait in a store. Gives how many of them still do. */
export async function recordWaiting(store: RoomStore, db: Drizzle): Promise<number> {
  const before = new Set((await store.pending(COUNTED)).map(entryOf));
  await recordPending({ store, database: asDatabase(db), catalog, log: pino({ enabled: false }) });
  return (await store.pending(COUNTED)).filter((each) => before.has(entryOf(each))).length;
}
