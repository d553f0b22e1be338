import { eq, lte, or } from "drizzle-orm";
import type { Instant } from "../../games/game";
import { accept, refuse, type Accepted } from "../../games/result";
import type { Failure } from "../http/endpoint";
import { withLock, type Database, type Drizzle } from "../storage/sql/database";
import { accounts, attempts, emailCodes, sessions } from "../storage/sql/schema";
import { HOUR_MS } from "../time";
import type { DatabaseCall } from "./access";
import { logWrongPassword } from "./activity";
import { countAttempt, uncountAttempt, type AttemptCounter } from "./attempts";
import { verifyPassword } from "./passwords";
import { IDLE_MS, LIFETIME_MS } from "./sessions";

/** Why a password is being checked. A confirmation is by someone who is already signed in. */
type Occasion = "sign-in" | "unlocked-sign-in" | "confirmation";

export type Account = typeof accounts.$inferSelect;

export async function accountByEmail(db: Drizzle, email: string): Promise<Account | undefined> {
  return (await db.select().from(accounts).where(eq(accounts.email, email)))[0];
}

/** An address's limits are checked and spent by one request at a time, on any instance. */
export function withEmailLock<Value>(
  database: Database,
  email: string,
  run: (db: Drizzle) => Promise<Value>,
): Promise<Value> {
  return withLock(database, `address ${email}`, run);
}

/** It does the same work whether or not the address has an account. */
export async function checkPassword(
  call: DatabaseCall,
  { email, password }: { email: string; password: string },
  occasion: Occasion,
): Promise<Accepted<Account> | Failure> {
  const { app, database } = call;
  const budgets = budgetsFor(occasion, call.address);
  const counted = await withEmailLock(database, email, (db) =>
    countAttempt(db, app, email, budgets),
  );
  if (!counted.ok) return counted;

  const wrong = refuse(occasion === "confirmation" ? "wrong-password" : "wrong-credentials");
  const account = await database.query((db) => accountByEmail(db, email));
  const isRight = await verifyPassword(app.hashPool, password, account?.passwordHash);
  if (isRight.ok && !isRight.value) {
    await database.query((db) => logWrongPassword(db, call, email));
    return wrong;
  }
  await database.query((db) => uncountAttempt(db, counted.value));
  if (!isRight.ok) return isRight;
  return account ? accept(account) : wrong;
}

/**
 * One network has only a part of an account's wrong passwords, so a lone stranger shuts out only
 * their own. No stranger can touch the count of someone who is signed in, or has an unlock code.
 */
function budgetsFor(occasion: Occasion, networkAddress: string): AttemptCounter[] {
  if (occasion === "confirmation") return [{ kind: "confirmation" }];
  if (occasion === "unlocked-sign-in") return [{ kind: "sign-in", group: "unlocked" }];
  return [{ kind: "sign-in-from", group: networkAddress }, { kind: "sign-in" }];
}

/** Deletes the codes, attempts and sessions that have run out. */
export async function sweepAccounts(db: Drizzle, now: Instant): Promise<void> {
  await db.delete(emailCodes).where(lte(emailCodes.sentAt, now - HOUR_MS));
  await db.delete(attempts).where(lte(attempts.at, now - HOUR_MS));
  await db
    .delete(sessions)
    .where(or(lte(sessions.usedAt, now - IDLE_MS), lte(sessions.startedAt, now - LIFETIME_MS)));
}
