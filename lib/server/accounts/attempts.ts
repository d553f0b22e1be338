import { createHash } from "node:crypto";
import { and, desc, eq, gt, inArray, sql } from "drizzle-orm";
import { accept, type Accepted } from "../../games/result";
import type { App } from "../app";
import { limited, type Limited } from "../limits";
import type { Drizzle } from "../storage/sql/database";
import { attempts } from "../storage/sql/schema";
import { HOUR_MS } from "../time";

/** The limits for one email address, whether or not it has an account. No setting lifts them. */
export const ATTEMPT_LIMITS = {
  mail: { name: "emails", max: 5, windowMs: HOUR_MS },
  warning: { name: "warnings", max: 1, windowMs: HOUR_MS },
  "sign-in": { name: "wrong-passwords", max: 100, windowMs: HOUR_MS },
  "sign-in-from": { name: "wrong-passwords-by-address", max: 25, windowMs: HOUR_MS },
  confirmation: { name: "wrong-confirmations", max: 20, windowMs: HOUR_MS },
};

/**
 * A counter under one of those limits. Each `group` of callers has its own, so that a stranger
 * cannot use up the allowance of someone who has given a password or an unlock code.
 */
export type AttemptCounter = { kind: keyof typeof ATTEMPT_LIMITS; group?: string };

/**
 * Counts an attempt before it is made, so that parallel attempts cannot pass a limit together. The
 * caller must hold `withEmailLock`. Returns the ids that `uncountAttempt` takes.
 */
export async function countAttempt(
  db: Drizzle,
  { time, entropy }: App,
  email: string,
  counters: readonly AttemptCounter[],
): Promise<Accepted<string[]> | Limited> {
  const at = time.now();
  for (const counter of counters) {
    const limit = ATTEMPT_LIMITS[counter.kind];
    const [oldest] = await db
      .select({ at: attempts.at })
      .from(attempts)
      .where(and(eq(attempts.key, keyOf(email, counter)), gt(attempts.at, at - HOUR_MS)))
      .orderBy(desc(attempts.at))
      .offset(limit.max - 1)
      .limit(1);
    if (oldest) return limited(limit, oldest.at + HOUR_MS - at);
  }
  const rows = counters.map((counter) => ({ id: entropy.id(), key: keyOf(email, counter), at }));
  await db.insert(attempts).values(rows);
  return accept(rows.map(({ id }) => id));
}

export async function uncountAttempt(db: Drizzle, ids: string[]): Promise<void> {
  await db.delete(attempts).where(inArray(attempts.id, ids));
}

/** Called when a password changes: guesses at the old one must not keep its owner out. */
export async function clearSignInAttempts(db: Drizzle, email: string): Promise<void> {
  for (const kind of ["sign-in", "sign-in-from"] as const) {
    await db.delete(attempts).where(sql`starts_with(${attempts.key}, ${keyOf(email, { kind })})`);
  }
}

/** A group's key begins with the key of its kind, so that all groups can be deleted together. */
function keyOf(email: string, { kind, group }: AttemptCounter): string {
  const hash = (text: string): string => createHash("sha256").update(text).digest("base64url");
  return hash(`${kind} ${email}`) + (group === undefined ? "" : hash(`${email} ${group}`));
}
