import * as z from "zod";
import { activityReply, exportReply, exportRequest, sessionsReply } from "../../api/account";
import { pageRequest, type Cursor, type PageRequest } from "../../api/records";
import type { OwnAnswers, WholeReport } from "../../api/reports";
import { accept, refuse } from "../../games/result";
import { ACCOUNT } from "../accounts/access";
import { accountByEmail } from "../accounts/account";
import { activityOf, logActivity } from "../accounts/activity";
import { sessionsOf } from "../accounts/sessions";
import { ownBots } from "../bots/store";
import { endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";
import { wholePacksOf } from "../packs/store";
import { picturesOf } from "../pictures/store";
import { historyOf } from "../records/history";
import { pageOf } from "../records/paging";
import { locate, readOwnAnswers, readReport, type ReportCall } from "../reports/read";
import { reportsOf } from "../reports/store";
import { jsonInSlices } from "../slices";
import { statsOf, recordEndedMatches } from "./record-access";

/** An export is read in pieces, so that no one query holds up the database. */
const EXPORT_PAGE = 40;

const mySessions = endpoint({
  name: "listSessions",
  summary: "List the account's sessions",
  method: "GET",
  path: "/api/account/sessions",
  access: ACCOUNT,
  input: z.object({}),
  output: sessionsReply,
  run: async (_, { app, database, caller }) =>
    accept({ sessions: await database.query((db) => sessionsOf(db, caller, app.time.now())) }),
});

const myActivity = endpoint({
  name: "listActivity",
  summary: "Page through the account's activity",
  method: "GET",
  path: "/api/account/activity",
  access: ACCOUNT,
  input: pageRequest,
  output: activityReply,
  async run(page, call) {
    const { database, caller } = call;
    await recordEndedMatches(call);
    const found = await database.query(async (db) => [
      ...(await activityOf(db, caller.id, page)),
      ...(await historyOf(db, caller.id, page)).map((each) => ({
        ...each,
        type: "match" as const,
      })),
    ]);
    const { entries, next } = pageOf(found, page.limit);
    return accept({ activity: entries.map(({ id, ...entry }) => entry), next });
  },
});

const exportData = endpoint({
  name: "exportAccount",
  summary: "Export all that is kept about the account",
  method: "GET",
  path: "/api/account/export",
  access: ACCOUNT,
  input: exportRequest,
  output: exportReply,
  limits: { byPlayer: LIMITS.exports },
  async run({ brief }, call) {
    const { app, database, caller } = call;
    const account = await database.query((db) => accountByEmail(db, caller.email));
    if (!account) return refuse("unauthorized");
    const { id, email, name, createdAt } = account;
    await database.query((db) => logActivity(db, call, id, "data-exported"));
    const record = await statsOf(call, id);
    const activity = brief
      ? []
      : await everyPage((page) => database.query((db) => activityOf(db, id, page)));
    const history = brief
      ? []
      : await everyPage((page) => database.query((db) => historyOf(db, id, page)));
    const reply = await jsonInSlices({
      account: { id, email, name, since: createdAt },
      sessions: await database.query((db) => sessionsOf(db, caller, app.time.now())),
      bots: await database.query((db) => ownBots(db, id, app.time.now())),
      packs: brief ? [] : await database.query((db) => wholePacksOf(db, id)),
      pictures: await database.query((db) => picturesOf(db, id)),
      activity: activity.map(({ id, ...entry }) => entry),
      ...record,
      matches: history.map(({ match }) => match),
      reports: brief ? [] : await everyReport(call),
      answers: await answersIn(
        call,
        history.filter(({ match }) => match.hasReport),
      ),
    });
    return accept(reply);
  },
});

async function everyReport(call: ReportCall): Promise<WholeReport[]> {
  const listed = await everyPage(async (page) => {
    const rows = await call.database.query((db) => reportsOf(db, call.caller.id, page));
    return rows.map((row) => ({ id: row.matchId, at: row.startedAt }));
  });
  const reports: WholeReport[] = [];
  for (const { id } of listed) {
    const located = await locate(call, id);
    if (located) reports.push(await readReport(call, located));
  }
  return reports;
}

async function answersIn(call: ReportCall, matches: { id: string }[]): Promise<OwnAnswers[]> {
  const answers: OwnAnswers[] = [];
  for (const { id } of matches) {
    const located = await locate(call, id);
    const own = located && (await readOwnAnswers(call, located));
    if (own?.ok) answers.push(own.value);
  }
  return answers;
}

async function everyPage<Entry extends Cursor>(
  read: (page: PageRequest) => Promise<Entry[]>,
): Promise<Entry[]> {
  const all: Entry[] = [];
  for (;;) {
    const found = await read({ after: all.at(-1), limit: EXPORT_PAGE });
    all.push(...found);
    if (found.length <= EXPORT_PAGE) return all;
  }
}

export const accountDataEndpoints = [mySessions, myActivity, exportData] as const;
