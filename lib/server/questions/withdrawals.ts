import { inArray } from "drizzle-orm";
import type { Instant } from "../../games/game";
import type { Drizzle } from "../storage/sql/database";
import { withdrawals } from "../storage/sql/schema";

export async function withdrawnKeys(db: Drizzle): Promise<Set<string>> {
  const rows = await db.select().from(withdrawals);
  return new Set(rows.map(({ key }) => key));
}

export async function withdraw(db: Drizzle, keys: string[], at: Instant): Promise<void> {
  await db
    .insert(withdrawals)
    .values(keys.map((key) => ({ key, at })))
    .onConflictDoNothing();
}

/** Gives those that had been withdrawn. */
export async function restore(db: Drizzle, keys: string[]): Promise<string[]> {
  const rows = await db.delete(withdrawals).where(inArray(withdrawals.key, keys)).returning();
  return rows.map(({ key }) => key);
}
