import { useId, type ReactNode } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameStats } from "@/lib/api/stats";
import { hubMessages } from "@/lib/i18n/quiz-hub";
import { Emblem } from "../art/Emblem";
import { inDigits, roughly } from "../numbers";

type Props = {
  id: string;
  name: string;
  line: string;
  /** Who plays it. */
  company: string;
  /** Undefined where it was never played, and null while that is unknown. */
  stats: GameStats | null | undefined;
  children: ReactNode;
};

export function ModeCard({ id, name, line, company, stats, children }: Props): ReactNode {
  const t = useMessages(hubMessages);
  const nameId = useId();
  return (
    <section
      aria-labelledby={nameId}
      className="flex min-w-0 flex-col gap-3 rounded-2xl border border-t-6 border-line border-t-plum bg-paper p-4 pt-3 shadow-card"
    >
      <div className="flex flex-1 items-start gap-3">
        <Emblem mode={id} className="w-16 shrink-0 sm:w-20" />
        <div className="min-w-0">
          <p className="eyebrow text-plum-ink">{company}</p>
          <h2 id={nameId} className="font-display text-xl leading-tight font-bold">
            {name}
          </h2>
          <p className="leading-snug text-ink-soft">{line}</p>
        </div>
      </div>
      <p className="flex min-h-5 flex-wrap gap-x-3 border-t border-line pt-2 text-sm text-ink-soft">
        {stats ? (
          <Career stats={stats} />
        ) : (
          <span className={stats === null ? "invisible" : ""}>{t.unplayed}</span>
        )}
      </p>
      <div className="flex flex-wrap gap-2 *:flex-auto">{children}</div>
    </section>
  );
}

function Career({ stats }: { stats: GameStats }): ReactNode {
  const t = useMessages(hubMessages);
  const locale = useLocale();
  const { played, won, currentStreak, bestStreak, bestScore, bestAnswerStreak, averageDeviation } =
    stats;
  const figures = [
    t.wonOf(won, played),
    bestScore !== undefined && t.bestScore(inDigits(bestScore, locale)),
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
