import { CirclePlay } from "lucide-react";
import type { ReactNode } from "react";
import { recordOf } from "@/components/catalog/records";
import { ReviewLink } from "@/components/review/ReviewLink";
import { Chip } from "@/components/ui/Chip";
import { Link } from "@/components/ui/Link";
import { When } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { HistoryEntry } from "@/lib/api/records";
import { profileMessages } from "@/lib/i18n/profile";
import { Badge } from "./Badge";
import { Rating, signed } from "./Rating";
import { Rivals } from "./Rivals";

const TONES = { won: "text-success", lost: "text-danger", drawn: "text-ink-soft" };

/** One finished match. All of it leads to the replay, but for the names and the link to its review. */
export function MatchRow({ match }: { match: HistoryEntry }): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const game = recordOf(match.game);
  const own = match.players[match.seat];
  if (!game || !own) return null;
  const { result, rating } = own;
  return (
    <li className="relative isolate flex items-center gap-3 py-2.5 before:absolute before:-inset-x-2 before:inset-y-0.5 before:-z-10 before:rounded-xl hover:before:bg-sunken">
      <Badge game={game} className="size-11" />
      <div className="min-w-0 flex-1 text-sm leading-snug text-ink-soft">
        <Link
          href={`/replay/${match.id}`}
          className="rounded-sm text-base font-bold text-ink after:absolute after:inset-0"
        >
          <span className="sr-only">{t.replay}: </span>
          {game.name[locale]}
        </Link>
        {!game.solo && (
          <p>
            <Rivals match={match} teams={game.teams} />
          </p>
        )}
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <When at={match.endedAt} />
          {match.uploaded && <Chip>{t.onDevice}</Chip>}
          {!match.counted && <Chip>{t.notCounted}</Chip>}
          <ReviewLink gameId={match.game} source={{ match: match.id }} className="relative z-10" />
        </p>
      </div>
      <p className="shrink-0 text-right leading-snug">
        <span className={`block font-bold ${game.solo ? "text-ink" : TONES[result]}`}>
          {game.solo ? t.points(match.figures.score ?? 0) : t.results[result]}{" "}
        </span>
        {rating && (
          <span className="text-sm text-ink-soft">
            <span className="sr-only">{t.rating} </span>
            <Rating {...rating} />{" "}
            <span className="font-bold text-ink max-sm:block">{signed(rating.change)}</span>
          </span>
        )}
      </p>
      <CirclePlay className="size-5 shrink-0 text-brass-ink" />
    </li>
  );
}
