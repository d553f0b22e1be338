import { createHash } from "node:crypto";
import { and, desc, eq, gt } from "drizzle-orm";
import type { Instant } from "../../games/game";
import { limited, type Limited } from "../limits";
import type { Drizzle } from "../storage/sql/database";
import { attempts } from "../storage/sql/schema";
import { HOUR_MS } from "../time";

/** In any hour, for one address, whether or not it has an account. No setting lifts them. */
export const MOST = {
  mail: { name: "emails", max: 5, windowMs: HOUR_MS },
  "sign-in": { name: "wrong-passwords", max: 100, windowMs: HOUR_MS },
  confirmation: { name: "wrong-confirmations", max: 20, windowMs: HOUR_MS },
};

export type Attempt = { id: string; kind: keyof typeof MOST; email: string; at: Instant };

/**
 * Counts it before it is made, so that parallel ones cannot pass the limit together. The caller
 * holds the address's lock.
 */
export async function countAttempt(db: Drizzle, attempt: Attempt): Promise<Limited | null> {
  const { id, kind, email, at } = attempt;
  const key = keyOf(kind, email);
  const [oldest] = await db
    .select({ at: attempts.at })
    .from(attempts)
    .where(and(eq(attempts.key, key), gt(attempts.at, at - HOUR_MS)))
    .orderBy(desc(attempts.at))
    .offset(MOST[kind].max - 1)
    .limit(1);
  if (oldest) return limited(MOST[kind], oldest.at + HOUR_MS - at);
  await db.insert(attempts).values({ id, key, at });
  return null;
}

export async function uncountAttempt(db: Drizzle, { id }: Attempt): Promise<void> {
  await db.delete(attempts).where(eq(attempts.id, id));
}

/** Guesses at an old password say nothing of a new one, and must not keep its owner out. */
export async function forgetSignIns(db: Drizzle, email: string): Promise<void> {
  await db.delete(attempts).where(eq(attempts.key, keyOf("sign-in", email)));
}

function keyOf(kind: Attempt["kind"], email: string): string {
  return createHash("sha256").update(`${kind} ${email}`).digest("base64url");
}
