import type { ReactNode } from "react";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Locale, Seat } from "@/lib/games/game";
import type { NumberGuess } from "@/lib/games/questions/number";
import { numberMessages, questionMessages } from "@/lib/i18n/questions";
import { CountUp } from "../../CountUp";
import motion from "../../motion.module.css";
import { inShort, roughly } from "../../numbers";
import { PlayerToken } from "../../players";
import { useSources } from "../../source";
import type { Revealed, RevealProps } from "../contract";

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
  const own = players.you !== null && reveal.marks[players.you] ? [players.you] : [];
  const listed = [...new Set([...own, ...closestFirst(reveal)])].slice(0, LISTED);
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

/** How many times the truth each end of the line may stand for. */
const REACHES = [1.25, 2, 4, 10, 100];
const WIDEST = 1000;
const WIDEST_IN_A_CROWD = 10;
/** The share of the guesses that the line spans. The rest sit at its ends, so they squeeze no others. */
const IN_REACH = 0.75;
/** Tokens nearer than this share of the line would cover each other. */
const TOKEN_WIDTH = 0.09;
/** Tokens that would overlap are stacked in up to this many rows. */
const LANES = 3;

type NumberLine = {
  readonly reach: number;
  /** By guess: `at` runs from 0 to 1, with the truth in the middle. */
  readonly pins: readonly { readonly at: number; readonly lane: number }[];
};

/** Places the guesses by ratio, so that half the truth and double it are equally far from the middle. */
export function numberLine(truth: number, guesses: readonly number[]): NumberLine {
  const offsets = guesses.map((guess) => (guess / truth > 0 ? Math.log(guess / truth) : -Infinity));
  const misses = offsets
    .map(Math.abs)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const furthest = misses[Math.ceil(IN_REACH * misses.length) - 1] ?? 0;
  const needed = REACHES.find((each) => Math.log(each) >= furthest) ?? WIDEST;
  const reach = guesses.length > 2 ? Math.min(needed, WIDEST_IN_A_CROWD) : needed;
  return { reach, pins: pinsAt(offsets.map((offset) => offset / Math.log(reach))) };
}

/** "Twice as much" says nothing of a year or a sum with its own margin, nor of zero and below. */
function isByDifference(truth: number, margin: number | undefined): boolean {
  return margin !== undefined || truth <= 0;
}

/** Places the guesses by difference. The line reaches a round amount each way, at least the margin. */
export function differenceLine(truth: number, guesses: readonly number[], margin = 0): NumberLine {
  const misses = guesses.map((guess) => Math.abs(guess - truth)).sort((a, b) => a - b);
  const furthest = Math.max(margin, misses[Math.ceil(IN_REACH * misses.length) - 1] ?? 0) || 1;
  const power = Math.floor(Math.log10(furthest));
  const rounds = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  const reach = rounds.find((each) => each >= furthest) ?? furthest;
  return { reach, pins: pinsAt(guesses.map((guess) => (guess - truth) / reach)) };
}

/** An offset of -1 is the line's left end, and 1 its right. */
function pinsAt(offsets: readonly number[]): NumberLine["pins"] {
  const pins: { at: number; lane: number }[] = [];
  for (const offset of offsets) {
    const at = Math.min(1, Math.max(0, 0.5 + offset / 2));
    const near = pins.filter((pin) => Math.abs(pin.at - at) < TOKEN_WIDTH);
    const lanes = Array.from({ length: LANES }, (_, lane) => lane);
    const free = lanes.find((lane) => near.every((pin) => pin.lane !== lane));
    pins.push({ at, lane: free ?? near.length % LANES });
  }
  return pins;
}

const NO_GUESS = Number.MAX_VALUE;

/** The ratio of the greater to the lesser of guess and truth, so half and double are equally far. */
function distance({ marks, figures: [truth] }: Revealed<NumberGuess>, seat: Seat): number {
  const { answer, deviation } = marks[seat] ?? {};
  if (!truth || !answer) return NO_GUESS;
  // As the rules have it: within a margin is exact, and a miss of zero counts from 1.
  if (deviation === 0) return 1;
  if (truth.value === 0) return 1 + Math.abs(answer.value);
  const ratio = Math.max(answer.value / truth.value, truth.value / answer.value);
  return ratio > 0 ? Math.min(ratio, Number.MAX_SAFE_INTEGER) : Number.MAX_SAFE_INTEGER;
}

/** All the seats, nearest to the truth first. Those who gave no guess come last. */
export function closestFirst(reveal: Revealed<NumberGuess>): Seat[] {
  return [...reveal.marks.keys()].sort((a, b) => distance(reveal, a) - distance(reveal, b));
}

/** The nearest seat, or several on a tie, or none if nobody guessed. */
export function closestSeats(reveal: Revealed<NumberGuess>): Seat[] {
  const distances = reveal.marks.map((_, seat) => distance(reveal, seat));
  const least = Math.min(...distances);
  return least === NO_GUESS
    ? []
    : [...distances.keys()].filter((seat) => distances[seat] === least);
}
