import { sql } from "drizzle-orm";
import type { Game } from "../../games/game";
import { LOG_FORMAT, type Person, type PlayerId } from "../../rooms/events";
import { resultOf, type MatchRecord } from "../../rooms/record";
import type { Members } from "../../rooms/room";
import { addTallies, talliesOf, type Tally } from "../packs/results";
import { sheetsIn } from "../reports/sheets";
import { closeReport, deleteReport, openReport, stageSheets } from "../reports/store";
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
  /** The room that it was played in, if any. */
  code?: string;
};

const given = sql.placeholder;

const insertMatch = statement<typeof matches.$inferSelect, { id: string }>(
  "insert a match",
  sql`insert into ${matches}
        (id, game, rules, reason, started_at, ended_at, format, log, uploaded, pack_id, has_report)
      values (${given("id")}, ${given("game")}, ${given("rules")}, ${given("reason")},
              ${given("startedAt")}, ${given("endedAt")}, ${given("format")}, ${given("log")},
              ${given("uploaded")}, ${given("packId")}, ${given("hasReport")})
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
  const prepared: Prepared[] = [];
  for (const played of finished) prepared.push(await prepare(database, played));
  await withPlayersLocked(database, ids, async (db, locked) => {
    const fresh: Prepared[] = [];
    const rows: Row[] = [];
    for (const played of prepared) {
      const inserted = await insertMatch(locked, matchRowOf(played));
      if (inserted.length === 0) continue;
      fresh.push(played);
      const seats = await settleReport(locked, played, rowsOf(played, locked));
      rows.push(...(await rank(locked, played, oneSeatEach(seats))));
    }
    if (fresh.length === 0) return;
    await writeResults(locked, {
      participants: JSON.stringify(rows),
      careers: JSON.stringify(await careersAfter(locked, countedIn(rows))),
    });
    await addTallies(
      db,
      fresh.flatMap(({ tallies }) => tallies),
    );
  });
}

/** `questions` are a report's, as JSON. */
type Prepared = FinishedMatch & { tallies: Tally[]; questions?: string };

/** Does the work that grows with a match's answers, which must not hold up a transaction. */
async function prepare(database: Database, played: FinishedMatch): Promise<Prepared> {
  const { game, record, members, code = "" } = played;
  const tallies = await talliesOf(record);
  if (!record.report) return { ...played, tallies };
  const sheets = sheetsIn({ game, players: record.players, state: record.report.state }, members);
  await database.query((db) => openReport(db, code, { ...record, game }));
  await stageSheets(database, record.id, sheets, record.report.seats);
  return { ...played, tallies, questions: JSON.stringify(sheets.questions) };
}

/** Completes a match's report, if it has one, and returns the rows of the seats that are kept. */
async function settleReport({ db, owners }: Locked, played: Prepared, rows: Row[]): Promise<Row[]> {
  const { record, questions } = played;
  const { id, report, presenter, endedAt } = record;
  if (!report || questions === undefined) return rows;
  const owner = presenter && owners.get(presenter.id);
  const isDeleted = owner ? owner.accountId === null : presenter && presenter.kind !== "guest";
  if (isDeleted) return deleteReport(db, id).then(() => []);
  // A name is kept only on its sheet, so that it goes with the report.
  const listed = rows
    .filter(({ seat, playerId }) => playerId !== null && report.seats.includes(seat))
    .map((row) => ({ ...row, name: null }));
  await closeReport(db, { id, endedAt, questions, seats: listed.map(({ seat }) => seat) });
  return listed;
}

/** A match that only computers finished is locked by its own id, so that its recorders take turns. */
function idsToLock({ id, players, presenter }: MatchRecord): PlayerId[] {
  const people = players.filter((player) => player.kind !== "computer").concat(presenter ?? []);
  if (people.length === 0) return [id];
  return people.flatMap((person) => (person.owner ? [person.id, person.owner] : person.id));
}

function matchRowOf({ record, uploaded }: FinishedMatch): typeof matches.$inferSelect {
  const { id, game, rules, outcome, startedAt, endedAt, report } = record;
  const log = JSON.stringify(report ? [] : record.log);
  return {
    ...{ id, game, rules, reason: outcome.reason, startedAt, endedAt, uploaded, log },
    ...{ packId: rules.pack ?? null, format: LOG_FORMAT, hasReport: report !== undefined },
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
    ...{ matchId, seat, game, endedAt, counted: !record.uncounted?.includes(seat), rating: null },
    ...{ result: resultOf(record, seat), figures: figures[seat] ?? null },
    ...(player.kind === "computer"
      ? { ...player, playerId: null, name: null }
      : { ...whoIs(player), level: null }),
  }));
}

/** Someone who had two seats keeps the first in their history, but it counts towards nothing. */
function oneSeatEach(rows: readonly Row[]): Row[] {
  const ids = rows.map(({ playerId }) => playerId);
  return rows.map((row, index) => {
    const first = ids.indexOf(row.playerId);
    if (!row.playerId || first === ids.lastIndexOf(row.playerId)) return row;
    return index === first
      ? { ...row, counted: false }
      : { ...row, counted: false, kind: "guest", playerId: null, name: null };
  });
}
