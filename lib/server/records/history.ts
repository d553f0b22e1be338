import { and, desc, eq, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import type {
  Cursor,
  HistoryEntry,
  HistoryRequest,
  MatchSummary,
  Participant,
  ProfileReply,
} from "../../api/records";
import type { Instant } from "../../games/game";
import { roomEvent, type PlayerId, type RoomEvent } from "../../rooms/events";
import type { Drizzle } from "../storage/sql/database";
import { accounts, bots, matches, participants } from "../storage/sql/schema";
import { olderThan } from "./paging";

type Seated = typeof participants.$inferSelect & { ownName: string | null };

/** A recorded match. `playerIds` are by seat, and stay out of the summary as a guest's is private. */
export type Recorded = {
  summary: MatchSummary;
  playerIds: (PlayerId | null)[];
  packId: string | null;
};

/** A page of a player's matches, newest first. It has one extra if there are more, for `pageOf`. */
export async function historyOf(
  db: Drizzle,
  player: PlayerId,
  { game, result, rated, after, limit }: HistoryRequest,
): Promise<(Cursor & { match: HistoryEntry })[]> {
  const { matchId, endedAt, rating, seat, counted, figures } = participants;
  const own = await db
    .select({
      matchId,
      seat,
      counted,
      figures,
      kind: participants.kind,
      result: participants.result,
    })
    .from(participants)
    .where(
      and(
        eq(participants.playerId, player),
        game === undefined ? undefined : eq(participants.game, game),
        result && eq(participants.result, result),
        rated === undefined ? undefined : (rated ? isNotNull : isNull)(rating),
        olderThan(after, endedAt, matchId),
      ),
    )
    .orderBy(desc(endedAt), desc(matchId))
    .limit(limit + 1);
  const ids = own.map((row) => row.matchId);
  const recorded = await recordsOf(db, ids);
  return own.flatMap(({ matchId: id, kind, result, ...row }) => {
    const summary = recorded.get(id)?.summary;
    if (!summary) return [];
    const alone = summary.hasReport && { seat: 0, players: [{ name: null, kind, result }] };
    const match = { ...summary, ...row, ...alone, figures: row.figures ?? {} };
    return { id, at: summary.endedAt, match };
  });
}

/** A match that has a report comes without its players, who are not shown to each other. */
export async function recordsOf(db: Drizzle, ids: string[]): Promise<Map<string, Recorded>> {
  const { id, game, reason, startedAt, endedAt, uploaded } = matches;
  const rows = await db
    .select({
      match: { id, game, reason, startedAt, endedAt, uploaded },
      packId: matches.packId,
      hasReport: matches.hasReport,
      seat: participants,
      ownName: sql<string | null>`coalesce(${accounts.name}, ${bots.name})`,
    })
    .from(matches)
    .leftJoin(participants, and(eq(id, participants.matchId), eq(matches.hasReport, false)))
    .leftJoin(accounts, eq(accounts.id, participants.playerId))
    .leftJoin(bots, eq(bots.id, participants.playerId))
    .where(inArray(id, ids))
    .orderBy(participants.seat);

  const found = new Map<string, Recorded>();
  for (const { match, packId, hasReport, seat, ownName } of rows) {
    const record: Recorded = found.get(match.id) ?? {
      summary: { ...match, rated: false, players: [], ...(hasReport && { hasReport }) },
      playerIds: [],
      packId,
    };
    found.set(match.id, record);
    if (!seat) continue;
    record.summary.rated ||= seat.rating !== null;
    record.summary.players.push(participantOf({ ...seat, ownName }));
    record.playerIds.push(seat.playerId);
  }
  return found;
}

/** A match's events from its start, or an empty log if there is no such match. */
export async function logOf(db: Drizzle, id: string): Promise<{ game?: string; log: RoomEvent[] }> {
  const [row] = await db
    .select({ game: matches.game, log: matches.log })
    .from(matches)
    .where(eq(matches.id, id));
  return { game: row?.game, log: roomEvent.array().parse(JSON.parse(row?.log ?? "[]")) };
}

/** The start times of a player's matches of one game that ended for the given reason. */
export async function startsOf(
  db: Drizzle,
  player: PlayerId,
  { game, reason }: { game: string; reason: string },
): Promise<Instant[]> {
  const isTheirs = and(eq(participants.playerId, player), eq(participants.game, game));
  const rows = await db
    .select({ at: matches.startedAt })
    .from(participants)
    .innerJoin(matches, eq(matches.id, participants.matchId))
    .where(and(isTheirs, eq(matches.reason, reason)))
    .orderBy(matches.startedAt);
  return rows.map(({ at }) => at);
}

function participantOf(row: Seated): Participant {
  const { kind, level, playerId, result, rating } = row;
  return {
    name: row.ownName ?? row.name,
    kind,
    result,
    ...(level && { level }),
    ...(kind !== "guest" && playerId && { id: playerId }),
    ...(rating && { rating }),
  };
}

/** The public details of the account or the bot with that id. */
export async function publicPlayer(
  db: Drizzle,
  id: PlayerId,
): Promise<ProfileReply["player"] | undefined> {
  const [account] = await db
    .select({ name: accounts.name, since: accounts.createdAt })
    .from(accounts)
    .where(eq(accounts.id, id));
  if (account) return { id, kind: "account", ...account };
  const [bot] = await db
    .select({
      name: bots.name,
      since: bots.createdAt,
      owner: { id: accounts.id, name: accounts.name },
    })
    .from(bots)
    .innerJoin(accounts, eq(accounts.id, bots.accountId))
    .where(eq(bots.id, id));
  return bot && { id, kind: "bot", ...bot };
}
