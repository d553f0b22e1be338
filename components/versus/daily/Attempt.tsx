import { Triangle } from "lucide-react";
import { useCallback, useEffect, type ReactNode } from "react";
import { Share } from "@/components/daily/Share";
import { Streak } from "@/components/daily/Streak";
import { inDigits } from "@/components/questions/numbers";
import { ButtonLink } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Notice";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Day } from "@/lib/games/day";
import { DAILY_ROUNDS } from "@/lib/games/versus/daily-goal";
import { dailyRoundMessages, soloMessages } from "@/lib/i18n/versus-solo";
import { gradeOf } from "../reveal/grade";
import { quizOf } from "../room/quizOf";
import { Failed } from "../solo/Failed";
import { Tally } from "../solo/SoloRound";
import { SoloScreen } from "../solo/SoloScreen";
import { readSolo, useSoloRoom } from "../solo/useSoloRoom";
import { noteRounds, useSoloMatches } from "../soloMatches";

/** The signs in a shared result. Their shapes differ, so that colour is not the only signal. */
const SIGNS = { right: "✅", fair: "🔶", wrong: "❌" };
const UNANSWERED = "⬜";

type Props = { day: Day; matchId: string; reread(): void };

/** A daily round that has begun. It counts for its own `day`, even if it is finished after midnight. */
export function Attempt({ day, matchId, reread }: Props): ReactNode {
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

export function ToPuzzle(): ReactNode {
  const t = useMessages(dailyRoundMessages);
  return (
    <ButtonLink href="/daily/y">
      <Triangle />
      {t.toPuzzle}
    </ButtonLink>
  );
}
