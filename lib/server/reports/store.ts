// A report has a row from its match's start, which says in which room to read it. When the match is
// recorded, its questions and sheets are stored too, and the room is no longer needed.
import { and, asc, desc, eq, gte, inArray, isNull, lt, or, sql, type SQL } from "drizzle-orm";
import * as z from "zod";
import type { ReportPlayer, ReportsRequest } from "../../api/reports";
import type { Instant, Seat } from "../../games/game";
import { dealtQuestion, type DealtQuestion } from "../../games/questions/kinds";
import type { PlayerId } from "../../rooms/events";
import type { Match } from "../../rooms/match";
import { termsOf } from "../../rooms/rules";
import { olderThan } from "../records/paging";
import { mapInSlices } from "../slices";
import { INDEX_KEPT_FOR_MS } from "../storage/contract";
import type { Database, Drizzle } from "../storage/sql/database";
import { matches, mergedGuests, participants, reports, reportSheets } from "../storage/sql/schema";
import type { Sheets } from "./sheets";

/** Sheets are read and written a few at a time, so that no one query holds up the database. */
const SHEETS_AT_ONCE = 25;

const { matchId, presenterId, code, packId, name, closesAt, startedAt, endedAt, playerCount } =
  reports;
const COLUMNS = { matchId, presenterId, code, packId, name, closesAt, startedAt, endedAt };

export type ReportRow = Omit<typeof reports.$inferSelect, "questions">;
export type Begun = Pick<Match, "id" | "game" | "rules" | "presenter" | "startedAt">;

/** Adds a report's row, unless it has one, or its match has been recorded and the report deleted. */
export async function openReport(db: Drizzle, room: string, match: Begun): Promise<void> {
  const { id, game, rules, presenter } = match;
  if ((await db.$count(matches, eq(matches.id, id))) > 0) return;
  await db
    .insert(reports)
    .values({
      ...{ matchId: id, presenterId: presenter?.id, code: room, startedAt: match.startedAt },
      ...{ packId: rules.pack, name: rules.packName, closesAt: termsOf(game, rules).openUntil },
    })
    .onConflictDoNothing();
}

/**
 * Stores the sheets of a match that is about to be recorded. They can be megabytes, so they stay
 * out of that transaction, and nothing reads them before `closeReport`.
 */
export async function stageSheets(
  database: Database,
  id: string,
  sheets: Sheets,
  seats: readonly Seat[],
): Promise<void> {
  for (let from = 0; from < seats.length; from += SHEETS_AT_ONCE) {
    const texts = await mapInSlices(seats.slice(from, from + SHEETS_AT_ONCE), (seat) =>
      JSON.stringify({ seat, sheet: JSON.stringify(sheets.of(seat)) }),
    );
    await database.query((db) =>
      db
        .insert(reportSheets)
        .select(
          sql`select match_id, seat, sheet
              from ${reports}, json_to_recordset(${`[${texts.join()}]`}::text::json)
                as given (seat smallint, sheet text)
              where ${and(eq(matchId, id), isNull(endedAt))}`,
        )
        .onConflictDoNothing(),
    );
  }
}

type Closing = { id: string; endedAt: Instant; questions: string; seats: Seat[] };

/** Completes a report, in the transaction that records its match. Only `seats` keep their sheets. */
export async function closeReport(db: Drizzle, { id, seats, ...rest }: Closing): Promise<void> {
  await db
    .update(reports)
    .set({ ...rest, playerCount: seats.length })
    .where(eq(matchId, id));
  const isKept = sql`${reportSheets.seat} = any(${`{${seats.join()}}`}::smallint[])`;
  await db.delete(reportSheets).where(and(eq(reportSheets.matchId, id), sql`not (${isKept})`));
}

/** Selects the reports that these players presented, under their own ids or as guests. */
function presentedBy(db: Drizzle, ids: PlayerId[]): SQL {
  const guests = db
    .select({ id: mergedGuests.guestId })
    .from(mergedGuests)
    .where(inArray(mergedGuests.accountId, ids));
  return sql`${or(inArray(presenterId, ids), inArray(presenterId, guests))}`;
}

export type FoundReport = ReportRow & { isPresenter: boolean };

export async function findReport(
  db: Drizzle,
  id: string,
  reader: PlayerId,
): Promise<FoundReport | undefined> {
  const isPresenter = sql<boolean>`coalesce(${presentedBy(db, [reader])}, false)`;
  const [row] = await db
    .select({ ...COLUMNS, playerCount, isPresenter })
    .from(reports)
    .where(eq(matchId, id));
  return row;
}

/** A page of a presenter's reports, newest first. It has one extra if there are more, for `pageOf`. */
export function reportsOf(
  db: Drizzle,
  presenter: PlayerId,
  { pack, after, limit }: ReportsRequest,
): Promise<ReportRow[]> {
  const ofPack = pack === undefined ? undefined : eq(packId, pack);
  return db
    .select({ ...COLUMNS, playerCount })
    .from(reports)
    .where(and(presentedBy(db, [presenter]), ofPack, olderThan(after, startedAt, matchId)))
    .orderBy(desc(startedAt), desc(matchId))
    .limit(limit + 1);
}

/** A typed question's schema keeps the spellings that its host accepted. */
export async function storedQuestions(database: Database, id: string): Promise<DealtQuestion[]> {
  const [row] = await database.query((db) =>
    db.select({ questions: reports.questions }).from(reports).where(eq(matchId, id)),
  );
  const stored = z.array(z.unknown()).parse(JSON.parse(row?.questions ?? "[]"));
  return mapInSlices(stored, (question) => dealtQuestion.parse(question));
}

export async function storedSheets(database: Database, id: string): Promise<ReportPlayer[]> {
  const players: ReportPlayer[] = [];
  for (;;) {
    const from = (players.at(-1)?.seat ?? -1) + 1;
    const rows = await database.query((db) =>
      db
        .select({ sheet: reportSheets.sheet })
        .from(reportSheets)
        .where(and(eq(reportSheets.matchId, id), gte(reportSheets.seat, from)))
        .orderBy(asc(reportSheets.seat))
        .limit(SHEETS_AT_ONCE),
    );
    players.push(...(await mapInSlices(rows, readSheet)));
    if (rows.length < SHEETS_AT_ONCE) return players;
  }
}

export async function storedSheetOf(
  db: Drizzle,
  id: string,
  player: PlayerId,
): Promise<ReportPlayer | undefined> {
  const [row] = await db
    .select({ sheet: reportSheets.sheet })
    .from(reportSheets)
    .where(and(eq(reportSheets.matchId, id), sheetsOf(db, [player])));
  return row && readSheet(row);
}

function readSheet({ sheet }: { sheet: string }): ReportPlayer {
  return JSON.parse(sheet);
}

function sheetsOf(db: Drizzle, players: PlayerId[]): SQL {
  const seats = db
    .select({ matchId: participants.matchId, seat: participants.seat })
    .from(participants)
    .where(inArray(participants.playerId, players));
  return sql`(${reportSheets.matchId}, ${reportSheets.seat}) in ${seats}`;
}

/** The reports of a presenter's matches that have not been recorded. */
export function openReportsOf(db: Drizzle, presenter: PlayerId): Promise<ReportRow[]> {
  return db
    .select({ ...COLUMNS, playerCount })
    .from(reports)
    .where(and(presentedBy(db, [presenter]), isNull(endedAt)));
}

export function deleteReport(db: Drizzle, id: string): Promise<void> {
  return deleteWhere(db, eq(matchId, id));
}

/** Deletes the reports that these players presented, and their own sheets in other people's. */
export async function eraseFromReports(db: Drizzle, ids: PlayerId[]): Promise<void> {
  // A teacher and their pupils may be erased at once, so each first locks the reports, in order.
  const played = db
    .select({ id: participants.matchId })
    .from(participants)
    .where(inArray(participants.playerId, ids));
  await db
    .select({ matchId })
    .from(reports)
    .where(or(presentedBy(db, ids), inArray(matchId, played)))
    .orderBy(matchId)
    .for("update");
  await deleteWhere(db, presentedBy(db, ids));
  const erased = await db
    .delete(reportSheets)
    .where(sheetsOf(db, ids))
    .returning({ id: reportSheets.matchId });
  const left = db.$count(reportSheets, eq(reportSheets.matchId, matchId));
  const changed = erased.map(({ id }) => id);
  await db.update(reports).set({ playerCount: left }).where(inArray(matchId, changed));
}

/** The players' own histories go on saying that they played, but lose their scores. */
async function deleteWhere(db: Drizzle, which: SQL): Promise<void> {
  const gone = await db.delete(reports).where(which).returning({ matchId });
  const ids = gone.map((row) => row.matchId);
  await db.update(participants).set({ figures: null }).where(inArray(participants.matchId, ids));
}

/** Deletes the rows of matches that never began, or whose rooms were lost. */
export async function sweepReports(db: Drizzle, now: Instant): Promise<void> {
  await db.delete(reports).where(and(isNull(endedAt), lt(startedAt, now - INDEX_KEPT_FOR_MS)));
}
