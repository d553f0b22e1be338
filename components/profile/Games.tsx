import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { RECORDS } from "@/components/catalog/records";
import { Tiles } from "@/components/ui/Tiles";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameStats, ProfileReply } from "@/lib/api/records";
import type { Locale } from "@/lib/games/game";
import { profileMessages } from "@/lib/i18n/profile";
import { Badge } from "./Badge";
import type { Figure, GameRecord } from "./contract";
import { Rating } from "./Rating";
import { RatingChart } from "./RatingChart";

/** One wild guess makes an average deviation of many digits. */
function figureText(value: number, { percent }: Figure, locale: Locale): string {
  return value.toLocaleString(locale, {
    notation: value >= 1e12 ? "scientific" : value >= 1e5 ? "compact" : "standard",
    maximumFractionDigits: value < 100 && !percent ? 1 : 0,
    ...(percent && { style: "unit", unit: "percent" }),
  });
}

type Props = { game: GameRecord; stats: GameStats; profile: ProfileReply; open: boolean };

/** A player's record in one game, folded behind its headline. */
function GameCard({ game, stats, profile, open }: Props): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const rating = profile.ratings[game.id];
  const count = (value: number): string => value.toLocaleString(locale);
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
              ? `${t.bestScore(count(stats.bestScore ?? 0))} · ${t.matches(stats.played)}`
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
        {own.some(([, value]) => value) && <Tiles className="text-brass-ink" figures={own} />}
        {game.Details && <game.Details stats={stats} />}
        <RatingChart chart={profile.charts[game.id] ?? []} />
        {rating?.provisional && <p className="text-sm text-ink-soft">{t.provisionalHint}</p>}
      </div>
    </details>
  );
}

type GamesProps = { profile: ProfileReply; /** How many start unfolded. */ open: number };

/** A card for each game played, the most played first. */
export function Games({ profile, open }: GamesProps): ReactNode {
  return RECORDS.flatMap((game) => {
    const stats = profile.games[game.id];
    return stats ? [{ game, stats }] : [];
  })
    .sort((a, b) => b.stats.played - a.stats.played)
    .map((played, index) => (
      <GameCard key={played.game.id} {...played} profile={profile} open={index < open} />
    ));
}
