import type { ReactNode } from "react";
import { Link } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { streakOf, type Day } from "@/lib/games/day";
import { dailyTileMessages } from "@/lib/i18n/daily-tiles";
import type { Messages } from "@/lib/i18n/messages";

type Props = {
  href: string;
  texts: Messages<{ name: string; line: string }>;
  picture: ReactNode;
  /** The days on which the game was completed. */
  days: readonly Day[];
  today: Day;
  begun: boolean;
  ended: boolean;
};

/** A link to a daily game, which says how far the player has got today. */
export function Tile({ href, texts, picture, days, today, begun, ended }: Props): ReactNode {
  const t = useMessages(dailyTileMessages);
  const { name, line } = useMessages(texts);
  const { current } = streakOf(days, today);
  const done = days.includes(today);

  function status(): string {
    if (done) return t.done(current);
    if (ended) return t.ended;
    if (begun) return t.begun;
    return current > 0 ? t.keep(current) : line;
  }

  return (
    <Link
      href={href}
      className={`flex min-h-15 min-w-0 items-center gap-1.5 rounded-2xl border bg-paper p-1.5 leading-tight shadow-card hover:bg-raised sm:gap-4 sm:px-4 ${done || ended ? "border-line" : "border-brass"}`}
    >
      <span className="size-10 shrink-0 sm:size-18">{picture}</span>
      <span className="min-w-0 text-sm sm:text-base">
        <b className="block max-sm:tracking-tight sm:font-display sm:text-xl">{name} </b>
        <span className={`max-sm:text-xs ${done ? "font-bold text-success" : "text-ink-soft"}`}>
          {status()}
        </span>
      </span>
    </Link>
  );
}
