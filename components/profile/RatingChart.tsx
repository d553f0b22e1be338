import type { ReactNode } from "react";
import { dayOf } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { ProfileReply } from "@/lib/api/records";
import { profileMessages } from "@/lib/i18n/profile";

/** Nothing is drawn until there are two ratings to join. */
export function RatingChart({ chart }: { chart: ProfileReply["charts"][string] }): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const [first, last] = [chart[0], chart.at(-1)];
  if (!first || !last || first === last) return null;

  const ratings = chart.map(({ rating }) => rating);
  const { rules, points } = plot(ratings);
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const heightOf = (index: number): string => `${(100 * index) / (rules.length - 1)}%`;
  const summary = t.chart({
    matches: chart.length,
    first: first.rating,
    last: last.rating,
    least: Math.min(...ratings),
    most: Math.max(...ratings),
  });
  return (
    <figure className="pt-2">
      <div className="pr-1.5 pl-10">
        <svg role="img" aria-label={summary} className="h-28 w-full overflow-visible sm:h-36">
          {rules.map((rating, index) => (
            <g key={rating}>
              <line x2="100%" y1={heightOf(index)} y2={heightOf(index)} className="stroke-line" />
              <text
                x={-8}
                y={heightOf(index)}
                dy={4}
                textAnchor="end"
                className="fill-ink-soft text-xs"
              >
                {rating}
              </text>
            </g>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
            <polygon points={`0,100 ${line} 100,100`} className="fill-brass/20" />
            <polyline
              points={line}
              fill="none"
              strokeWidth={2.5}
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
              className="stroke-brass-ink"
            />
          </svg>
          <circle
            cx="100%"
            cy={`${points.at(-1)?.y}%`}
            r={5}
            strokeWidth={2}
            className="fill-brass stroke-brass-ink"
          />
        </svg>
      </div>
      <figcaption className="mt-1.5 flex justify-between gap-2 pl-10 text-xs text-ink-soft">
        <span>{dayOf(first.at, locale)}</span>
        <span>{t.ratedMatches(chart.length)}</span>
        <span>{dayOf(last.at, locale)}</span>
      </figcaption>
    </figure>
  );
}

/** Round ratings to rule the chart at, and each rating's place in it, from 0 to 100 as in SVG. */
type Plot = { rules: number[]; points: { x: number; y: number }[] };

const STEPS = [10, 25, 50, 100, 250, 500];
const MOST_BANDS = 4;

/** Matches are evenly spaced, since by date an evening's ten would be one upright line. */
export function plot(ratings: readonly number[]): Plot {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => most - least < each * (MOST_BANDS - 1)) ?? 1000;
  const top = (Math.floor(most / step) + 1) * step;
  const bottom = (Math.ceil(least / step) - 1) * step;
  return {
    rules: Array.from({ length: (top - bottom) / step + 1 }, (_, index) => top - index * step),
    points: ratings.map((rating, index) => ({
      x: ratings.length > 1 ? (100 * index) / (ratings.length - 1) : 50,
      y: (100 * (top - rating)) / (top - bottom),
    })),
  };
}
