import { and, asc, desc, eq, gt, isNotNull } from "drizzle-orm";
import type { OnlineBot, OwnBot } from "../../api/bots";
import type { Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import { AWAY_AFTER_MS } from "../../rooms/presence";
import type { BotCaller } from "../identity/tokens";
import { ratingsOfEach } from "../records/ratings";
import type { Drizzle } from "../storage/sql/database";
import { accounts, bots } from "../storage/sql/schema";
import { callerFor } from "./tokens";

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
