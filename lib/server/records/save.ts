import { and, gte, inArray } from "drizzle-orm";
import type { Game } from "../../games/game";
import { LOG_FORMAT, type PlayerId } from "../../rooms/events";
import type { Members } from "../../rooms/presence";
import { resultOf, type MatchRecord } from "../../rooms/record";
import type { Database, Drizzle } from "../storage/sql/database";
import { accounts, matches, mergedGuests, participants } from "../storage/sql/schema";
import { addToCareer } from "./careers";
import { rate } from "./ratings";
import { postScore } from "./standings";
import { changingRecords } from "./turn";

type Row = typeof participants.$inferInsert;

export type Played = { game: Game; record: MatchRecord; members: Members; uploaded: boolean };

/** One transaction keyed by the match's id, so a second try changes nothing. */
export async function saveMatch(database: Database, played: Played): Promise<void> {
  const { game, record, members, uploaded } = played;
  const { id, rules, outcome, startedAt, endedAt } = record;
  const match = { id, game: game.id, rules, reason: outcome.reason, startedAt, endedAt, uploaded };
  await changingRecords(database, async (db) => {
    const inserted = await db
      .insert(matches)
      .values({ ...match, format: LOG_FORMAT, log: JSON.stringify(record.log) })
      .onConflictDoNothing()
      .returning({ id: matches.id });
    if (inserted.length === 0) return;

    const rows = oneSeatEach(await rowsOf(db, record, members));
    const counted = rows.flatMap(({ playerId, counted, ...row }) =>
      playerId && counted ? [{ ...row, playerId, figures: row.figures ?? null }] : [],
    );
    const ofAccounts = counted.filter(({ kind }) => kind === "account");
    const ratings = record.rated ? await rate(db, game.id, ofAccounts, endedAt) : null;
    await db
      .insert(participants)
      .values(rows.map((row) => ({ ...row, rating: ratings?.get(row.seat) })));
    for (const row of counted) await addToCareer(db, row);
    if (uploaded) return;
    for (const row of ofAccounts) await postScore(db, game, { ...row, rules });
  });
}

/** Since the match began, a guest may have become an account, and an account may have gone. */
async function rowsOf(db: Drizzle, record: MatchRecord, members: Members): Promise<Row[]> {
  const { id: matchId, game, players, figures, startedAt, endedAt } = record;
  const ids = players.flatMap((player) => (player.kind === "computer" ? [] : [player.id]));
  const merged = await db
    .select({ id: mergedGuests.guestId, accountId: mergedGuests.accountId })
    .from(mergedGuests)
    .where(and(inArray(mergedGuests.guestId, ids), gte(mergedGuests.mergedAt, startedAt)))
    .unionAll(
      db
        .select({ id: accounts.id, accountId: accounts.id })
        .from(accounts)
        .where(inArray(accounts.id, ids)),
    );
  const accountOf = new Map<PlayerId, string>(merged.map(({ id, accountId }) => [id, accountId]));

  return players.map((player, seat) => {
    const row = {
      matchId,
      seat,
      game,
      endedAt,
      result: resultOf(record, seat),
      figures: figures[seat],
    };
    if (player.kind === "computer") return { ...row, ...player };
    const playerId = accountOf.get(player.id);
    if (playerId || player.kind === "account") return { ...row, kind: "account", playerId };
    return { ...row, kind: player.kind, playerId: player.id, name: members.get(player.id)?.name };
  });
}

/** Someone who had two seats keeps the first in their history, and it counts for nothing. */
function oneSeatEach(rows: readonly Row[]): Row[] {
  return rows.map((row) => {
    const [first, second] = rows.filter(({ playerId }) => playerId && playerId === row.playerId);
    if (!second) return { ...row, counted: true };
    return row === first
      ? { ...row, counted: false }
      : { ...row, counted: false, kind: "guest", playerId: null, name: null };
  });
}
