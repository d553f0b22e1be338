import { eq } from "drizzle-orm";
import { accept, refuse, type Accepted } from "../../games/result";
import type { Failure } from "../http/endpoint";
import { withLock, type Database, type Drizzle } from "../storage/sql/database";
import { accounts } from "../storage/sql/schema";
import type { DatabaseCall } from "./access";
import { logWrongPassword } from "./activity";
import { countAttempt, uncountAttempt, type AttemptCounter } from "./attempts";
import { verifyPassword } from "./passwords";

/** Why a password is being checked. A confirmation is by someone who is already signed in. */
type CheckReason = "sign-in" | "unlocked-sign-in" | "confirmation";

export type Account = typeof accounts.$inferSelect;

export async function accountByEmail(db: Drizzle, email: string): Promise<Account | undefined> {
  return (await db.select().from(accounts).where(eq(accounts.email, email)))[0];
}

/** Locks an email address, so that one request at a time checks and spends its limits. */
export function withEmailLock<Value>(
  database: Database,
  email: string,
  run: (db: Drizzle) => Promise<Value>,
): Promise<Value> {
  return withLock(database, `address ${email}`, run);
}

/** Checks a password and counts the attempt. It takes as long if the address has no account. */
export async function checkPassword(
  call: DatabaseCall,
  { email, password }: { email: string; password: string },
  reason: CheckReason,
): Promise<Accepted<Account> | Failure> {
  const { app, database } = call;
  const counters = countersFor(reason, call.address);
  const counted = await withEmailLock(database, email, (db) =>
    countAttempt(db, app, email, counters),
  );
  if (!counted.ok) return counted;

  const wrong = refuse(reason === "confirmation" ? "wrong-password" : "wrong-credentials");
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
 * The counters that a wrong password is charged to. One network address gets only a part of an
 * account's allowance, so a lone stranger locks out only their own network. Someone who is signed
 * in, or has an unlock code, has a counter that no stranger can reach.
 */
function countersFor(reason: CheckReason, networkAddress: string): AttemptCounter[] {
  if (reason === "confirmation") return [{ kind: "confirmation" }];
  if (reason === "unlocked-sign-in") return [{ kind: "sign-in", group: "unlocked" }];
  return [{ kind: "sign-in-from", group: networkAddress }, { kind: "sign-in" }];
}
