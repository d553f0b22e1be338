import { useEffect, type ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { FANFARE } from "@/lib/client/jingles";
import { playSound } from "@/lib/client/sound";
import { quizRoomMessages } from "@/lib/i18n/quiz-room";
import motion from "../motion.module.css";
import { Counter } from "../reveal/Counter";
import { ranked } from "./ranking";
import type { Quiz } from "./useQuiz";

/** By place, so that players who tie stand equally high. */
const STEPS = [
  "h-28 bg-brass text-on-brass",
  "h-20 bg-plum text-on-lid",
  "h-14 bg-ink-soft text-paper",
];
const COLUMNS = ["order-2", "order-1", "order-3"];
const STEP_DELAY_MS = 300;

export function Podium({ quiz: { state, cast, drama } }: { quiz: Quiz }): ReactNode {
  const t = useMessages(quizRoomMessages);
  const locale = useLocale();
  const top = ranked(state.standings)
    .filter(({ out }) => !out)
    .slice(0, STEPS.length);

  useEffect(() => {
    if (drama.live) playSound(FANFARE);
  }, [drama.live]);

  return (
    <ol
      aria-label={t.podium}
      className="flex items-end justify-center gap-1.5 border-b-4 border-brass-deep px-1 pt-2"
    >
      {top.map(({ seat, place, score }, index) => (
        <li
          key={seat}
          className={`flex w-1/3 min-w-0 flex-col items-center ${COLUMNS[index]} ${motion.rise}`}
          style={{ animationDelay: `${(top.length - 1 - index) * STEP_DELAY_MS}ms` }}
        >
          {place === 1 && (
            <svg viewBox="0 0 32 20" aria-hidden className="w-9 fill-brass stroke-brass-deep">
              <path d="M5 18 2 5l8 6 6-9 6 9 8-6-3 13z" strokeLinejoin="round" />
            </svg>
          )}
          <Counter cast={cast} seat={seat} />
          <Name bot={cast.bots?.[seat]} className="text-lg font-bold">
            {cast.names[seat] ?? ""}
          </Name>
          <span
            className={`flex w-full flex-col items-center rounded-t-xl pt-1.5 leading-tight font-bold ${STEPS[place - 1]}`}
          >
            <span className="text-2xl leading-none">{place} </span>
            <span>{inDigits(score, locale)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
