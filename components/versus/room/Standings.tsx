import type { ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { quizRoomMessages } from "@/lib/i18n/quiz-room";
import { roomMessages } from "@/lib/i18n/room";
import motion from "../motion.module.css";
import { Counter } from "../reveal/Counter";
import { Gains } from "../reveal/Verdict";
import { Answered } from "./Answered";
import { ranked } from "./ranking";
import type { Quiz } from "./useQuiz";

/** The whole table, best first. Its rows share the height that it is given. */
export function Standings({ quiz, className = "" }: { quiz: Quiz; className?: string }): ReactNode {
  const t = useMessages(quizRoomMessages);
  const room = useMessages(roomMessages);
  const locale = useLocale();
  const { state, standings, asking, reveal, drama, cast, over } = quiz;
  const crowded = standings.length > 8;
  const best = Math.max(1, ...standings.map(({ score }) => score));
  return (
    <section
      className={`flex min-h-0 flex-col rounded-2xl border border-line bg-paper px-3 py-2 shadow-card ${className}`}
    >
      <h2 className="text-center font-display text-lg font-bold">{t.standings}</h2>
      <ol
        aria-label={t.standings}
        className={`flex min-h-0 flex-1 flex-col ${crowded ? "gap-px" : "gap-1.5 text-lg"}`}
      >
        {ranked(standings).map(({ seat, place, score, out }) => {
          const mark = !asking && !over && drama.told ? reveal?.marks[seat] : undefined;
          return (
            <li
              key={seat}
              aria-current={seat === cast.you}
              className={`relative isolate flex min-h-0 ${crowded ? "basis-9" : "basis-11"} items-center gap-2 rounded-lg px-2 leading-tight font-bold ${seat === cast.you ? "ring-2 ring-brass ring-inset" : ""}`}
            >
              <span
                className="absolute inset-y-0.5 left-0.5 -z-10 rounded-md bg-plum-wash transition-[width] duration-700"
                style={{ width: `${(99 * score) / best}%` }}
              />
              <span className="w-5 shrink-0 text-center text-ink-soft tabular-nums">{place}</span>
              <Counter cast={cast} seat={seat} />
              <Name bot={cast.bots?.[seat]} className="flex-1">
                {cast.names[seat] ?? ""}
              </Name>
              {out && <span className="text-xs text-ink-soft">{room.left}</span>}
              {asking && !out && <Answered open answered={state.standings[seat]?.answered} />}
              {mark && (
                <span className={`text-sm ${motion.stamp}`}>
                  <Gains mark={mark} />
                </span>
              )}
              <span className="min-w-11 text-right tabular-nums">
                {inDigits(score, locale)}
                <span className="sr-only"> {t.points}</span>
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
