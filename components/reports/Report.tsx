"use client";

import { ArrowLeft } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { FailureToast } from "@/components/ui/FailureToast";
import { Loading, Notice } from "@/components/ui/Notice";
import { Page, Panel } from "@/components/ui/Page";
import { EmptyState } from "@/components/ui/Pending";
import { Segmented } from "@/components/ui/Segmented";
import { Tiles } from "@/components/ui/Tiles";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import { useUrlQuery } from "@/hooks/useUrlQuery";
import type { ReportReply } from "@/lib/api/reports";
import type { FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { answerMessages, reportListMessages, reportMessages } from "@/lib/i18n/reports";
import { missedIn, shareOf, tallyOf } from "@/lib/reports/findings";
import { useMe, useMeStore } from "@/store/me";
import { AskAgain, Delete, Downloads } from "./actions";
import { AnswerSheet, usePercent } from "./answers";
import { Grid } from "./Grid";
import { ReportCover } from "./ReportCover";
import { Spellings } from "./Spellings";
import { AllQuestions, Summary } from "./Summary";
import { isFinal, useReport } from "./useReport";

const TABS = ["summary", "pupils", "questions"] as const;

/** A presenter's report. It has pupils' names, so it is read again after a sign-out in any tab. */
export function Report({ matchId }: { matchId: string }): ReactNode {
  return <Loader key={useMeStore(({ sessionsEnded }) => sessionsEnded)} matchId={matchId} />;
}

function Loader({ matchId }: { matchId: string }): ReactNode {
  const { value, failure, again } = useReport(matchId);
  if (value) return <ReportPage report={value} isStale={failure !== null} onChange={again} />;
  return failure ? <Refused failure={failure} again={again} /> : <Loading />;
}

function Refused({ failure, again }: { failure: FailureReason; again(): void }): ReactNode {
  const t = useMessages(reportMessages);
  const app = useMessages(appMessages);
  const { titles } = useMessages(answerMessages);
  const list = useMessages(reportListMessages);
  const textOf = useFailureText();
  const returnQuery = useReturnQuery();
  const me = useMe();
  const mayHaveAccount = me?.accounts === "ready" && me.player?.kind !== "account";
  return (
    <Notice
      title={isFinal(failure) ? t.missing : titles.failed}
      hint={textOf(failure === "unauthorized" ? "not-the-presenter" : failure)}
    >
      {!isFinal(failure) && (
        <Button variant="primary" onClick={again}>
          {app.retry}
        </Button>
      )}
      {isFinal(failure) && mayHaveAccount && (
        <ButtonLink variant="primary" href={`/sign-in${returnQuery}`}>
          {app.signIn}
        </ButtonLink>
      )}
      <ButtonLink href="/reports">{list.title}</ButtonLink>
    </Notice>
  );
}

type ReportPageProps = { report: ReportReply; isStale: boolean; onChange(): void };

function ReportPage({ report, isStale, onChange }: ReportPageProps): ReactNode {
  const t = useMessages(reportMessages);
  const list = useMessages(reportListMessages);
  const percent = usePercent();
  const [query, change] = useUrlQuery();
  const [seat, showSeat] = useState<number | null>(null);
  const { questions, players, code } = report;
  const tallies = useMemo(
    () => questions.map((question, place) => tallyOf(players, question, place)),
    [questions, players],
  );
  const missed = missedIn(tallies);
  const shares = players.flatMap((player) => shareOf(player) ?? []);
  const average = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const tab = TABS.find((each) => each === query.get("tab")) ?? "summary";
  const shown = players.find((player) => player.seat === seat);

  return (
    <Page title={report.name ?? list.builtIn}>
      <ReportCover heading={report}>
        <ButtonLink variant="quiet" href="/reports">
          <ArrowLeft />
          {list.title}
        </ButtonLink>
        {code && (
          <ButtonLink variant="primary" href={`/r/${code}`}>
            {t.toRoom}
          </ButtonLink>
        )}
      </ReportCover>
      {isStale && (
        <p role="alert" className="text-center font-bold text-danger">
          {t.stale}
        </p>
      )}
      {players.length === 0 ? (
        <Panel>
          <EmptyState text={code ? t.nobodyYet : t.nobody} />
        </Panel>
      ) : (
        <>
          <Panel className="grid items-start gap-4 md:grid-cols-2 lg:grid-cols-3">
            <Tiles
              className="text-ink"
              figures={[
                [t.tabs.pupils, String(players.length)],
                [t.tabs.questions, String(questions.length)],
                [t.average, shares.length > 0 && percent(average)],
              ]}
            />
            <Downloads report={report} />
            {report.pack && missed.length > 0 && <AskAgain pack={report.pack} missed={missed} />}
          </Panel>
          <div className="w-full max-w-md self-center rounded-xl border border-line [&_legend]:sr-only">
            <Segmented
              label={t.show}
              options={TABS.map((value) => ({ value, label: t.tabs[value] }))}
              value={tab}
              onChange={(chosen) => change("tab", chosen === "summary" ? "" : chosen)}
            />
          </div>
          {tab === "summary" && <Summary report={report} missed={missed} onShow={showSeat} />}
          {tab === "questions" && code && (
            <Spellings code={code} tallies={tallies} onAccepted={onChange} />
          )}
          {tab === "pupils" && <Grid report={report} tallies={tallies} onShow={showSeat} />}
          {tab === "questions" && <AllQuestions tallies={tallies} />}
        </>
      )}
      <Delete report={report} />
      {shown && (
        <Dialog wide title={shown.name} onClose={() => showSeat(null)}>
          <AnswerSheet questions={questions} player={shown} isHomework={report.closesAt !== null} />
        </Dialog>
      )}
      <FailureToast />
    </Page>
  );
}
