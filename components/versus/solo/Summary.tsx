import { useEffect, type ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { inDigits } from "@/components/questions/numbers";
import { ResultLinks } from "@/components/room/ResultLinks";
import { adoptFocus } from "@/components/ui/focus";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { FANFARE, playSound } from "@/lib/client/sound";
import { DAILY_ROUNDS, winsTheDay } from "@/lib/games/versus/daily-goal";
import { resultMessages } from "@/lib/i18n/result";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { Figures } from "../Figures";
import { Aftermath } from "../reveal/Aftermath";
import type { QuizProps } from "../room/useQuiz";
import { modeOf } from "./SoloRound";

type Props = QuizProps & { personalBest: number | null; children: ReactNode };

/** The result of a game for one, with its rounds. */
export function Summary({ session: { view }, quiz, personalBest, children }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const result = useMessages(resultMessages);
  const locale = useLocale();
  const { standings, reveals: rounds } = quiz.state;
  const { score = 0, bestStreak = 0, averageDeviation = null } = standings[0] ?? {};
  const { live } = quiz.drama;
  const isDaily = modeOf(view) === "daily";
  const isComplete = isDaily && rounds.length === DAILY_ROUNDS;
  // A player's first daily round is not called a record, though a first game of another mode is.
  const isRecord = score > (personalBest ?? (isDaily ? Infinity : 0));

  useEffect(() => {
    if (live && isRecord) playSound(FANFARE);
  }, [live, isRecord]);

  return (
    <Aftermath reveals={rounds} cast={quiz.cast} live={live}>
      <section className="overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
        <div className="flex flex-col items-center gap-1 bg-navy px-4 py-5 text-center text-on-navy">
          <Medal
            result={(isDaily ? winsTheDay(rounds) : isRecord) ? "won" : "lost"}
            className="h-16"
          />
          <h2
            ref={adoptFocus}
            tabIndex={-1}
            className="font-display text-2xl font-bold outline-none"
          >
            {isRecord ? t.record : isComplete ? t.complete : result.over}
          </h2>
          <p className="text-5xl font-bold text-brass-light">{inDigits(score, locale)}</p>
          <p className="text-on-navy-soft">{t.pointsIn(rounds.length)}</p>
        </div>
        <div className="flex flex-col gap-3 p-3 sm:px-5">
          <Figures
            {...{ bestStreak, averageDeviation }}
            personalBest={Math.max(score, personalBest ?? 0)}
          />
          {children}
          <ResultLinks
            matchId={view.code}
            seat={0}
            replayLabel={isDaily ? t.replayTomorrow : undefined}
          />
        </div>
      </section>
    </Aftermath>
  );
}
