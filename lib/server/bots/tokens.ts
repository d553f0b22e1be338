import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Instant } from "../../games/game";
import { hashOfToken, newToken, type BotCaller } from "../identity/tokens";
import { isStorageFailure } from "../storage/failure";
import type { Database, Drizzle } from "../storage/sql/database";
import { bots } from "../storage/sql/schema";
import type { Time } from "../time";

const TOKEN = /^b1\.[\w-]{43}$/;
const USE_NOTED_EVERY_MS = 60_000;
/** During an outage, only one request in this long waits to find out that it goes on. */
const OUTAGE_MS = 30_000;

/** A bot with no token is not online either. */
export const REVOKED = { tokenHash: null, seenAt: 0 };

export function isBotToken(token: string): boolean {
  return TOKEN.test(token);
}

export function newBotToken(): ReturnType<typeof newToken> {
  return newToken("b1");
}

/** Asks the database on every request, so that a revoked token stops at once on every instance. */
export class BotTokens {
  private readonly known = new LRUCache<string, BotCaller>({ max: 10_000 });
  private downUntil: Instant = 0;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  /** While the database is down no token can be revoked, so bots that are already known play on. */
  async callerOf(token: string): Promise<BotCaller | null> {
    const [key, now] = [hashOfToken(token), this.time.now()];
    const last = this.known.get(key);
    if (last && this.isDatabaseDown) return last;
    try {
      const caller = await this.database.query((db) => useToken(db, key, now));
      this.known.set(key, caller ?? undefined);
      return caller;
    } catch (error) {
      if (!last || !isStorageFailure(error)) throw error;
      this.downUntil = now + OUTAGE_MS;
      return last;
    }
  }

  get isDatabaseDown(): boolean {
    return this.time.now() < this.downUntil;
  }

  /** Makes a revocation hold on this instance, even just after an outage. */
  retryDatabase(): void {
    this.downUntil = 0;
  }
}

async function useToken(db: Drizzle, tokenHash: string, now: Instant): Promise<BotCaller | null> {
  const [bot] = await db.select().from(bots).where(eq(bots.tokenHash, tokenHash));
  if (!bot) return null;
  if (bot.usedAt === null || now - bot.usedAt >= USE_NOTED_EVERY_MS) {
    await db.update(bots).set({ usedAt: now }).where(eq(bots.tokenHash, tokenHash));
  }
  return callerFor(bot);
}

export function callerFor(bot: typeof bots.$inferSelect): BotCaller {
  const { id, name, accountId: owner, seenAt, games } = bot;
  return { kind: "bot", id, name, owner, seenAt, games };
}
