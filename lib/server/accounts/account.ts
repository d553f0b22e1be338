import { eq, lte, or } from "drizzle-orm";
import type { Instant } from "../../games/game";
import { accept, refuse, type Accepted } from "../../games/result";
import type { Failure } from "../http/endpoint";
import { exclusively, type Database, type Drizzle } from "../storage/sql/database";
import { accounts, attempts, challenges, sessions } from "../storage/sql/schema";
import { HOUR_MS } from "../time";
import type { StoredCall } from "./access";
import { noteWrongPassword } from "./activity";
import { countAttempt, uncountAttempt, type Attempt } from "./attempts";
import { isPasswordOf } from "./passwords";
import { IDLE_MS, LIFETIME_MS } from "./sessions";

/** Counted apart, so that no stranger can keep someone who is signed in from confirming a change. */
const REFUSALS = { "sign-in": "wrong-credentials", confirmation: "wrong-password" } as const;

export type Account = typeof accounts.$inferSelect;

export async function accountAt(db: Drizzle, email: string): Promise<Account | undefined> {
  return (await db.select().from(accounts).where(eq(accounts.email, email)))[0];
}

/** An address's limits are checked and spent by one request at a time, on any instance. */
export function forAddress<Value>(
  database: Database,
  email: string,
  run: (db: Drizzle) => Promise<Value>,
): Promise<Value> {
  return exclusively(database, `address ${email}`, run);
}

/** It does the same work whether or not the address has an account. */
export async function checkPassword(
  call: StoredCall,
  { email, password }: { email: string; password: string },
  kind: keyof typeof REFUSALS,
): Promise<Accepted<Account> | Failure> {
  const { app, database } = call;
  const attempt: Attempt = { id: app.entropy.id(), kind, email, at: app.time.now() };
  const limited = await forAddress(database, email, (db) => countAttempt(db, attempt));
  if (limited) return limited;

  const account = await database.query((db) => accountAt(db, email));
  const isRight = await isPasswordOf(app.hashing, password, account?.passwordHash);
  if (isRight.ok && !isRight.value) {
    await database.query((db) => noteWrongPassword(db, call, email));
    return refuse(REFUSALS[kind]);
  }
  await database.query((db) => uncountAttempt(db, attempt));
  if (!isRight.ok) return isRight;
  return account ? accept(account) : refuse(REFUSALS[kind]);
}

/** Deletes the codes, attempts and sessions that have run out. */
export async function sweepAccounts(db: Drizzle, now: Instant): Promise<void> {
  await db.delete(challenges).where(lte(challenges.sentAt, now - HOUR_MS));
  await db.delete(attempts).where(lte(attempts.at, now - HOUR_MS));
  await db
    .delete(sessions)
    .where(or(lte(sessions.usedAt, now - IDLE_MS), lte(sessions.startedAt, now - LIFETIME_MS)));
}
