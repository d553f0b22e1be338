// Reads a report from its room while the match is in play, and from the database afterwards.
import type { OwnAnswers, ReportEntry, ReportHeading, WholeReport } from "../../api/reports";
import type { Seat } from "../../games/game";
import { accept, refuse, type Result } from "../../games/result";
import type { Match } from "../../rooms/match";
import { findKnown, peopleIn } from "../../rooms/room";
import type { DatabaseCall } from "../accounts/access";
import type { PlayerCall } from "../http/endpoint";
import type { Snapshot } from "../rooms/cached-room";
import { mapInSlices } from "../slices";
import { isUuid } from "../uuid";
import { sheetsIn, showQuestion } from "./sheets";
import {
  findReport,
  storedQuestions,
  storedSheetOf,
  storedSheets,
  type FoundReport,
  type ReportRow,
} from "./store";

export type ReportCall = DatabaseCall & PlayerCall;

type InRoom = Snapshot & { match: Match };

/** A report's row, with its room if the match is still in play. */
export type Located = { row: FoundReport; live: InRoom | null };

/** The report's room, unless that has gone or has moved on to another match. */
export async function roomOf({ services }: ReportCall, row: ReportRow): Promise<InRoom | null> {
  const seen = await services.rooms.readFresh(row.code, null);
  const match = seen.ok && seen.value.room.match;
  return seen.ok && match && match.id === row.matchId ? { ...seen.value, match } : null;
}

/** Records the matches that have ended on any instance. */
export async function recordAllEnded({ services }: ReportCall): Promise<void> {
  services.recordJob?.checkPending();
  await services.recordJob?.runIfDue();
}

export async function locate(call: ReportCall, matchId: string): Promise<Located | null> {
  const id = matchId.toLowerCase();
  if (!isUuid(id)) return null;
  const read = (): Promise<FoundReport | undefined> =>
    call.database.query((db) => findReport(db, id, call.caller.id));
  const row = await read();
  if (row && row.endedAt !== null) return { row, live: null };
  const live = row && (await roomOf(call, row));
  if (row && live && !live.match.outcome) return { row, live };
  await recordAllEnded(call);
  const recorded = await read();
  return recorded && recorded.endedAt !== null ? { row: recorded, live: null } : null;
}

function headingOf(row: ReportRow): ReportHeading {
  const { matchId, name, closesAt, startedAt, endedAt } = row;
  return { matchId, name, closesAt, startedAt, endedAt, code: endedAt === null ? row.code : null };
}

/** Someone who was removed or has moved no longer has a seat, and a deleted account has no name. */
function seatsIn({ room, match, members }: InRoom): Seat[] {
  return peopleIn(room).flatMap(({ seat, player }) =>
    seat < match.players.length && members.get(player.id)?.name !== "" ? [seat] : [],
  );
}

/** A report's entry in a list. A row is written before its match's start, so there may be no match. */
export async function entryOf(call: ReportCall, row: ReportRow): Promise<ReportEntry | null> {
  if (row.endedAt !== null) return { ...headingOf(row), playerCount: row.playerCount };
  const located = await locate(call, row.matchId);
  if (!located) return null;
  const playerCount = located.live ? seatsIn(located.live).length : located.row.playerCount;
  return { ...headingOf(located.row), playerCount };
}

export async function readReport(call: ReportCall, { row, live }: Located): Promise<WholeReport> {
  const { database, locale } = call;
  const sheets = live && sheetsIn(live.match, live.members);
  const dealt = sheets?.questions ?? (await storedQuestions(database, row.matchId));
  return {
    ...headingOf(row),
    questions: await mapInSlices(dealt, (question) => showQuestion(question, locale)),
    players:
      live && sheets
        ? await mapInSlices(seatsIn(live), sheets.of)
        : await storedSheets(database, row.matchId),
  };
}

export async function readOwnAnswers(
  { database, caller, locale }: ReportCall,
  { row, live }: Located,
): Promise<Result<OwnAnswers, "not-a-player" | "answers-not-open">> {
  if (!live) {
    const player = await database.query((db) => storedSheetOf(db, row.matchId, caller.id));
    if (!player) return refuse("not-a-player");
    const dealt = await storedQuestions(database, row.matchId);
    const questions = await mapInSlices(dealt, (question) => showQuestion(question, locale));
    return accept({ ...headingOf(row), questions, player });
  }

  const seat = findKnown(live.room, caller)?.seat ?? Infinity;
  if (seat >= live.match.players.length) return refuse("not-a-player");
  if (live.room.terms.hidesAnswers) return refuse("answers-not-open");
  const sheets = sheetsIn(live.match, live.members);
  const { answers, ...player } = sheets.of(seat);
  // Homework has all of its questions from the start, and those still to do must stay secret.
  const done = sheets.questions.filter((_, place) => answers[place]);
  return accept({
    ...headingOf(row),
    questions: done.map((question) => showQuestion(question, locale)),
    player: { ...player, answers: answers.filter(Boolean) },
  });
}
