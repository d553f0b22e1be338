import type { ReactNode } from "react";
import { Link } from "@/components/ui/Link";
import { useMessages } from "@/hooks/useMessages";
import { streakOf, type Day } from "@/lib/games/day";
import { tileMessages } from "@/lib/i18n/daily-tiles";
import { usePuzzles } from "@/store/daily";
import { useSoloMatches } from "@/store/soloMatches";
import { fieldsOf } from "@/store/storage";
import { useToday } from "./useToday";

type Look = { picture: ReactNode; className?: string };

export function DailyPuzzleTile(look: Look): ReactNode {
  const today = useToday() ?? "";
  const { solved, attempts } = usePuzzles();
  const ended = typeof fieldsOf(attempts[today]).gaveUpAt === "number";
  return (
    <Tile {...look} game="y" days={solved} today={today} begun={today in attempts} ended={ended} />
  );
}

export function DailyRoundTile(look: Look): ReactNode {
  const today = useToday() ?? "";
  const { days, begun, ended } = useSoloMatches(({ daily }) => daily);
  return (
    <Tile
      {...look}
      game="versus"
      days={days}
      today={today}
      begun={begun === today}
      ended={ended === today}
    />
  );
}

type Props = Look & {
  game: "y" | "versus";
  days: readonly Day[];
  today: Day;
  begun: boolean;
  ended: boolean;
};

function Tile({ picture, className = "", game, days, today, begun, ended }: Props): ReactNode {
  const t = useMessages(tileMessages);
  const { current } = streakOf(days, today);
  const done = days.includes(today);

  function news(): string {
    if (done) return t.done(current);
    if (ended) return t.ended;
    if (begun) return t.begun;
    return current > 0 ? t.keep(current) : t[game].line;
  }

  return (
    <Link
      href={`/daily/${game}`}
      className={`flex min-w-0 items-center gap-1.5 rounded-2xl border bg-paper p-1.5 leading-tight shadow-card hover:bg-raised sm:gap-4 sm:px-4 ${done || ended ? "border-line" : "border-brass"} ${className}`}
    >
      <span className="size-12 shrink-0 sm:size-18">{picture}</span>
      <span className="min-w-0 text-sm sm:text-base">
        <b className="block sm:font-display sm:text-xl">{t[game].name} </b>
        <span className={`max-sm:text-xs ${done ? "font-bold text-success" : "text-ink-soft"}`}>
          {news()}
        </span>
      </span>
    </Link>
  );
}
