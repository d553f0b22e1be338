import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import type { Participant, ProfileReply } from "../../api/records";
import type { StatsReply } from "../../api/stats";
import type { Instant, Seat } from "../../games/game";
import type { SeatResult } from "../../rooms/career";
import type { PlayerId } from "../../rooms/events";
import type { Drizzle } from "../storage/sql/database";
import { participants, ratings } from "../storage/sql/schema";
import { afterBouts, afterRest, FIRST_RATING, isProvisional, type Bout } from "./glicko";
import { postRating, WEEK_MS } from "./standings";

const CHART_POINTS = 100;

type Rated = Pick<SeatResult, "result"> & { seat: Seat; playerId: PlayerId };
type Change = NonNullable<Participant["rating"]>;

/**
 * A match is one rating period, and so is each whole week since the last. Each winner has beaten
 * each loser, and in a draw everyone has drawn with everyone.
 */
export async function rate(
  db: Drizzle,
  game: string,
  players: readonly Rated[],
  at: Instant,
): Promise<Map<Seat, Change>> {
  const ids = players.map(({ playerId }) => playerId);
  const kept = await db
    .select()
    .from(ratings)
    .where(and(eq(ratings.game, game), inArray(ratings.accountId, ids)));
  const entrants = players.map((player) => {
    const row = kept.find(({ accountId }) => accountId === player.playerId);
    const weeks = row ? Math.max(0, Math.floor((at - row.ratedAt) / WEEK_MS)) : 0;
    return { ...player, before: afterRest(row ?? FIRST_RATING, weeks), matches: row?.matches ?? 0 };
  });

  const changes = new Map<Seat, Change>();
  for (const { seat, playerId, result, before, matches } of entrants) {
    const bouts = entrants
      .filter((rival) => rival.seat !== seat && (result === "drawn" || rival.result !== result))
      .map((rival): Bout => ({
        rival: rival.before,
        score: { won: 1, drawn: 0.5, lost: 0 }[result],
      }));
    if (bouts.length === 0) continue;
    const after = afterBouts(before, bouts);
    const row = { ...after, accountId: playerId, game, matches: matches + 1, ratedAt: at };
    await db
      .insert(ratings)
      .values(row)
      .onConflictDoUpdate({ target: [ratings.accountId, ratings.game], set: row });
    const [value, provisional] = [Math.round(after.rating), isProvisional(after)];
    await postRating(db, { accountId: playerId, board: game, value, settled: !provisional, at });
    changes.set(seat, { value, change: value - Math.round(before.rating), provisional });
  }
  return changes;
}

export async function ratingsOf(db: Drizzle, accountId: PlayerId): Promise<StatsReply["ratings"]> {
  const rows = await db.select().from(ratings).where(eq(ratings.accountId, accountId));
  return Object.fromEntries(
    rows.map((row) => [
      row.game,
      {
        value: Math.round(row.rating),
        deviation: Math.round(row.deviation),
        provisional: isProvisional(row),
        matches: row.matches,
      },
    ]),
  );
}

export async function chartsOf(
  db: Drizzle,
  accountId: PlayerId,
  games: readonly string[],
): Promise<ProfileReply["charts"]> {
  const { playerId, endedAt, rating } = participants;
  const charts = games.map(async (game) => {
    const points = await db
      .select({ at: endedAt, rating })
      .from(participants)
      .where(and(eq(playerId, accountId), eq(participants.game, game), isNotNull(rating)))
      .orderBy(desc(endedAt))
      .limit(CHART_POINTS);
    return [game, points.reverse().map(({ at, rating }) => ({ at, rating: rating?.value ?? 0 }))];
  });
  return Object.fromEntries(await Promise.all(charts));
}
