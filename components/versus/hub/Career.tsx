import type { ReactNode } from "react";
import { inDigits, roughly } from "@/components/questions/numbers";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameStats } from "@/lib/api/stats";
import { hubMessages } from "@/lib/i18n/quiz-hub";

type Props = {
  /** Undefined where it was never played, and null while that is unknown. */
  stats: GameStats | null | undefined;
};

/** The player's record in one mode. */
export function Career({ stats }: Props): ReactNode {
  const t = useMessages(hubMessages);
  return (
    <p className="flex min-h-5 flex-wrap gap-x-3 border-t border-line pt-2 text-sm text-ink-soft">
      {stats ? (
        <Played stats={stats} />
      ) : (
        <span className={stats === null ? "invisible" : ""}>{t.unplayed}</span>
      )}
    </p>
  );
}

function Played({ stats }: { stats: GameStats }): ReactNode {
  const t = useMessages(hubMessages);
  const locale = useLocale();
  const { played, won, currentStreak, bestStreak, bestScore, bestAnswerStreak, averageDeviation } =
    stats;
  const figures = [
    t.wonOf(won, played),
    bestScore !== undefined && bestScore > 0 && t.bestScore(inDigits(bestScore, locale)),
    bestAnswerStreak !== undefined && bestAnswerStreak > 1 && t.answerStreak(bestAnswerStreak),
    bestStreak > 1 && t.winStreak(currentStreak, bestStreak),
    averageDeviation !== undefined && t.deviation(roughly(averageDeviation, locale)),
  ];
  return figures.map(
    (figure) =>
      figure && (
        <span key={figure} className="first:font-bold first:text-ink">
          {figure}{" "}
        </span>
      ),
  );
}
