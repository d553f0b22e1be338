import { randomBytes } from "node:crypto";
import type { LiveStore } from "../storage/contract";
import { keepSecret, type Database } from "../storage/sql/database";

/**
 * The signing secret where none is set. The live store has the last word, as play goes on without
 * the database; the database's copy brings it back if Redis is ever emptied.
 */
export async function sharedSecret(live: LiveStore, database: Database | null): Promise<string> {
  const fresh = randomBytes(32).toString("base64url");
  const durable = database && (await keepSecret(database, fresh).catch(() => null));
  return live.keepSecret(durable ?? fresh);
}
