import type { ReactNode } from "react";
import { dayOf } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { ProfileReply } from "@/lib/api/records";
import { profileMessages } from "@/lib/i18n/profile";
import { plot } from "./plot";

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
