import { and, desc, eq, sql } from "drizzle-orm";
import type { ActivityEntry, Happening } from "../../api/account";
import type { Cursor, PageRequest } from "../../api/records";
import type { PlayerId } from "../../rooms/events";
import type { Call } from "../http/endpoint";
import { olderThan } from "../records/paging";
import type { Drizzle } from "../storage/sql/database";
import { accounts, activity } from "../storage/sql/schema";

export async function logActivity(
  db: Drizzle,
  { app, device }: Call,
  accountId: PlayerId,
  type: Happening,
): Promise<void> {
  await db
    .insert(activity)
    .values({ id: app.entropy.id(), accountId, at: app.time.now(), type, device });
}

/** One statement, which finds nothing to write where the address has no account. */
export async function logWrongPassword(db: Drizzle, call: Call, email: string): Promise<void> {
  const { app, device } = call;
  const type: Happening = "wrong-password";
  await db.insert(activity).select(
    sql`select ${app.entropy.id()}::uuid, id, ${app.time.now()}, ${type}, ${device}
        from ${accounts} where email = ${email}`,
  );
}

/** Up to one more than `limit`, newest first. */
export function activityOf(
  db: Drizzle,
  accountId: PlayerId,
  { after, limit }: PageRequest,
): Promise<(Cursor & ActivityEntry)[]> {
  const { id, at, type, device } = activity;
  return db
    .select({ id, at, type, device })
    .from(activity)
    .where(and(eq(activity.accountId, accountId), olderThan(after, at, id)))
    .orderBy(desc(at), desc(id))
    .limit(limit + 1);
}
