"use client";

import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Streak } from "@/components/daily/Streak";
import { Button } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Loading } from "@/components/ui/Notice";
import { Page } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { dateOf } from "@/lib/i18n/daily";
import { dailyRoundMessages, soloMessages } from "@/lib/i18n/versus-solo";
import { Emblem } from "../art/Emblem";
import { Failed } from "../solo/Failed";
import { useSoloMatches } from "../soloMatches";
import { Attempt, ToPuzzle } from "./Attempt";
import { useRound } from "./useRound";

/** There is one attempt a day, so opening the page does not start it. */
export function DailyRound(): ReactNode {
  const t = useMessages(dailyRoundMessages);
  const { name, tagline, rules } = useMessages(soloMessages).modes.daily;
  const locale = useLocale();
  const days = useSoloMatches(({ daily }) => daily.days);
  const { round, starting, start, reread } = useRound();
  if (!round) return <Loading />;
  if (!round.ok) return <Failed failure={round.reason} retry={reread} />;

  const { day, matchId } = round.value;
  if (matchId) return <Attempt key={matchId} day={day} matchId={matchId} reread={reread} />;
  return (
    <Page title={name} className="items-center">
      <section className="w-full max-w-lg overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
        <div className="flex flex-col items-center gap-1 bg-lid p-4 text-center text-on-lid sm:p-6">
          <Emblem mode="daily" className="h-20 sm:h-28" />
          <p className="eyebrow text-on-lid-soft">{dateOf(day, locale, "long")}</p>
          <h1 className="font-display text-3xl font-bold text-brass-light">{name}</h1>
          <p className="text-balance">{tagline}</p>
        </div>
        <div className="flex flex-col gap-3 p-3 sm:gap-4 sm:p-5">
          <p className="px-1 leading-snug text-ink-soft">{rules}</p>
          <Button variant="primary" size="large" disabled={starting} onClick={start}>
            <Play className="fill-current" />
            {t.start}
          </Button>
          <Streak day={day} days={days} onNext={reread} />
          <ToPuzzle />
        </div>
      </section>
      <FailureToast />
    </Page>
  );
}
