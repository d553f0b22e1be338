import { and, desc, eq, gt, lte, or, type SQL } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { SessionView } from "../../api/account";
import type { Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import { hashOfToken, newToken, type AccountCaller } from "../identity/tokens";
import { isStorageFailure } from "../storage/failure";
import type { Database, Drizzle } from "../storage/sql/database";
import { accounts, attempts, emailCodes, mergedGuests, sessions } from "../storage/sql/schema";
import { DAY_MS, HOUR_MS, type Time } from "../time";
import { MergedGuests } from "./merged-guests";

const IDLE_MS = 30 * DAY_MS;
export const LIFETIME_MS = 180 * DAY_MS;
/** How long a session is cached, and so how long another instance may accept one that has ended. */
const CACHED_MS = 30_000;
/** How many of an account's former guest ids are read. Older ones are unlikely to have open rooms. */
const FORMER_GUESTS = 20;
const TOKEN = /^a1\.[\w-]{43}$/;

export function isAccountToken(token: string): boolean {
  return TOKEN.test(token);
}

/** Starts a session and returns its token. Only a hash of the token is stored. */
export async function openSession(
  db: Drizzle,
  session: { id: string; accountId: PlayerId; device: string | null },
  now: Instant,
): Promise<string> {
  const { token, tokenHash } = newToken("a1");
  await db.insert(sessions).values({ ...session, tokenHash, startedAt: now, usedAt: now });
  return token;
}

export async function sessionsOf(
  db: Drizzle,
  caller: AccountCaller,
  now: Instant,
): Promise<SessionView[]> {
  const { id, device, startedAt, usedAt } = sessions;
  const rows = await db
    .select({ id, device, startedAt, usedAt })
    .from(sessions)
    .where(and(eq(sessions.accountId, caller.id), isLive(now)))
    .orderBy(desc(startedAt));
  return rows.map((row) => ({ ...row, current: row.id === caller.sessionId }));
}

/** Finds the account of a token, with a cache so that most polls make no query. */
export class Sessions {
  readonly mergedGuests: MergedGuests;
  private readonly cache = new LRUCache<string, { caller: AccountCaller; at: Instant }>({
    max: 10_000,
  });

  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {
    this.mergedGuests = new MergedGuests(database, time);
  }

  /** While the database is down no session can be ended, so the cached ones keep working. */
  async callerOf(token: string): Promise<AccountCaller | null> {
    const [key, at] = [hashOfToken(token), this.time.now()];
    const last = this.cache.get(key);
    if (last && at - last.at < CACHED_MS) return last.caller;
    // The entry is renewed first, so that in an outage few requests wait for the query to fail.
    if (last) this.cache.set(key, { ...last, at });
    try {
      const caller = await this.database.query((db) => readSession(db, key, at));
      this.cache.set(key, caller ? { caller, at } : undefined);
      return caller;
    } catch (error) {
      if (last && isStorageFailure(error)) return last.caller;
      throw error;
    }
  }

  /** Drops an account from this instance's cache, so that a change to it shows at once. */
  invalidate(accountId: PlayerId): void {
    const stale = [...this.cache.entries()].filter(([, { caller }]) => caller.id === accountId);
    for (const [key] of stale) this.cache.delete(key);
  }
}

async function readSession(
  db: Drizzle,
  tokenHash: string,
  now: Instant,
): Promise<AccountCaller | null> {
  const { id, name, email } = accounts;
  const [found] = await db
    .select({ id, name, email, sessionId: sessions.id, usedAt: sessions.usedAt })
    .from(sessions)
    .innerJoin(accounts, eq(id, sessions.accountId))
    .where(and(eq(sessions.tokenHash, tokenHash), isLive(now)));
  if (!found) return null;
  const { usedAt, ...account } = found;
  if (now - usedAt > HOUR_MS) {
    await db.update(sessions).set({ usedAt: now }).where(eq(sessions.id, account.sessionId));
  }
  const guests = await db
    .select({ id: mergedGuests.guestId })
    .from(mergedGuests)
    .where(eq(mergedGuests.accountId, account.id))
    .orderBy(desc(mergedGuests.mergedAt))
    .limit(FORMER_GUESTS);
  return { kind: "account", ...account, formerIds: guests.map((guest) => guest.id) };
}

function isLive(now: Instant): SQL | undefined {
  return and(gt(sessions.usedAt, now - IDLE_MS), gt(sessions.startedAt, now - LIFETIME_MS));
}

/** Deletes the emailed codes, attempts and sessions that have expired. */
export async function deleteExpiredSignIns(db: Drizzle, now: Instant): Promise<void> {
  await db.delete(emailCodes).where(lte(emailCodes.sentAt, now - HOUR_MS));
  await db.delete(attempts).where(lte(attempts.at, now - HOUR_MS));
  await db
    .delete(sessions)
    .where(or(lte(sessions.usedAt, now - IDLE_MS), lte(sessions.startedAt, now - LIFETIME_MS)));
}
