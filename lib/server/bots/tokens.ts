import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Instant } from "../../games/game";
import { hashOfToken, newToken, type BotCaller } from "../identity/tokens";
import { isStorageFailure } from "../storage/failure";
import type { Database, Drizzle } from "../storage/sql/database";
import { bots } from "../storage/sql/schema";
import type { Time } from "../time";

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
