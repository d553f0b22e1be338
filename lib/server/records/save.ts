import { sql } from "drizzle-orm";
import type { Game } from "../../games/game";
import { LOG_FORMAT, type Person, type PlayerId } from "../../rooms/events";
import { resultOf, type MatchRecord } from "../../rooms/record";
import type { Members } from "../../rooms/room";
import { tallyAnswers } from "../packs/results";
import type { Database } from "../storage/sql/database";
import { careers, matches, participants } from "../storage/sql/schema";
import { insertRows, statement } from "../storage/sql/statements";
import { careersAfter } from "./careers";
import { withPlayersLocked, type Locked } from "./locks";
import { rate } from "./ratings";
import { postScore } from "./standings";

type Row = typeof participants.$inferSelect;

export type FinishedMatch = {
  game: Game;
  record: MatchRecord;
  members: Members;
  uploaded: boolean;
};

const given = sql.placeholder;

const insertMatch = statement<typeof matches.$inferSelect, { id: string }>(
  "insert a match",
  sql`insert into ${matches}
        (id, game, rules, reason, started_at, ended_at, format, log, uploaded, pack_id)
      values (${given("id")}, ${given("game")}, ${given("rules")}, ${given("reason")},
              ${given("startedAt")}, ${given("endedAt")}, ${given("format")}, ${given("log")},
              ${given("uploaded")}, ${given("packId")})
      on conflict do nothing returning id`,
);

const writeResults = statement<{ participants: string; careers: string }>(
  "write results",
  sql`with seats as (${insertRows(participants, "participants")})
      ${insertRows(careers, "careers")}
      on conflict (player_id, game) do update set career = excluded.career, last_at = excluded.last_at`,
);

/**
 * Records finished matches and all that follows from them, in one transaction and in the order
 * given. A second try at a match changes nothing.
 */
export async function saveMatches(
  database: Database,
  finished: readonly FinishedMatch[],
): Promise<void> {
  const ids = finished.flatMap(({ record }) => idsToLock(record));
  await withPlayersLocked(database, ids, async (db, locked) => {
    const fresh: MatchRecord[] = [];
    const rows: Row[] = [];
    for (const played of finished) {
      const inserted = await insertMatch(locked, matchRowOf(played));
      if (inserted.length === 0) continue;
      fresh.push(played.record);
      rows.push(...(await rank(locked, played, oneSeatEach(rowsOf(played, locked)))));
    }
    if (fresh.length === 0) return;
    await writeResults(locked, {
      participants: JSON.stringify(rows),
      careers: JSON.stringify(await careersAfter(locked, countedIn(rows))),
    });
    await tallyAnswers(db, fresh);
  });
}

/** A match that only computers finished is locked by its own id, so that its recorders take turns. */
function idsToLock({ id, players }: MatchRecord): PlayerId[] {
  const people = players.filter((player) => player.kind !== "computer");
  if (people.length === 0) return [id];
  return people.flatMap((person) => (person.owner ? [person.id, person.owner] : person.id));
}

function matchRowOf({ record, uploaded }: FinishedMatch): typeof matches.$inferSelect {
  const { id, game, rules, outcome, startedAt, endedAt, log } = record;
  return {
    ...{ id, game, rules, reason: outcome.reason, startedAt, endedAt, uploaded },
    ...{ packId: rules.pack ?? null, format: LOG_FORMAT, log: JSON.stringify(log) },
  };
}

/** Updates the ratings and the leaderboards, and returns the rows with each change of rating. */
async function rank({ db }: Locked, played: FinishedMatch, rows: Row[]): Promise<Row[]> {
  const { game, record, uploaded } = played;
  const { rules, endedAt: at } = record;
  const players = countedIn(rows).filter(({ kind }) => kind !== "guest");
  if (!uploaded && rules.pack === undefined) {
    for (const row of players) {
      if (row.kind === "account") await postScore(db, game, { ...row, rules });
    }
  }
  if (!record.rated) return rows;
  const levels = rows.flatMap(({ level, ...row }) => (level ? [{ ...row, level }] : []));
  const starters = players.filter(({ seat }) => seat < record.starters);
  const changes = await rate(db, { game, players: starters, levels, at });
  return rows.map((row) => ({ ...row, rating: changes.get(row.seat) ?? null }));
}

function countedIn(rows: readonly Row[]): (Row & { playerId: PlayerId })[] {
  return rows.flatMap((row) =>
    row.playerId && row.counted ? [{ ...row, playerId: row.playerId }] : [],
  );
}

/** Builds each seat's row. A guest may have been merged meanwhile, or an account or a bot deleted. */
function rowsOf({ record, members }: FinishedMatch, { owners }: Locked): Row[] {
  const { id: matchId, game, players, figures, startedAt, endedAt } = record;

  function whoIs({ kind, id }: Person): Pick<Row, "kind" | "playerId" | "name"> {
    const owner = owners.get(id);
    if (kind !== "guest") return { kind, playerId: owner ? id : null, name: null };
    if (owner && (owner.mergedAt ?? Infinity) >= startedAt) {
      return { kind: "account", playerId: owner.accountId, name: null };
    }
    return { kind, playerId: id, name: members.get(id)?.name ?? null };
  }

  return players.map((player, seat) => ({
    ...{ matchId, seat, game, endedAt, counted: true, rating: null },
    ...{ result: resultOf(record, seat), figures: figures[seat] ?? null },
    ...(player.kind === "computer"
      ? { ...player, playerId: null, name: null }
      : { ...whoIs(player), level: null }),
  }));
}

/** Someone who had two seats keeps the first in their history, but it counts towards nothing. */
function oneSeatEach(rows: readonly Row[]): Row[] {
  const ids = rows.map(({ playerId }) => playerId);
  return rows.map((row, seat) => {
    const first = ids.indexOf(row.playerId);
    if (!row.playerId || first === ids.lastIndexOf(row.playerId)) return row;
    return seat === first
      ? { ...row, counted: false }
      : { ...row, counted: false, kind: "guest", playerId: null, name: null };
  });
}
