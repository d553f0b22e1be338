import { and, eq, isNull, ne, sql } from "drizzle-orm";
import type { Cursor, StatsReply } from "../../api/records";
import type { Catalog, Instant } from "../../games/game";
import { NO_CAREER, statsOf, withResult, type SeatResult } from "../../rooms/career";
import type { PlayerId } from "../../rooms/events";
import type { Database, Drizzle } from "../storage/sql/database";
import { careers, matches, participants } from "../storage/sql/schema";
import { statement, type Session } from "../storage/sql/statements";
import { withPlayersLocked } from "./locks";

/** A long career is read in pieces, so that no one query holds up the database. */
const RESULTS_AT_ONCE = 250;

type Row = typeof careers.$inferSelect;
type Counted = SeatResult & { playerId: PlayerId; game: string; endedAt: Instant };

const readCareers = statement<{ players: PlayerId[]; games: string[] }, Row>(
  "read careers",
  sql`select player_id as "playerId", game, career, last_at::float8 as "lastAt" from ${careers}
      where player_id = any(${sql.placeholder("players")}) and game = any(${sql.placeholder("games")})`,
);

/**
 * The careers that these results change, as they are afterwards. A result that is out of order
 * would break a streak, so it invalidates its career.
 */
export async function careersAfter(session: Session, results: readonly Counted[]): Promise<Row[]> {
  const keyOf = ({ playerId, game }: Row | Counted): string => `${game} ${playerId}`;
  const stored = await readCareers(session, {
    players: results.map(({ playerId }) => playerId),
    games: [...new Set(results.map(({ game }) => game))],
  });
  const before = new Map(stored.map((row) => [keyOf(row), row]));
  const changed = new Map<string, Row>();
  for (const result of results) {
    const { playerId, game, endedAt } = result;
    const key = keyOf(result);
    const kept = changed.get(key) ?? before.get(key) ?? { career: NO_CAREER, lastAt: 0 };
    const career = kept.career && endedAt >= kept.lastAt ? withResult(kept.career, result) : null;
    changed.set(key, { playerId, game, career, lastAt: endedAt });
  }
  return [...changed.values()];
}

/** Marks careers to be recomputed when they are next read. */
export async function invalidateCareers(
  db: Drizzle,
  playerId: PlayerId,
  games: Iterable<string>,
): Promise<void> {
  for (const game of games) await saveCareer(db, { playerId, game, career: null, lastAt: 0 });
}

export async function careersOf(
  database: Database,
  catalog: Catalog,
  playerId: PlayerId,
): Promise<StatsReply["games"]> {
  const read = (db: Drizzle): Promise<Row[]> =>
    db.select().from(careers).where(eq(careers.playerId, playerId));
  let rows = await database.query(read);
  const isOutdated = (): boolean => rows.some(({ career }) => career === null);
  const update = (db: Drizzle): Promise<Row[]> => recompute(db, playerId).then(() => read(db));
  // A transaction holds up every move on the embedded database, so the lock is taken only for a
  // player whose records changed while they were being added up.
  if (isOutdated()) rows = await database.query(update);
  if (isOutdated()) rows = await withPlayersLocked(database, [playerId], update);
  const played = catalog.flatMap((game) => {
    const career = rows.find((row) => row.game === game.id)?.career;
    return career && career.tally.played > 0 ? [[game.id, statsOf(game, career)] as const] : [];
  });
  return Object.fromEntries(played);
}

/** Adds up a player's outdated careers, and stores each unless its row was written meanwhile. */
async function recompute(db: Drizzle, playerId: PlayerId): Promise<void> {
  // PostgreSQL's `xmin` names the transaction that last wrote a row.
  const writtenBy = sql<string>`xmin::text`;
  const isTheirs = eq(careers.playerId, playerId);
  const outdated = await db
    .select({ game: careers.game, writer: writtenBy })
    .from(careers)
    .where(and(isTheirs, isNull(careers.career)));
  for (const { game, writer } of outdated) {
    await db
      .update(careers)
      .set(await addUp(db, playerId, game))
      .where(and(isTheirs, eq(careers.game, game), eq(writtenBy, writer)));
  }
}

async function addUp(
  db: Drizzle,
  playerId: PlayerId,
  game: string,
): Promise<Pick<Row, "career" | "lastAt">> {
  const { result, figures, endedAt, matchId, counted } = participants;
  const isTheirs = and(eq(participants.playerId, playerId), eq(participants.game, game));
  let career = NO_CAREER;
  let last: Cursor | undefined;
  for (;;) {
    const results = await db
      .select({ result, figures, counted, at: endedAt, id: matchId })
      .from(participants)
      .where(and(isTheirs, last && sql`(${endedAt}, ${matchId}) > (${last.at}, ${last.id})`))
      .orderBy(endedAt, matchId)
      .limit(RESULTS_AT_ONCE);
    career = results.filter((row) => row.counted).reduce(withResult, career);
    last = results.at(-1) ?? last;
    if (results.length < RESULTS_AT_ONCE) return { career, lastAt: last?.at ?? 0 };
  }
}

async function saveCareer(db: Drizzle, row: Row): Promise<void> {
  await db
    .insert(careers)
    .values(row)
    .onConflictDoUpdate({ target: [careers.playerId, careers.game], set: row });
}

/** Selects a player's matches of one game by their rules and pack, leaving out the match `except`. */
type ScoreFilter = {
  player: PlayerId;
  game: string;
  rules: object;
  pack?: string;
  except: string;
};

export async function bestScore(database: Database, filter: ScoreFilter): Promise<number | null> {
  const [row] = await database.query((db) =>
    db
      .select({ best: sql<number | null>`max((${participants.figures} ->> 'score')::float8)` })
      .from(participants)
      .innerJoin(matches, eq(matches.id, participants.matchId))
      .where(
        and(
          eq(participants.playerId, filter.player),
          eq(participants.game, filter.game),
          ne(matches.id, filter.except),
          filter.pack === undefined ? isNull(matches.packId) : eq(matches.packId, filter.pack),
          sql`${matches.rules} @> ${JSON.stringify(filter.rules)}::text::jsonb`,
        ),
      ),
  );
  return row?.best ?? null;
}
