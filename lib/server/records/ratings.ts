import { and, desc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { Glicko2 } from "glicko2";
import type { Participant, ProfileReply, StatsReply } from "../../api/records";
import type { Game, Instant, Level, Seat } from "../../games/game";
import type { SeatResult } from "../../rooms/career";
import type { PlayerId } from "../../rooms/events";
import type { Drizzle } from "../storage/sql/database";
import { participants, ratings } from "../storage/sql/schema";
import { WEEK_MS } from "../time";
import { ladderOf, postStandings, type Entry } from "./standings";

export const FIRST_RATING: Rating = { rating: 1500, deviation: 500, volatility: 0.09 };
/** Glicko-2's limit on how fast volatility changes. */
const TAU = 0.75;
const PROVISIONAL_DEVIATION = 110;
/** Glicko-2's own scale, in rating points. */
const SCALE = 173.7178;
const CHART_POINTS = 100;

type Rating = { rating: number; deviation: number; volatility: number };
/** A result against one rival. The score is 1 for a win, 0.5 for a draw and 0 for a loss. */
type RivalResult = { rival: Rating; score: number };
type Entrant = Pick<SeatResult, "result"> & { seat: Seat };
type Change = NonNullable<Participant["rating"]>;

/** A match to rate. `levels` are its computer players, which count as rivals only for bots. */
type RatedMatch = {
  game: Game;
  players: readonly (Entrant & { playerId: PlayerId; kind: Participant["kind"] })[];
  levels: readonly (Entrant & { level: Level })[];
  at: Instant;
};

/**
 * Updates the players' Glicko-2 ratings, and returns each seat's change. A match is one rating
 * period, and so is each whole week since a player's last. Each winner has beaten each loser, and
 * in a draw everyone has drawn with everyone.
 */
export async function rate(db: Drizzle, match: RatedMatch): Promise<Map<Seat, Change>> {
  const { players, levels, at } = match;
  const { id: game, levelRatings } = match.game;
  const ids = players.map(({ playerId }) => playerId);
  const kept = await db
    .select()
    .from(ratings)
    .where(and(eq(ratings.game, game), inArray(ratings.playerId, ids)));
  const rowOf = new Map(kept.map((row) => [row.playerId, row]));
  const entrants = players.map((player) => {
    const row = rowOf.get(player.playerId);
    const weeks = row ? Math.max(0, Math.floor((at - row.ratedAt) / WEEK_MS)) : 0;
    return {
      ...player,
      before: afterIdlePeriods(row ?? FIRST_RATING, weeks),
      matches: row?.matches ?? 0,
    };
  });
  const anchors = levels.flatMap(({ level, ...seated }) =>
    levelRatings ? [{ ...seated, before: fixedRating(levelRatings[level]) }] : [],
  );

  const changes = new Map<Seat, Change>();
  const rows: (typeof ratings.$inferInsert)[] = [];
  const places: Entry[] = [];
  for (const { seat, playerId, kind, result, before, matches } of entrants) {
    const results = [...entrants, ...(kind === "bot" ? anchors : [])]
      .filter((rival) => rival.seat !== seat && (result === "drawn" || rival.result !== result))
      .map((rival): RivalResult => ({
        rival: rival.before,
        score: { won: 1, drawn: 0.5, lost: 0 }[result],
      }));
    if (results.length === 0) continue;
    const after = afterResults(before, results);
    rows.push({ ...after, playerId, game, matches: matches + 1, ratedAt: at });
    const [value, provisional] = [Math.round(after.rating), isProvisional(after)];
    const board = kind === "bot" ? ladderOf(game) : game;
    places.push({ playerId, board, value, settled: !provisional, at });
    changes.set(seat, { value, change: value - Math.round(before.rating), provisional });
  }
  if (rows.length === 0) return changes;
  await db
    .insert(ratings)
    .values(rows)
    .onConflictDoUpdate({
      target: [ratings.playerId, ratings.game],
      set: {
        rating: sql`excluded.rating`,
        deviation: sql`excluded.deviation`,
        volatility: sql`excluded.volatility`,
        matches: sql`excluded.matches`,
        ratedAt: sql`excluded.rated_at`,
      },
    });
  await postStandings(db, places);
  return changes;
}

/** Reads several players' ratings in one query, and returns a lookup by id. */
export async function ratingsOfEach(
  db: Drizzle,
  players: readonly { id: PlayerId }[],
): Promise<(id: PlayerId) => StatsReply["ratings"]> {
  const ids = players.map(({ id }) => id);
  const rows = await db.select().from(ratings).where(inArray(ratings.playerId, ids));
  return (id) =>
    Object.fromEntries(
      rows
        .filter(({ playerId }) => playerId === id)
        .map((row) => [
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
  player: PlayerId,
  games: readonly string[],
): Promise<ProfileReply["charts"]> {
  const { playerId, endedAt, rating } = participants;
  const charts = games.map(async (game) => {
    const points = await db
      .select({ at: endedAt, rating })
      .from(participants)
      .where(and(eq(playerId, player), eq(participants.game, game), isNotNull(rating)))
      .orderBy(desc(endedAt))
      .limit(CHART_POINTS);
    return [game, points.reverse().map(({ at, rating }) => ({ at, rating: rating?.value ?? 0 }))];
  });
  return Object.fromEntries(await Promise.all(charts));
}

/** The rating of a computer level, which is certain by definition. */
export function fixedRating(rating: number): Rating {
  return { ...FIRST_RATING, rating, deviation: 1 };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation >= PROVISIONAL_DEVIATION;
}

/** The rating after one rating period with those results. */
export function afterResults(own: Rating, results: readonly RivalResult[], tau = TAU): Rating {
  const system = new Glicko2({ tau });
  const enter = ({ rating, deviation, volatility }: Rating): ReturnType<Glicko2["makePlayer"]> =>
    system.makePlayer(rating, deviation, volatility);
  const player = enter(own);
  system.updateRatings(results.map(({ rival, score }) => [player, enter(rival), score]));
  return capped({
    rating: player.getRating(),
    deviation: player.getRd(),
    volatility: player.getVol(),
  });
}

/** The rating after that many periods without a match, each of which makes it less certain. */
export function afterIdlePeriods(own: Rating, periods: number): Rating {
  const drift = SCALE * own.volatility * Math.sqrt(periods);
  return capped({ ...own, deviation: Math.hypot(own.deviation, drift) });
}

function capped(rating: Rating): Rating {
  return { ...rating, deviation: Math.min(rating.deviation, FIRST_RATING.deviation) };
}
