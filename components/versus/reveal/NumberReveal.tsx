import type { ReactNode } from "react";
import { inShort } from "@/components/questions/numbers";
import { useSources } from "@/components/questions/useSources";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { versusMessages } from "@/lib/i18n/versus";
import motion from "@/components/questions/motion.module.css";
import type { RevealProps } from "./ChoiceReveal";
import { Counter } from "@/components/questions/Counter";
import { CountUp } from "@/components/questions/CountUp";
import { closestFirst } from "./grade";
import { differenceLine, isByDifference, LANES, numberLine } from "./scale";
import { useRevealWords } from "./useRevealWords";

const LANE_REM = 1.25;
/** The guesses that are spelled out: the viewer's, then the closest. */
const LISTED = 2;

export function NumberReveal({ reveal, drama, cast }: RevealProps): ReactNode {
  const t = useMessages(versusMessages);
  const locale = useLocale();
  const words = useRevealWords(cast);
  const sourcesOf = useSources();
  const { told } = drama;
  const [truth] = reveal.figures;
  if (!truth) return null;

  const guesses = reveal.marks.flatMap(({ answer }, seat) =>
    answer && "value" in answer ? [{ seat, value: answer.value }] : [],
  );
  const values = guesses.map(({ value }) => value);
  const { margin } = reveal.question;
  const byDifference = isByDifference(truth.value, margin);
  const { reach, pins } = byDifference
    ? differenceLine(truth.value, values, margin)
    : numberLine(truth.value, values);
  const pinned = guesses.map(({ seat }, index) => ({ seat, at: 0, lane: 0, ...pins[index] }));
  const listed = [
    ...new Set([...(cast.you === null ? [] : [cast.you]), ...closestFirst(reveal)]),
  ].slice(0, LISTED);
  const [low, high] = byDifference
    ? [t.under(inShort(reach, locale)), t.over(inShort(reach, locale))]
    : [words.ratio(1 / reach), words.ratio(reach)];

  return (
    <div
      role="group"
      aria-label={t.theAnswer}
      className="lid flex h-full flex-col justify-between px-4 py-3.5 md:px-8"
    >
      <div className="text-center">
        <p
          className={`leading-tight font-bold text-brass-light md:text-4xl ${truth.text.length > 22 ? "text-xl" : truth.text.length > 15 ? "text-2xl" : "text-4xl"}`}
        >
          <CountUp text={truth.text} drama={drama} />
        </p>
        <p className="truncate text-xs text-on-lid-soft">{sourcesOf([truth])}</p>
      </div>
      <div aria-hidden className="mx-3">
        <div
          className="relative border-b-2 border-on-lid-soft"
          style={{ height: `${LANES * LANE_REM + 0.9}rem` }}
        >
          {!!margin && (
            <div
              className="absolute bottom-0 left-1/2 h-3 -translate-x-1/2 rounded-t-sm bg-brass-light/30"
              style={{ width: `${(100 * margin) / reach}%` }}
            />
          )}
          {told &&
            listed
              .slice(0, 1)
              .flatMap((seat) => pinned.filter((pin) => pin.seat === seat))
              .map(({ seat, at }) => (
                <div
                  key={seat}
                  className="absolute -bottom-1 h-1.5 rounded-full bg-brass"
                  style={{
                    left: `${Math.min(at, 0.5) * 100}%`,
                    width: `${Math.abs(at - 0.5) * 100}%`,
                  }}
                />
              ))}
          <div className="absolute inset-y-0 left-1/2 -mb-2 w-0.5 -translate-x-1/2 bg-brass-light before:absolute before:-left-1 before:size-2.5 before:rotate-45 before:bg-brass-light" />
          {pinned.map(({ seat, at, lane }, index) => (
            <div
              key={seat}
              className={`absolute bottom-0 -ml-3 flex flex-col items-center ${motion.drop}`}
              style={{
                left: `${at * 100}%`,
                zIndex: seat === cast.you ? LANES + 1 : LANES - lane,
                animationDelay: `${(index * 450) / pinned.length}ms`,
              }}
            >
              <Counter cast={cast} seat={seat} />
              <span
                className="w-px bg-on-lid-soft"
                style={{ height: `${0.4 + lane * LANE_REM}rem` }}
              />
            </div>
          ))}
        </div>
        <div className="-mx-2 mt-2 grid grid-cols-[1fr_auto_1fr] text-xs leading-none text-on-lid-soft">
          <span>{low}</span>
          <span className="text-center font-bold text-brass-light">{t.exact}</span>
          <span className="text-right">{high}</span>
        </div>
      </div>
      <ul className="flex flex-col gap-1 md:text-lg">
        {listed.map((seat) => (
          <li key={seat} className="flex h-7 items-center gap-2 whitespace-nowrap">
            <Counter cast={cast} seat={seat} />
            <Name bot={cast.bots?.[seat]} className="text-sm text-on-lid-soft md:text-lg">
              {words.name(seat)}
            </Name>
            <span className="max-w-1/2 shrink-0 grow truncate font-bold">
              {words.answer(reveal, seat)}
            </span>
            {told && (
              <span
                className={`ml-auto shrink-0 text-sm font-bold text-brass-light md:text-lg ${motion.stamp}`}
              >
                {words.miss(reveal, seat)}
              </span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
