import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Day } from "@/lib/games/day";
import { GRADES } from "@/lib/games/y/puzzles/puzzle";
import { dateOf } from "@/lib/i18n/daily";
import { puzzleMessages } from "@/lib/i18n/y-puzzle";
import { StoneIcon } from "../art/Stone";

/** What is asked, on which day, and how hard it is. */
export function Task({ day, grade }: { day: Day; grade: number }): ReactNode {
  const t = useMessages(puzzleMessages);
  const locale = useLocale();
  return (
    <div className="flex items-center justify-center gap-3 px-1">
      <StoneIcon seat={0} className="size-14" />
      <div className="min-w-0">
        <p className="eyebrow text-ink-soft">{dateOf(day, locale, "long")}</p>
        <h2 className="font-display text-xl leading-tight font-bold">{t.task}</h2>
        <p className="flex items-center gap-2 text-sm font-bold text-brass-ink">
          <span role="img" aria-label={t.gradeOf(grade, GRADES)} className="flex">
            {t.grades.map((name, index) => (
              <Star key={name} className={`size-3.5 ${index < grade ? "fill-current" : ""}`} />
            ))}
          </span>
          {t.grades[grade - 1]}
        </p>
      </div>
    </div>
  );
}
