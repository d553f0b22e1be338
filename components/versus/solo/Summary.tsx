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
import type { Cast } from "@/components/questions/cast";
import { Figures } from "../Figures";
import { Aftermath } from "../reveal/Aftermath";
import type { SoloGame } from "./game";

type Props = { game: SoloGame; cast: Cast; live: boolean; children: ReactNode };

export function Summary({ game, cast, live, children }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const result = useMessages(resultMessages);
  const locale = useLocale();
  const { score, bestStreak, averageDeviation, personalBest, rounds } = game;
  const isDaily = game.mode === "daily";
  const isWhole = isDaily && rounds.length === DAILY_ROUNDS;
  // One round a day is too few for the first to be called a best.
  const isRecord = score > (personalBest ?? (isDaily ? Infinity : 0));

  useEffect(() => {
    if (live && isRecord) playSound(FANFARE);
  }, [live, isRecord]);

  return (
    <Aftermath reveals={rounds} cast={cast} live={live}>
      <section className="overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
        <div className="flex flex-col items-center gap-1 bg-lid px-4 py-5 text-center text-on-lid">
          <Medal
            result={(isDaily ? winsTheDay(rounds) : isRecord) ? "won" : "lost"}
            className="h-16"
          />
          <h2
            ref={adoptFocus}
            tabIndex={-1}
            className="font-display text-2xl font-bold outline-none"
          >
            {isRecord ? t.record : isWhole ? t.complete : result.over}
          </h2>
          <p className="text-5xl font-bold text-brass-light">{inDigits(score, locale)}</p>
          <p className="text-on-lid-soft">{t.pointsIn(rounds.length)}</p>
        </div>
        <div className="flex flex-col gap-3 p-3 sm:px-5">
          <Figures
            {...{ bestStreak, averageDeviation }}
            personalBest={Math.max(score, personalBest ?? 0)}
          />
          {children}
          <ResultLinks
            matchId={game.matchId}
            seat={0}
            replayLabel={isDaily ? t.replayTomorrow : undefined}
          />
        </div>
      </section>
    </Aftermath>
  );
}
