import type { PlayerId } from "../../rooms/events";
import { withLock, type Database, type Drizzle } from "../storage/sql/database";

/**
 * Runs the changes to a player's packs and pictures one at a time, so that no two of them both take
 * the last of a quota.
 */
export function withPacksLocked<Value>(
  database: Database,
  owner: PlayerId,
  run: (db: Drizzle) => Promise<Value>,
): Promise<Value> {
  return withLock(database, `packs ${owner}`, run);
}
