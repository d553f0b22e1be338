import { and, count, eq, inArray, isNotNull, isNull, notExists, notInArray } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Catalog } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import { eraseFromReports } from "../reports/store";
import type { Drizzle } from "../storage/sql/database";
import { careers, matches, participants, ratings, standings } from "../storage/sql/schema";
import { invalidateCareers } from "./careers";
import { postScore } from "./standings";

const { matchId, playerId } = participants;

/** Moves a guest's matches to an account, and returns whether there were any. */
export async function moveRecords(
  db: Drizzle,
  catalog: Catalog,
  { guestId, accountId }: { guestId: PlayerId; accountId: PlayerId },
): Promise<boolean> {
  const ofGuest = db.select({ matchId }).from(participants).where(eq(playerId, guestId));
  // A match between the guest and this account becomes one against oneself, which does not count.
  const againstSelf = await db
    .update(participants)
    .set({ counted: false })
    .where(and(eq(playerId, accountId), inArray(matchId, ofGuest)))
    .returning({ matchId, game: participants.game });
  const selfMatches = againstSelf.map((row) => row.matchId);
  await db
    .update(participants)
    .set({ counted: false, playerId: null })
    .where(and(eq(playerId, guestId), inArray(matchId, selfMatches)));

  await postScores(db, catalog, guestId, accountId);
  const moved = await db
    .update(participants)
    .set({ playerId: accountId, kind: "account", name: null })
    .where(eq(playerId, guestId))
    .returning({ game: participants.game });
  await db.delete(careers).where(eq(careers.playerId, guestId));
  const games = new Set([...againstSelf, ...moved].map(({ game }) => game));
  await invalidateCareers(db, accountId, games);
  return games.size > 0;
}

async function postScores(
  db: Drizzle,
  catalog: Catalog,
  guestId: PlayerId,
  accountId: PlayerId,
): Promise<void> {
  for (const game of catalog.filter(({ boards }) => boards)) {
    const played = await db
      .select({ rules: matches.rules, figures: participants.figures, endedAt: matches.endedAt })
      .from(participants)
      .innerJoin(matches, eq(matches.id, matchId))
      .where(
        and(
          eq(playerId, guestId),
          eq(participants.game, game.id),
          eq(matches.uploaded, false),
          isNull(matches.packId),
        ),
      );
    for (const match of played) await postScore(db, game, { ...match, playerId: accountId });
  }
}

/** A guest's name is copied into each of their matches, where an account's is looked up. */
export async function renameInRecords(
  db: Drizzle,
  guest: { id: PlayerId; name: string },
): Promise<void> {
  await db
    .update(participants)
    .set({ name: guest.name })
    .where(and(eq(playerId, guest.id), isNotNull(participants.name)));
}

/** Erases players' records. Rivals keep their matches without the names; any other is deleted. */
export async function eraseRecords(db: Drizzle, ids: PlayerId[]): Promise<void> {
  const isTheirs = inArray(playerId, ids);
  // Two rivals who are erased at once must take turns, or each would keep the match for the other.
  const locked = db
    .select({ id: matches.id })
    .from(matches)
    .where(inArray(matches.id, db.select({ matchId }).from(participants).where(isTheirs)))
    .orderBy(matches.id)
    .for("no key update");
  await db.select({ count: count() }).from(locked.as("locked"));

  await eraseFromReports(db, ids);

  const others = alias(participants, "others");
  const isRival = and(isNotNull(others.playerId), notInArray(others.playerId, ids));
  const rivals = db
    .select({ seat: others.seat })
    .from(others)
    .where(and(eq(others.matchId, matchId), isRival));
  const alone = db
    .select({ matchId })
    .from(participants)
    .where(and(isTheirs, notExists(rivals)));
  await db.delete(matches).where(inArray(matches.id, alone));
  await db.update(participants).set({ playerId: null }).where(isTheirs);
  for (const table of [careers, ratings, standings]) {
    await db.delete(table).where(inArray(table.playerId, ids));
  }
}
