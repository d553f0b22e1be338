import { BookmarkPlus, History } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/Link";
import { useMatchRecord } from "@/hooks/useMatchRecord";
import { useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import { ratedMessages } from "@/lib/i18n/rated";
import { useMe } from "@/store/me";
import { RatingChange } from "./RatingChange";

const LINK =
  "flex min-h-6 items-center gap-1 rounded-md underline-offset-2 hover:underline [&>svg]:size-4";

type Props = {
  matchId: string;
  rated?: boolean;
  /** Null for a spectator. */
  seat: Seat | null;
};

/** What is left of a match: its replay, and the rating that it moved or the way to have one. */
export function Keepsakes({ matchId, rated = false, seat }: Props): ReactNode {
  const t = useMessages(ratedMessages);
  const me = useMe();
  const record = useMatchRecord(rated && seat !== null ? matchId : null);
  const rating = seat === null ? undefined : record?.players[seat]?.rating;
  const invited = seat !== null && me?.accounts === "ready" && me.player?.kind !== "account";
  return (
    <div className="flex flex-wrap items-center justify-around gap-x-3 text-sm text-ink-soft">
      <Link href={`/replay/${matchId}`} className={`${LINK} font-bold text-brass-ink`}>
        <History />
        {t.replay}
      </Link>
      {rating && (
        <p>
          {t.rating} <RatingChange rating={rating} />
        </p>
      )}
      {invited && (
        <Link href="/register?next=/me" title={t.keepHint} className={LINK}>
          <BookmarkPlus />
          {t.keep}
        </Link>
      )}
    </div>
  );
}
