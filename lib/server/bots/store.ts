import { and, asc, desc, eq, gt, isNotNull } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { OnlineBot, OwnBot } from "../../api/bots";
import type { Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import { AWAY_AFTER_MS } from "../../rooms/room";
import { hashOfToken, newToken, type BotCaller } from "../identity/tokens";
import { ratingsOfEach } from "../records/ratings";
import { isStorageFailure } from "../storage/failure";
import type { Database, Drizzle } from "../storage/sql/database";
import { accounts, bots } from "../storage/sql/schema";
import type { Time } from "../time";

export const MAX_BOTS = 5;
const SHOWN_ONLINE = 100;
/** This and a poll of 25 s together stay within the minute for which a bot counts as online. */
const MARK_ONLINE_EVERY_MS = 20_000;

/** Finds a bot that still has a token. One whose token is revoked could never answer. */
export async function findBot(db: Drizzle, id: PlayerId): Promise<BotCaller | undefined> {
  const found = await db
    .select()
    .from(bots)
    .where(and(eq(bots.id, id), isNotNull(bots.tokenHash)));
  return found.map(callerFor)[0];
}

export function botsOf(db: Drizzle, owner: PlayerId): Promise<(typeof bots.$inferSelect)[]> {
  return db
    .select()
    .from(bots)
    .where(eq(bots.accountId, owner))
    .orderBy(asc(bots.createdAt), asc(bots.id));
}

export async function ownBots(db: Drizzle, owner: PlayerId, now: Instant): Promise<OwnBot[]> {
  const rows = await botsOf(db, owner);
  const ratingsOf = await ratingsOfEach(db, rows);
  return rows.map(({ id, name, createdAt, games, seenAt, tokenHash, issuedAt, usedAt }) => ({
    ...{ id, name, createdAt, games, ratings: ratingsOf(id) },
    online: seenAt > now - AWAY_AFTER_MS,
    token: tokenHash === null ? null : { issuedAt, usedAt },
  }));
}

/** The bots that have polled for their events in the last minute, sorted by name. */
export async function onlineBots(db: Drizzle, now: Instant): Promise<OnlineBot[]> {
  const { id, name, games, seenAt } = bots;
  const rows = await db
    .select({ id, name, games, owner: { id: accounts.id, name: accounts.name } })
    .from(bots)
    .innerJoin(accounts, eq(accounts.id, bots.accountId))
    .where(gt(seenAt, now - AWAY_AFTER_MS))
    .orderBy(desc(seenAt))
    .limit(SHOWN_ONLINE);
  const ratingsOf = await ratingsOfEach(db, rows);
  return rows
    .map((row) => ({ ...row, ratings: ratingsOf(row.id) }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}

export function needsMarkingOnline(bot: BotCaller, games: string[], now: Instant): boolean {
  return now - bot.seenAt >= MARK_ONLINE_EVERY_MS || games.join() !== bot.games.join();
}

export async function markOnline(
  db: Drizzle,
  id: PlayerId,
  seen: { games: string[]; seenAt: Instant },
): Promise<void> {
  await db
    .update(bots)
    .set(seen)
    .where(and(eq(bots.id, id), isNotNull(bots.tokenHash)));
}

const TOKEN = /^b1\.[\w-]{43}$/;
const SAVE_USE_EVERY_MS = 60_000;
/** After a query fails, known bots skip the database for this long, so few requests wait for it. */
const RETRY_DATABASE_MS = 30_000;

/** The columns to set when a token is revoked. A bot with no token is not online either. */
export const REVOKED = { tokenHash: null, seenAt: 0 };

export function isBotToken(token: string): boolean {
  return TOKEN.test(token);
}

export function newBotToken(): ReturnType<typeof newToken> {
  return newToken("b1");
}

/** Finds the bot of a token. It queries every time, so a revocation holds at once on all instances. */
export class BotTokens {
  private readonly cache = new LRUCache<string, BotCaller>({ max: 10_000 });
  private downUntil: Instant = 0;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  /** While the database is down no token can be revoked, so the cached ones keep working. */
  async callerOf(token: string): Promise<BotCaller | null> {
    const [key, now] = [hashOfToken(token), this.time.now()];
    const last = this.cache.get(key);
    if (last && this.isDatabaseDown) return last;
    try {
      const caller = await this.database.query((db) => useToken(db, key, now));
      this.cache.set(key, caller ?? undefined);
      return caller;
    } catch (error) {
      if (!last || !isStorageFailure(error)) throw error;
      this.downUntil = now + RETRY_DATABASE_MS;
      return last;
    }
  }

  get isDatabaseDown(): boolean {
    return this.time.now() < this.downUntil;
  }

  /** Called after a revocation, which must hold on this instance even just after an outage. */
  retryDatabase(): void {
    this.downUntil = 0;
  }
}

async function useToken(db: Drizzle, tokenHash: string, now: Instant): Promise<BotCaller | null> {
  const [bot] = await db.select().from(bots).where(eq(bots.tokenHash, tokenHash));
  if (!bot) return null;
  if (bot.usedAt === null || now - bot.usedAt >= SAVE_USE_EVERY_MS) {
    await db.update(bots).set({ usedAt: now }).where(eq(bots.tokenHash, tokenHash));
  }
  return callerFor(bot);
}

export function callerFor(bot: typeof bots.$inferSelect): BotCaller {
  const { id, name, accountId: owner, seenAt, games } = bot;
  return { kind: "bot", id, name, owner, seenAt, games };
}
