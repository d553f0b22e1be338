import { eq } from "drizzle-orm";
import * as z from "zod";
import { doneReply } from "../../api/common";
import {
  ownAnswers,
  reportReply,
  reportRequest,
  reportsReply,
  reportsRequest,
  type ReportReply,
  type WholeReport,
} from "../../api/reports";
import { accept, refuse, type Result } from "../../games/result";
import { PLAYER_WITH_DATABASE } from "../accounts/access";
import { MAX_REPLY_BYTES } from "../http/download";
import { DONE, endpoint } from "../http/endpoint";
import type { JsonText } from "../json-text";
import { LIMITS } from "../limits";
import { pageOf } from "../records/paging";
import { FILE_TYPES, fileOf } from "../reports/files";
import {
  entryOf,
  locate,
  readOwnAnswers,
  readReport,
  recordAllEnded,
  roomOf,
  type Located,
  type ReportCall,
} from "../reports/read";
import { deleteReport, reportsOf } from "../reports/store";
import { joinJson, mapInSlices } from "../slices";
import { packs } from "../storage/sql/schema";
import { recordEndedMatches } from "./record-access";

const READING = {
  method: "GET",
  access: PLAYER_WITH_DATABASE,
  limits: { byPlayer: LIMITS.replaysByPlayer, byAddress: LIMITS.replays },
} as const;

const PRESENTER_ERRORS = ["report-not-found", "not-the-presenter"] as const;

async function presented(
  call: ReportCall,
): Promise<Result<Located, (typeof PRESENTER_ERRORS)[number]>> {
  const located = await locate(call, call.params.matchId ?? "");
  if (!located) return refuse("report-not-found");
  return located.row.isPresenter ? accept(located) : refuse("not-the-presenter");
}

const getReport = endpoint({
  ...READING,
  name: "getReport",
  summary: "As its presenter, get who answered what in a match, during it or afterwards",
  errors: PRESENTER_ERRORS,
  otherReplies: { 204: "The report still has the version in `since`." },
  path: "/api/matches/{matchId}/report",
  input: reportRequest,
  output: reportReply,
  fileTypes: Object.values(FILE_TYPES),
  async run({ format, from, since }, call) {
    const located = await presented(call);
    if (!located.ok) return located;
    const { row, live } = located.value;
    const version = live?.room.version ?? 0;
    if (format === "json" && since === version) return accept(null);
    const report = await readReport(call, located.value);
    if (format === "json") {
      return accept(
        await partOf({ ...report, version, pack: await linkOf(call, row.packId) }, from),
      );
    }
    const file = await fileOf(report, format, call.locale);
    return accept(call.app.config.serverless ? await file.fittedToHost() : file);
  },
});

/** The presenter owns the pack or was given this link, which never changes. */
async function linkOf({ database }: ReportCall, packId: string | null): Promise<string | null> {
  if (packId === null) return null;
  const [pack] = await database.query((db) =>
    db.select({ link: packs.link }).from(packs).where(eq(packs.id, packId)),
  );
  return pack?.link ?? null;
}

/** The report with as many players as fit in one reply, from that seat on. One always fits. */
async function partOf(
  { players, ...rest }: WholeReport & Pick<ReportReply, "version" | "pack">,
  from: number,
): Promise<JsonText<ReportReply>> {
  const head = Buffer.from(`${JSON.stringify(rest).slice(0, -1)},"players":[`);
  const wanted = players.filter(({ seat }) => seat >= from);
  const texts = await mapInSlices(wanted, (player, index) =>
    Buffer.from(`${index > 0 ? "," : ""}${JSON.stringify(player)}`),
  );
  let bytes = head.length;
  const fitting = texts.filter(
    ({ length }, index) => (bytes += length) < MAX_REPLY_BYTES || !index,
  );
  const next = wanted[fitting.length]?.seat ?? null;
  return joinJson([head, ...fitting, Buffer.from(`],"next":${next}}`)]);
}

const listReports = endpoint({
  ...READING,
  name: "listReports",
  summary: "Page through the reports of the matches that the caller has presented",
  path: "/api/reports",
  input: reportsRequest,
  output: reportsReply,
  async run(request, call) {
    await recordEndedMatches(call);
    const rows = await call.database.query((db) => reportsOf(db, call.caller.id, request));
    const found = rows.map((row) => ({ id: row.matchId, at: row.startedAt, row }));
    const { entries, next } = pageOf(found, request.limit);
    const reports = [];
    for (const { row } of entries) reports.push(await entryOf(call, row));
    return accept({ reports: reports.filter((entry) => entry !== null), next });
  },
});

const removeReport = endpoint({
  ...READING,
  name: "deleteReport",
  summary:
    "As its presenter, erase a match's names and answers, and its room if that is still on it",
  errors: PRESENTER_ERRORS,
  method: "POST",
  path: "/api/matches/{matchId}/report/delete",
  input: z.object({}),
  output: doneReply,
  async run(_, call) {
    const located = await presented(call);
    if (!located.ok) return located;
    const { row } = located.value;
    // The room goes first, so that a request which fails half way can be repeated.
    if (await roomOf(call, row)) {
      // Its earlier matches must not be lost with it.
      await recordAllEnded(call);
      await call.services.rooms.erase(row.code);
    }
    await call.database.query((db) => db.transaction((tx) => deleteReport(tx, row.matchId)));
    return DONE;
  },
});

const getOwnAnswers = endpoint({
  ...READING,
  name: "getOwnAnswers",
  summary: "Get the caller's own answers in a lesson, homework or a crowd",
  errors: ["report-not-found", "not-a-player", "answers-not-open"],
  path: "/api/matches/{matchId}/answers",
  input: z.object({}),
  output: ownAnswers,
  async run(_, call) {
    const located = await locate(call, call.params.matchId ?? "");
    return located ? readOwnAnswers(call, located) : refuse("report-not-found");
  },
});

export const reportEndpoints = [listReports, getReport, removeReport, getOwnAnswers] as const;
