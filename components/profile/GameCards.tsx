import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { RECORDS } from "@/components/catalog/records";
import { Tiles } from "@/components/ui/Tiles";
import { dayOf } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameStats, ProfileReply } from "@/lib/api/records";
import type { Locale } from "@/lib/games/game";
import { profileMessages } from "@/lib/i18n/profile";
import { Badge } from "./Badge";
import type { Figure, GameRecord } from "./contract";
import { Rating } from "./Rating";

type GameCardsProps = { profile: ProfileReply; open: number };

/** A card for each game played, the most played first. The first `open` of them start unfolded. */
export function GameCards({ profile, open }: GameCardsProps): ReactNode {
  return RECORDS.flatMap((game) => {
    const stats = profile.games[game.id];
    return stats ? [{ game, stats }] : [];
  })
    .sort((a, b) => b.stats.played - a.stats.played)
    .map((played, index) => (
      <GameCard key={played.game.id} {...played} profile={profile} open={index < open} />
    ));
}

/**
 * Formats a figure. Huge ones are shortened, since one wild guess gives an average deviation of
 * many digits.
 */
function figureText(value: number, { percent }: Figure, locale: Locale): string {
  return value.toLocaleString(locale, {
    notation: value >= 1e12 ? "scientific" : value >= 1e5 ? "compact" : "standard",
    maximumFractionDigits: value < 100 && !percent ? 1 : 0,
    ...(percent && { style: "unit", unit: "percent" }),
  });
}

type Props = { game: GameRecord; stats: GameStats; profile: ProfileReply; open: boolean };

/** A player's statistics in one game, folded behind a summary line. */
function GameCard({ game, stats, profile, open }: Props): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const rating = profile.ratings[game.id];
  const count = (value: number): string => value.toLocaleString(locale);
  // A pack's match sets no figure, so someone who has played only packs has nothing but zeros.
  const hasFigures = game.figures?.some(({ key }) => stats[key]);
  const own = (game.figures ?? []).map((figure) => {
    const value = stats[figure.key];
    return [
      figure.label[locale],
      value !== undefined && figureText(value, figure, locale),
    ] as const;
  });
  return (
    <details
      open={open}
      aria-label={game.name[locale]}
      className="group rounded-2xl border border-line bg-paper shadow-card"
    >
      <summary className="flex list-none items-center gap-3 rounded-2xl p-3 sm:px-4 [&::-webkit-details-marker]:hidden">
        <Badge game={game} className="size-12" />
        <div className="min-w-0 flex-1">
          <h2 className="font-display leading-tight font-bold sm:text-lg">{game.name[locale]}</h2>
          <p className="text-sm text-ink-soft">
            {game.solo
              ? `${stats.bestScore ? `${t.bestScore(count(stats.bestScore))} · ` : ""}${t.matches(stats.played)}`
              : t.wonOf(count(stats.won), count(stats.played))}
          </p>
        </div>
        {rating && (
          <p className="flex flex-col-reverse text-right leading-tight">
            <span className="text-xs text-ink-soft">{t.rating} </span>
            <span className="text-xl font-bold text-brass-ink">
              <Rating {...rating} />
            </span>
          </p>
        )}
        <ChevronDown className="shrink-0 text-ink-soft transition-transform group-open:rotate-180" />
      </summary>
      <div className="flex flex-col gap-2 border-t border-line p-3 sm:p-4">
        {!game.solo && (
          <>
            <Tiles
              className="text-ink"
              figures={[
                [t.played, count(stats.played)],
                [t.tally.won, count(stats.won)],
                [t.tally.lost, count(stats.lost)],
                [t.tally.drawn, count(stats.drawn)],
              ]}
            />
            <Tiles
              className="text-ink"
              figures={[
                [t.currentStreak, count(stats.currentStreak)],
                [t.bestStreak, count(stats.bestStreak)],
              ]}
            />
          </>
        )}
        {hasFigures && <Tiles className="text-brass-ink" figures={own} />}
        {game.Details && <game.Details stats={stats} />}
        <RatingChart chart={profile.charts[game.id] ?? []} />
        {rating?.provisional && <p className="text-sm text-ink-soft">{t.provisionalHint}</p>}
      </div>
    </details>
  );
}

/** A line chart of a rating. It needs at least two points, and draws nothing with fewer. */
function RatingChart({ chart }: { chart: ProfileReply["charts"][string] }): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const [first, last] = [chart[0], chart.at(-1)];
  if (!first || !last || first === last) return null;

  const ratings = chart.map(({ rating }) => rating);
  const { gridLines, points } = plot(ratings);
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const heightOf = (index: number): string => `${(100 * index) / (gridLines.length - 1)}%`;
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
          {gridLines.map((rating, index) => (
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

/**
 * The round ratings that get a grid line, and the position of each point, from 0 to 100 with y
 * downwards.
 */
type Plot = { gridLines: number[]; points: { x: number; y: number }[] };

const STEPS = [10, 25, 50, 100, 250, 500];
const MOST_BANDS = 4;

/**
 * Lays out the chart. Matches are evenly spaced, since by date the ten of one evening would make a
 * vertical line.
 */
export function plot(ratings: readonly number[]): Plot {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => most - least < each * (MOST_BANDS - 1)) ?? 1000;
  const top = (Math.floor(most / step) + 1) * step;
  const bottom = (Math.ceil(least / step) - 1) * step;
  return {
    gridLines: Array.from({ length: (top - bottom) / step + 1 }, (_, index) => top - index * step),
    points: ratings.map((rating, index) => ({
      x: ratings.length > 1 ? (100 * index) / (ratings.length - 1) : 50,
      y: (100 * (top - rating)) / (top - bottom),
    })),
  };
}
