import type { ReportReply } from "../api/reports";
import { accept } from "../games/result";
import type { Api, Reply } from "./api";
import { withQuickRetries } from "./retry";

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
  const part = await withQuickRetries(() =>
    api.get("/api/matches/{matchId}/report", query, reportTimeout()),
  );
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
