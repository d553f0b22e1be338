import { and, gte, inArray } from "drizzle-orm";
import type { Game } from "../../games/game";
import { LOG_FORMAT, type PlayerId } from "../../rooms/events";
import { resultOf, type MatchRecord } from "../../rooms/record";
import type { Members } from "../../rooms/room";
import { tallyAnswers } from "../packs/results";
import { withRecordsLock, type Database, type Drizzle } from "../storage/sql/database";
import { accounts, bots, matches, mergedGuests, participants } from "../storage/sql/schema";
import { addToCareer } from "./careers";
import { rate } from "./ratings";
import { postScore } from "./standings";

type Row = typeof participants.$inferInsert;

type FinishedMatch = { game: Game; record: MatchRecord; members: Members; uploaded: boolean };

/** Records a finished match and all that follows from it. A second try changes nothing. */
export async function saveMatch(database: Database, played: FinishedMatch): Promise<void> {
  const { game, record, members, uploaded } = played;
  const { id, rules, outcome, startedAt, endedAt } = record;
  const match = { id, game: game.id, rules, reason: outcome.reason, startedAt, endedAt, uploaded };
  await withRecordsLock(database, async (db) => {
    const inserted = await db
      .insert(matches)
      .values({ ...match, packId: rules.pack, format: LOG_FORMAT, log: JSON.stringify(record.log) })
      .onConflictDoNothing()
      .returning({ id: matches.id });
    if (inserted.length === 0) return;

    const rows = oneSeatEach(await rowsOf(db, record, members));
    const counted = rows.flatMap(({ playerId, counted, ...row }) =>
      playerId && counted ? [{ ...row, playerId, figures: row.figures ?? null }] : [],
    );
    const players = counted.filter(({ kind }) => kind !== "guest");
    const levels = rows.flatMap(({ level, ...row }) => (level ? [{ ...row, level }] : []));
    const ratings = record.rated ? await rate(db, { game, players, levels, at: endedAt }) : null;
    await db
      .insert(participants)
      .values(rows.map((row) => ({ ...row, rating: ratings?.get(row.seat) })));
    for (const row of counted) await addToCareer(db, row);
    await tallyAnswers(db, record);
    if (uploaded || rules.pack !== undefined) return;
    for (const row of players)
      if (row.kind === "account") await postScore(db, game, { ...row, rules });
  });
}

/** Builds each seat's row. A guest may have been merged meanwhile, or an account or a bot deleted. */
async function rowsOf(db: Drizzle, record: MatchRecord, members: Members): Promise<Row[]> {
  const { id: matchId, game, players, figures, startedAt, endedAt } = record;
  const ids = players.flatMap((player) => (player.kind === "computer" ? [] : [player.id]));
  // Maps each id to its present one: a merged guest's account, or a live account's or bot's own.
  const merged = await db
    .select({ id: mergedGuests.guestId, nowId: mergedGuests.accountId })
    .from(mergedGuests)
    .where(and(inArray(mergedGuests.guestId, ids), gte(mergedGuests.mergedAt, startedAt)))
    .unionAll(
      db
        .select({ id: accounts.id, nowId: accounts.id })
        .from(accounts)
        .where(inArray(accounts.id, ids)),
    )
    .unionAll(db.select({ id: bots.id, nowId: bots.id }).from(bots).where(inArray(bots.id, ids)));
  const idNow = new Map<PlayerId, string | null>(merged.map(({ id, nowId }) => [id, nowId]));

  return players.map((player, seat) => {
    const result = resultOf(record, seat);
    const row = { matchId, seat, game, endedAt, result, figures: figures[seat] };
    if (player.kind === "computer") return { ...row, ...player };
    const playerId = idNow.get(player.id);
    if (player.kind === "bot") return { ...row, kind: "bot", playerId };
    if (idNow.has(player.id) || player.kind === "account")
      return { ...row, kind: "account", playerId };
    return { ...row, kind: player.kind, playerId: player.id, name: members.get(player.id)?.name };
  });
}

/** Someone who had two seats keeps the first in their history, but it counts towards nothing. */
function oneSeatEach(rows: readonly Row[]): Row[] {
  return rows.map((row) => {
    const [first, second] = rows.filter(({ playerId }) => playerId && playerId === row.playerId);
    if (!second) return { ...row, counted: true };
    return row === first
      ? { ...row, counted: false }
      : { ...row, counted: false, kind: "guest", playerId: null, name: null };
  });
}
