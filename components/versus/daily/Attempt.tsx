import { Triangle } from "lucide-react";
import { useCallback, useEffect, type ReactNode } from "react";
import { Share } from "@/components/daily/Share";
import { Streak } from "@/components/daily/Streak";
import { inDigits } from "@/components/questions/numbers";
import { ButtonLink } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Notice";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { api } from "@/lib/client/api";
import type { Day } from "@/lib/games/day";
import { DAILY_ROUNDS } from "@/lib/games/versus/daily-goal";
import { dailyRoundMessages, soloMessages } from "@/lib/i18n/versus-solo";
import { gradeOf } from "../reveal/grade";
import { Failed } from "../solo/Failed";
import { readGame } from "../solo/game";
import { Screen } from "../solo/Screen";
import { Tally } from "../solo/Tally";
import { useSolo } from "../solo/useSolo";
import { noteRounds, useSoloMatches } from "../soloMatches";

/** Their shapes differ, as well as their colours. */
const SIGNS = { right: "✅", fair: "🔶", wrong: "❌" };
const UNANSWERED = "⬜";

type Props = { day: Day; matchId: string; reread(): void };

/** A round that has begun. It stays its own day's, even if it is finished after midnight. */
export function Attempt({ day, matchId, reread }: Props): ReactNode {
  const t = useMessages(dailyRoundMessages);
  const { name } = useMessages(soloMessages).modes.daily;
  const locale = useLocale();
  const days = useSoloMatches(({ daily }) => daily.days);
  const session = useSolo(useCallback(() => readGame(api, matchId), [matchId]));
  const { game, failure } = session;

  useEffect(() => {
    if (!game?.gameOver) return;
    noteRounds({ ended: day, days: game.rounds.length === DAILY_ROUNDS ? [day] : [] });
  }, [game, day]);

  if (!game) return failure ? <Failed failure={failure} retry={reread} /> : <Loading />;
  const signs = Array.from({ length: DAILY_ROUNDS }, (_, index) => {
    const mark = game.rounds[index]?.marks[0];
    return mark ? SIGNS[gradeOf(mark)] : UNANSWERED;
  });
  const result = [signs.join(""), t.points(inDigits(game.score, locale))];
  return (
    <Screen game={game} session={session}>
      <Tally rounds={game.rounds} className="order-first" />
      {game.rounds.length > 0 && <Share {...{ name, day, days, result }} />}
      <Streak day={day} days={days} onNext={reread} />
      <ToPuzzle />
    </Screen>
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
