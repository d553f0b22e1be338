"use client";

import { Play } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Streak } from "@/components/daily/Streak";
import { Button } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Loading } from "@/components/ui/Notice";
import { Page } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { api, type Reply } from "@/lib/client/api";
import { dayOf } from "@/lib/games/day";
import { accept } from "@/lib/games/result";
import type { DailyReply } from "@/lib/games/versus/wire";
import { dateOf } from "@/lib/i18n/daily";
import { dailyRoundMessages, soloMessages } from "@/lib/i18n/versus-solo";
import { showFailure } from "@/store/failure";
import { withIdentity } from "@/store/withIdentity";
import { Emblem } from "../art/Emblem";
import { Failed } from "../solo/Failed";
import { noteRounds, useSoloMatches } from "../soloMatches";
import { Attempt, ToPuzzle } from "./Attempt";

type Round = Pick<DailyReply, "day" | "matchId" | "days">;

type Today = {
  /** Null until the server has answered. */
  round: Reply<Round> | null;
  starting: boolean;
  start(): void;
  reread(): void;
};

/** The daily round's page. A player has one attempt a day, so it starts only at the press of a button. */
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

/** Today's round as the server has it. The days that it lists as completed are added to this device's. */
function useRound(): Today {
  const [round, setRound] = useState<Reply<Round> | null>(null);
  const [starting, setStarting] = useState(false);

  useEffect(() => {
    if (round?.ok) {
      const { day, matchId, days } = round.value;
      noteRounds(matchId ? { days, begun: day } : { days, begun: null, ended: null });
    }
    if (round) return undefined;
    let wanted = true;
    void readRound().then((reply) => wanted && setRound(reply));
    return () => void (wanted = false);
  }, [round]);

  async function start(): Promise<void> {
    setStarting(true);
    const reply = await withIdentity(() => api.post("/api/game/daily/start", {}));
    if (reply.ok) setRound(reply);
    else showFailure(reply.reason, reply.message);
    setStarting(false);
  }

  return { round, starting, start: () => void start(), reread: () => setRound(null) };
}

/** A visitor with no identity has no attempt, and is not made a guest until they start one. */
async function readRound(): Promise<Reply<Round>> {
  const reply = await api.get("/api/game/daily");
  const isAnonymous = !reply.ok && reply.reason === "unauthorized";
  return isAnonymous ? accept({ day: dayOf(Date.now()), matchId: null, days: [] }) : reply;
}
