import { and, desc, eq, sql } from "drizzle-orm";
import type { ActivityEntry, ActivityType } from "../../api/account";
import type { Cursor, PageRequest } from "../../api/records";
import type { PlayerId } from "../../rooms/events";
import type { Call } from "../http/endpoint";
import { olderThan } from "../records/paging";
import type { Drizzle } from "../storage/sql/database";
import { accounts, activity } from "../storage/sql/schema";

/** Adds an entry to the list of activity that an account's owner can read. */
export async function logActivity(
  db: Drizzle,
  { app, device }: Call,
  accountId: PlayerId,
  type: ActivityType,
): Promise<void> {
  await db
    .insert(activity)
    .values({ id: app.entropy.id(), accountId, at: app.time.now(), type, device });
}

/** Runs the same statement whether or not the address has an account, so its timing tells nothing. */
export async function logWrongPassword(db: Drizzle, call: Call, email: string): Promise<void> {
  const { app, device } = call;
  const type: ActivityType = "wrong-password";
  await db.insert(activity).select(
    sql`select ${app.entropy.id()}::uuid, id, ${app.time.now()}, ${type}, ${device}
        from ${accounts} where email = ${email}`,
  );
}

/** A page of activity, newest first. It has one extra entry if there are more, for `pageOf`. */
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
