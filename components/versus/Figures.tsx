import type { ReactNode } from "react";
import { inDigits, roughly } from "@/components/questions/numbers";
import { Tiles } from "@/components/ui/Tiles";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { soloMessages } from "@/lib/i18n/versus-solo";

type Props = {
  bestStreak: number;
  averageDeviation: number | null;
  score?: number;
  personalBest?: number;
};

/** A player's figures for a whole quiz. */
export function Figures({ score, bestStreak, averageDeviation, personalBest }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const locale = useLocale();
  const figures = [
    [t.score, score !== undefined && inDigits(score, locale)],
    [t.bestStreak, String(bestStreak)],
    [t.averageDeviation, averageDeviation !== null && t.percent(roughly(averageDeviation, locale))],
    [t.personalBest, personalBest !== undefined && inDigits(personalBest, locale)],
  ] as const;
  return <Tiles figures={figures} className="text-plum-ink" />;
}
