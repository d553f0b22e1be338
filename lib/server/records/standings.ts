import { and, asc, desc, eq, sql, type SQL } from "drizzle-orm";
import type { Board, LeaderboardReply, Standing } from "../../api/records";
import { LEVELS, type Catalog, type Figures, type Game, type Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import type { Drizzle } from "../storage/sql/database";
import { accounts, bots, standings } from "../storage/sql/schema";
import { WEEK_MS } from "../time";

const A_MONDAY = Date.UTC(1970, 0, 5);
/** The `week` of an all-time standing. */
const ALL_TIME = 0;
const TOP_SIZE = 50;

export type Entry = Omit<typeof standings.$inferSelect, "week">;
type Scored = { playerId: PlayerId; rules: unknown; figures: Figures | null; endedAt: Instant };

/** The start of a time's week: Monday at midnight, UTC. */
export function weekOf(at: Instant): Instant {
  return A_MONDAY + Math.floor((at - A_MONDAY) / WEEK_MS) * WEEK_MS;
}

/** The id of the leaderboard of a game's bots. */
export function ladderOf(game: string): string {
  return `${game}-bots`;
}

export function boardsIn(catalog: Catalog): Board[] {
  const ofPeople = catalog.flatMap(({ id: game, isStandard, boards = {} }): Board[] =>
    isStandard
      ? [{ id: game, game, kind: "rating" }]
      : Object.keys(boards).map((id) => ({ id, game, kind: "score" })),
  );
  const ofBots = catalog.flatMap(({ id: game, levelRatings }): Board[] => {
    if (!levelRatings) return [];
    const levels = LEVELS.map((level) => ({ level, value: levelRatings[level] }));
    return [{ id: ladderOf(game), game, kind: "rating", levels }];
  });
  return [...ofPeople, ...ofBots];
}

/** Puts a match's score on each leaderboard that admits its rules, unless a better one is there. */
export async function postScore(db: Drizzle, game: Game, match: Scored): Promise<void> {
  const value = match.figures?.score ?? 0;
  for (const [board, { admits }] of Object.entries(game.boards ?? {})) {
    if (value <= 0 || !admits(game.rules.parse(match.rules))) continue;
    const entry = { playerId: match.playerId, board, value, settled: true, at: match.endedAt };
    await postStandings(db, [entry], sql`${standings.value} < ${value}`);
  }
}

/** Saves each entry on both the weekly and the all-time leaderboard. */
export async function postStandings(
  db: Drizzle,
  entries: readonly Entry[],
  setWhere?: SQL,
): Promise<void> {
  await db
    .insert(standings)
    .values(
      entries.flatMap((entry) => [ALL_TIME, weekOf(entry.at)].map((week) => ({ ...entry, week }))),
    )
    .onConflictDoUpdate({
      target: [standings.playerId, standings.board, standings.week],
      set: { value: sql`excluded.value`, settled: sql`excluded.settled`, at: sql`excluded.at` },
      setWhere,
    });
}

/** Equal values share a rank, and whoever got there first is listed first. */
export async function leadersOf(
  db: Drizzle,
  { board, since }: Pick<LeaderboardReply, "board" | "since">,
  viewer: PlayerId | null,
): Promise<Pick<LeaderboardReply, "top" | "mine">> {
  const { playerId, settled, value, at } = standings;
  const onBoard = and(eq(standings.board, board.id), eq(standings.week, since ?? ALL_TIME));
  const players = board.levels ? bots : accounts;
  const best = (limit: number, among?: SQL): Promise<Listed[]> =>
    db
      .select({ id: playerId, name: players.name, settled, value })
      .from(standings)
      .innerJoin(players, eq(players.id, playerId))
      .where(and(onBoard, among))
      .orderBy(desc(settled), desc(value), asc(at))
      .limit(limit);

  const rows = await best(TOP_SIZE);
  const firstEqual = (row: Listed): number =>
    rows.findIndex((each) => each.value === row.value && each.settled === row.settled);
  const top = rows.map((row) => standingOf(board, row, firstEqual(row)));
  const [own] = viewer ? await best(1, eq(playerId, viewer)) : [];
  if (!own) return { top, mine: null };
  const isAbove = sql`(${settled}, ${value}) > (${own.settled}, ${own.value})`;
  return { top, mine: standingOf(board, own, await db.$count(standings, and(onBoard, isAbove))) };
}

type Listed = Standing["player"] & Pick<Entry, "settled" | "value">;

function standingOf({ kind }: Board, listed: Listed, above: number): Standing {
  const { settled, value, ...player } = listed;
  return { rank: above + 1, player, value, ...(kind === "rating" && { provisional: !settled }) };
}
