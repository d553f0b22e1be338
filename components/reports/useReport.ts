import { useEffect, useState } from "react";
import type { ReplyState } from "@/hooks/useReply";
import { useLocale } from "@/hooks/useMessages";
import type { ReportReply } from "@/lib/api/reports";
import { api, type FailureReason } from "@/lib/client/api";
import { fetchReport } from "@/lib/client/reports";

const REFRESH_MS = 4000;
/** A larger report is read less often: 500 pupils by 200 questions, about twice a minute. */
const MS_FOR_EACH_ANSWER = 0.25;
const FINAL: readonly FailureReason[] = ["report-not-found", "not-the-presenter", "unauthorized"];

export function isFinal(failure: FailureReason): boolean {
  return FINAL.includes(failure);
}

/** A report, which is kept up to date while its match is in play and the tab is in sight. */
export function useReport(matchId: string): ReplyState<ReportReply> {
  const [value, setValue] = useState<ReportReply | null>(null);
  const [failure, setFailure] = useState<FailureReason | null>(null);
  const [tries, setTries] = useState(0);
  const locale = useLocale();

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    async function refresh(last: ReportReply | null): Promise<void> {
      const isNeeded = !last || !document.hidden;
      const reply = isNeeded && (await fetchReport(api, { matchId, since: last?.version }));
      if (isStopped) return;
      if (reply) setFailure(reply.ok ? null : reply.reason);
      if (reply && !reply.ok && isFinal(reply.reason)) return setValue(null);
      const report = (reply && reply.ok && reply.value) || last;
      if (report) setValue(report);
      if (report?.endedAt) return;
      const answers = report ? report.players.length * report.questions.length : 0;
      timer = setTimeout(() => void refresh(report), REFRESH_MS + MS_FOR_EACH_ANSWER * answers);
    }
    void refresh(null);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [matchId, locale, tries]);

  return { value, failure, again: () => setTries(tries + 1) };
}
