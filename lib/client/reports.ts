import type { MatchSummary } from "../api/records";
import type { OwnAnswers, ReportReply, WholeReport } from "../api/reports";
import { accept } from "../games/result";
import type { Api, Reply } from "./api";
import { withQuickRetries } from "./retry";
import { sleep } from "./timers";

/** A hall's report is megabytes, which take a while on a school's connection. */
const TIMEOUT_MS = 90_000;

export function reportTimeout(): RequestInit {
  return { signal: AbortSignal.timeout(TIMEOUT_MS) };
}

/** Fetches a report, in as many parts as it has. The value is null if its version is still `since`. */
export async function fetchReport(
  api: Api,
  query: { matchId: string; since?: number; from?: number },
): Promise<Reply<ReportReply | null>> {
  const part = await api.get("/api/matches/{matchId}/report", query, reportTimeout());
  if (!part.ok || !part.value?.next) return part;
  const rest = await fetchReport(api, { matchId: query.matchId, from: part.value.next });
  if (!rest.ok) return rest;
  const { questions, players } = part.value;
  // A question may have closed between two parts.
  const later = (rest.value?.players ?? []).map((player) => ({
    ...player,
    answers: player.answers.slice(0, questions.length),
  }));
  return accept({ ...part.value, players: [...players, ...later], next: null });
}

/** A year of lessons is more reports than may be read in one minute. */
async function withinLimit<Value>(read: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
  const reply = await withQuickRetries(read);
  if (reply.ok || reply.reason !== "rate-limited") return reply;
  await sleep(reply.retryAfterMs ?? 0);
  return read();
}

/** All of the caller's reports, from that page of their list on. */
export async function everyReport(api: Api, after?: string): Promise<Reply<WholeReport[]>> {
  const page = await withinLimit(() => api.get("/api/reports", { limit: 100, after }));
  if (!page.ok) return page;
  const reports: WholeReport[] = [];
  for (const { matchId } of page.value.reports) {
    const report = await withinLimit(() => fetchReport(api, { matchId }));
    if (!report.ok) return report;
    if (!report.value) continue;
    const { version, pack, next, ...whole } = report.value;
    reports.push(whole);
  }
  if (page.value.next === null) return accept(reports);
  const older = await everyReport(api, page.value.next);
  return older.ok ? accept([...reports, ...older.value]) : older;
}

/** The caller's own answers, in each of these matches that still has a report. */
export async function ownAnswersIn(
  api: Api,
  matches: readonly MatchSummary[],
): Promise<Reply<OwnAnswers[]>> {
  const answers: OwnAnswers[] = [];
  for (const { id: matchId } of matches.filter(({ hasReport }) => hasReport)) {
    const own = await withinLimit(() => api.get("/api/matches/{matchId}/answers", { matchId }));
    if (own.ok) answers.push(own.value);
    else if (own.reason !== "report-not-found") return own;
  }
  return accept(answers);
}
