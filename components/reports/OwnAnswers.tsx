"use client";

import type { ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Loading, Notice } from "@/components/ui/Notice";
import { Page, Panel } from "@/components/ui/Page";
import { EmptyState } from "@/components/ui/Pending";
import { useFailureText } from "@/components/ui/useFailureText";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { appMessages } from "@/lib/i18n/app";
import { answerMessages } from "@/lib/i18n/reports";
import { useMeStore } from "@/store/me";
import { AnswerSheet } from "./answers";
import { ReportCover } from "./ReportCover";

/** A player's own answers. They are read again in another language, or after a sign-out in any tab. */
export function OwnAnswers({ matchId }: { matchId: string }): ReactNode {
  const sessionsEnded = useMeStore((state) => state.sessionsEnded);
  return <Review key={`${sessionsEnded} ${useLocale()}`} matchId={matchId} />;
}

function Review({ matchId }: { matchId: string }): ReactNode {
  const t = useMessages(answerMessages);
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  const { value, failure, again } = useReply("/api/matches/{matchId}/answers", { matchId });
  if (failure === "not-a-player" || failure === "unauthorized") {
    return (
      <Notice title={t.titles.missing} hint={t.notYours}>
        <GoHome variant="primary" />
        <ButtonLink href={`/reports/${matchId}`}>{t.toReport}</ButtonLink>
      </Notice>
    );
  }
  if (failure) {
    const isEarly = failure === "answers-not-open";
    const isGone = failure === "report-not-found";
    const title = t.titles[isEarly ? "later" : isGone ? "missing" : "failed"];
    return (
      <Notice title={title} hint={textOf(failure)} calm={isEarly}>
        {!isGone && <Button onClick={again}>{app.retry}</Button>}
        <GoHome />
      </Notice>
    );
  }
  if (!value) return <Loading />;
  return (
    <Page title={t.title} className="max-w-3xl!">
      <ReportCover heading={value} label={t.title}>
        {value.code && (
          <ButtonLink variant="primary" href={`/r/${value.code}`}>
            {t.backToRoom}
          </ButtonLink>
        )}
      </ReportCover>
      <Panel>
        {value.questions.length === 0 ? (
          <EmptyState text={t.nothingYet} />
        ) : (
          <AnswerSheet {...value} isHomework={value.closesAt !== null} />
        )}
      </Panel>
    </Page>
  );
}
