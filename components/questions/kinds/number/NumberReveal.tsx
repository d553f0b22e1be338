import type { ReactNode } from "react";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Locale, Seat } from "@/lib/games/game";
import type { NumberGuess } from "@/lib/games/questions/number";
import { numberMessages, questionMessages } from "@/lib/i18n/questions";
import { PlayerToken } from "../../players";
import { CountUp } from "../../CountUp";
import motion from "../../motion.module.css";
import { inShort, roughly } from "../../numbers";
import { useSources } from "../../source";
import type { Revealed, RevealProps } from "../contract";
import { closestFirst, differenceLine, isByDifference, LANES, numberLine } from "./scale";

const LANE_REM = 1.25;
/** How many guesses are spelled out: the viewer's, then the closest. */
const LISTED = 2;
/** Beyond this many times too high or too low, the exact figure is left out. */
const MOST_TIMES = 1000;

/** The true value, and everyone's guesses on a line that has the truth in its middle. */
export function NumberReveal({ reveal, progress, players }: RevealProps<NumberGuess>): ReactNode {
  const t = useMessages(numberMessages);
  const { you, theAnswer, noAnswer } = useMessages(questionMessages);
  const locale = useLocale();
  const sourcesOf = useSources();
  const { told } = progress;
  const [truth] = reveal.figures;
  if (!truth) return null;

  const guesses = reveal.marks.flatMap(({ answer }, seat) =>
    answer ? [{ seat, value: answer.value }] : [],
  );
  const values = guesses.map(({ value }) => value);
  const { margin } = reveal.question;
  const byDifference = isByDifference(truth.value, margin);
  const { reach, pins } = byDifference
    ? differenceLine(truth.value, values, margin)
    : numberLine(truth.value, values);
  const pinned = guesses.map(({ seat }, index) => ({ seat, at: 0, lane: 0, ...pins[index] }));
  const listed = [
    ...new Set([...(players.you === null ? [] : [players.you]), ...closestFirst(reveal)]),
  ].slice(0, LISTED);
  const firstPin = pinned.find(({ seat }) => seat === listed[0]);
  const [low, high] = byDifference
    ? [t.under(inShort(reach, locale)), t.over(inShort(reach, locale))]
    : [ratioText(1 / reach, locale), ratioText(reach, locale)];

  function guessOf(seat: Seat): string {
    const guess = reveal.marks[seat]?.answer;
    return guess ? inShort(guess.value, locale) : noAnswer;
  }

  return (
    <div
      role="group"
      aria-label={theAnswer}
      className="navy-card flex h-full flex-col justify-between px-4 py-3.5 md:px-8"
    >
      <div className="text-center">
        <p
          className={`leading-tight font-bold text-brass-light md:text-4xl ${truth.text.length > 22 ? "text-xl" : truth.text.length > 15 ? "text-2xl" : "text-4xl"}`}
        >
          <CountUp text={truth.text} progress={progress} />
        </p>
        <p className="truncate text-xs text-on-navy-soft">{sourcesOf([truth])}</p>
      </div>
      <div aria-hidden className="mx-3">
        <div
          className="relative border-b-2 border-on-navy-soft"
          style={{ height: `${LANES * LANE_REM + 0.9}rem` }}
        >
          {!!margin && (
            <div
              className="absolute bottom-0 left-1/2 h-3 -translate-x-1/2 rounded-t-sm bg-brass-light/30"
              style={{ width: `${(100 * margin) / reach}%` }}
            />
          )}
          {told && firstPin && (
            <div
              className="absolute -bottom-1 h-1.5 rounded-full bg-brass"
              style={{
                left: `${Math.min(firstPin.at, 0.5) * 100}%`,
                width: `${Math.abs(firstPin.at - 0.5) * 100}%`,
              }}
            />
          )}
          <div className="absolute inset-y-0 left-1/2 -mb-2 w-0.5 -translate-x-1/2 bg-brass-light before:absolute before:-left-1 before:size-2.5 before:rotate-45 before:bg-brass-light" />
          {pinned.map(({ seat, at, lane }, index) => (
            <div
              key={seat}
              className={`absolute bottom-0 -ml-3 flex flex-col items-center ${motion.drop}`}
              style={{
                left: `${at * 100}%`,
                zIndex: seat === players.you ? LANES + 1 : LANES - lane,
                animationDelay: `${(index * 450) / pinned.length}ms`,
              }}
            >
              <PlayerToken players={players} seat={seat} />
              <span
                className="w-px bg-on-navy-soft"
                style={{ height: `${0.4 + lane * LANE_REM}rem` }}
              />
            </div>
          ))}
        </div>
        <div className="-mx-2 mt-2 grid grid-cols-[1fr_auto_1fr] text-xs leading-none text-on-navy-soft">
          <span>{low}</span>
          <span className="text-center font-bold text-brass-light">{t.exact}</span>
          <span className="text-right">{high}</span>
        </div>
      </div>
      <ul className="flex flex-col gap-1 md:text-lg">
        {listed.map((seat) => (
          <li key={seat} className="flex h-7 items-center gap-2 whitespace-nowrap">
            <PlayerToken players={players} seat={seat} />
            <Name bot={players.bots?.[seat]} className="text-sm text-on-navy-soft md:text-lg">
              {seat === players.you ? you : (players.names[seat] ?? "—")}
            </Name>
            <span className="max-w-1/2 shrink-0 grow truncate font-bold">{guessOf(seat)}</span>
            {told && (
              <span
                className={`ml-auto shrink-0 text-sm font-bold text-brass-light md:text-lg ${motion.stamp}`}
              >
                {missText(reveal, seat, locale)}
              </span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** How far off a seat's guess was, or null if it gave none. */
export function missText(reveal: Revealed<NumberGuess>, seat: Seat, locale: Locale): string | null {
  const t = numberMessages[locale];
  const [truth] = reveal.figures;
  const { answer, deviation } = reveal.marks[seat] ?? {};
  if (!answer || !truth) return null;
  if (answer.value === truth.value) return t.spotOn;
  if (!isByDifference(truth.value, reveal.question.margin)) {
    return ratioText(answer.value / truth.value, locale);
  }
  if (deviation === 0) return t.withinMargin;
  const amount = inShort(Number(Math.abs(answer.value - truth.value).toPrecision(4)), locale);
  return answer.value > truth.value ? t.over(amount) : t.under(amount);
}

/** How far off a guess is that is this share of the truth. */
function ratioText(share: number, locale: Locale): string {
  const t = numberMessages[locale];
  if (share > MOST_TIMES) return t.wildlyOver(inShort(MOST_TIMES, locale));
  if (share > 0 && share < 1 / MOST_TIMES) return t.wildlyUnder(inShort(MOST_TIMES, locale));
  if (share >= 2) return t.timesOver(roughly(share, locale));
  if (share > 0 && share <= 0.5) return t.timesUnder(roughly(1 / share, locale));
  const percent = roughly(Math.max(0.1, Math.abs(share - 1) * 100), locale);
  return share > 1 ? t.percentOver(percent) : t.percentUnder(percent);
}
