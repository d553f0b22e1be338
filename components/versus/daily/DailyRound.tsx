"use client";

import { Play, Triangle } from "lucide-react";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { Share } from "@/components/daily/Share";
import { Streak } from "@/components/daily/Streak";
import { inDigits } from "@/components/questions/numbers";
import { Button, ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Loading } from "@/components/ui/Notice";
import { Page } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { api, type Reply } from "@/lib/client/api";
import { dayOf, type Day } from "@/lib/games/day";
import { accept } from "@/lib/games/result";
import { DAILY_ROUNDS } from "@/lib/games/versus/daily-goal";
import type { DailyReply } from "@/lib/games/versus/wire";
import { dateOf } from "@/lib/i18n/daily";
import { dailyRoundMessages, soloMessages } from "@/lib/i18n/versus-solo";
import { showFailure } from "@/store/failure";
import { withIdentity } from "@/store/withIdentity";
import { Emblem } from "../art/Emblem";
import { gradeOf } from "../reveal/Verdict";
import { quizOf } from "../room/useQuiz";
import { Tally } from "../solo/SoloRound";
import { Failed, SoloScreen } from "../solo/SoloScreen";
import { readSolo, useSoloRoom } from "../solo/useSoloRoom";
import { noteRounds, useSoloMatches } from "../soloMatches";

type Round = Pick<DailyReply, "day" | "matchId" | "days">;

/** The signs in a shared result. Their shapes differ, so that colour is not the only signal. */
const SIGNS = { right: "✅", fair: "🔶", wrong: "❌" };
const UNANSWERED = "⬜";

/** The daily round's page. A player has one attempt a day, so it starts only at the press of a button. */
export function DailyRound(): ReactNode {
  const t = useMessages(dailyRoundMessages);
  const { name, tagline, rules } = useMessages(soloMessages).modes.daily;
  const locale = useLocale();
  const days = useSoloMatches(({ daily }) => daily.days);
  const [round, setRound] = useState<Reply<Round> | null>(null);
  const [starting, setStarting] = useState(false);
  const reread = (): void => setRound(null);

  // This reads the round whenever there is none, and copies the days that it lists to this device.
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

  if (!round) return <Loading />;
  if (!round.ok) return <Failed failure={round.reason} retry={reread} />;

  const { day, matchId } = round.value;
  if (matchId) return <Attempt key={matchId} day={day} matchId={matchId} reread={reread} />;
  return (
    <Page title={name} className="items-center">
      <section className="w-full max-w-lg overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
        <div className="flex flex-col items-center gap-1 bg-navy p-4 text-center text-on-navy sm:p-6">
          <Emblem mode="daily" className="h-20 sm:h-28" />
          <p className="eyebrow text-on-navy-soft">{dateOf(day, locale, "long")}</p>
          <h1 className="font-display text-3xl font-bold text-brass-light">{name}</h1>
          <p className="text-balance">{tagline}</p>
        </div>
        <div className="flex flex-col gap-3 p-3 sm:gap-4 sm:p-5">
          <p className="px-1 leading-snug text-ink-soft">{rules}</p>
          <Button variant="primary" size="large" disabled={starting} onClick={() => void start()}>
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

type AttemptProps = { day: Day; matchId: string; reread(): void };

/** A daily round that has begun. It counts for its own `day`, even if it is finished after midnight. */
function Attempt({ day, matchId, reread }: AttemptProps): ReactNode {
  const t = useMessages(dailyRoundMessages);
  const { name } = useMessages(soloMessages).modes.daily;
  const locale = useLocale();
  const days = useSoloMatches(({ daily }) => daily.days);
  const open = useCallback(() => readSolo(matchId), [matchId]);
  const { session, personalBest, failure } = useSoloRoom(open);
  const outcome = session?.view.outcome;

  useEffect(() => {
    if (outcome) noteRounds({ ended: day, days: outcome.reason === "completed" ? [day] : [] });
  }, [outcome, day]);

  if (!session) return failure ? <Failed failure={failure} retry={reread} /> : <Loading />;
  const { reveals, standings } = quizOf(session.view);
  const signs = Array.from({ length: DAILY_ROUNDS }, (_, index) => {
    const mark = reveals[index]?.marks[0];
    return mark ? SIGNS[gradeOf(mark)] : UNANSWERED;
  });
  const result = [signs.join(""), t.points(inDigits(standings[0]?.score ?? 0, locale))];
  return (
    <SoloScreen session={session} personalBest={personalBest}>
      <Tally rounds={reveals} className="order-first" />
      {reveals.length > 0 && <Share {...{ name, day, days, result }} />}
      <Streak day={day} days={days} onNext={reread} />
      <ToPuzzle />
    </SoloScreen>
  );
}

function ToPuzzle(): ReactNode {
  const t = useMessages(dailyRoundMessages);
  return (
    <ButtonLink href="/daily/y">
      <Triangle />
      {t.toPuzzle}
    </ButtonLink>
  );
}

/** A visitor with no identity has no attempt, and is not made a guest until they start one. */
async function readRound(): Promise<Reply<Round>> {
  const reply = await api.get("/api/game/daily");
  const isAnonymous = !reply.ok && reply.reason === "unauthorized";
  return isAnonymous ? accept({ day: dayOf(Date.now()), matchId: null, days: [] }) : reply;
}
