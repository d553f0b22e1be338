import { BookmarkPlus, History, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { reviewAddress, ReviewLink, sourceOf } from "@/components/review/ReviewLink";
import { Link } from "@/components/ui/Link";
import { useMatchRecord } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { Seat } from "@/lib/games/game";
import { ratedMessages } from "@/lib/i18n/rated";
import { useMe } from "@/store/me";
import { RatingChange } from "./RatingChange";

const ROW = "flex flex-wrap items-center justify-around gap-x-1.5 text-sm text-ink-soft";

const LINK =
  "flex min-h-6 items-center gap-1 rounded-md underline-offset-2 hover:underline [&>svg]:size-4";

type Props = {
  matchId: string;
  rated?: boolean;
  /** Null for a spectator. */
  seat: Seat | null;
  review?: ReactNode;
  replayLabel?: string;
};

/** What is left of a match: its replay, and the rating that it moved or the way to have one. */
export function Keepsakes({ matchId, rated = false, seat, review, replayLabel }: Props): ReactNode {
  const t = useMessages(ratedMessages);
  const me = useMe();
  const record = useMatchRecord(rated && seat !== null ? matchId : null);
  const rating = seat === null ? undefined : record?.players[seat]?.rating;
  const invited = seat !== null && me?.accounts === "ready" && me.player?.kind !== "account";
  // Three things fit on one line of a phone only without icons.
  const crowded = Boolean(review) && (invited || (rated && seat !== null));
  return (
    <div className={ROW}>
      {review}
      <Link
        href={`/replay/${matchId}`}
        aria-label={replayLabel ?? t.replay}
        className={`${LINK} font-bold text-brass-ink`}
      >
        {!crowded && <History />}
        {replayLabel ?? (crowded ? t.replayBriefly : t.replay)}
      </Link>
      {rating && (
        <p>
          {crowded && <TrendingUp className="inline size-4 align-[-0.2em] sm:hidden" />}
          <span className={crowded ? "max-sm:sr-only" : ""}>{t.rating}</span>{" "}
          <RatingChange rating={rating} />
        </p>
      )}
      {invited && (
        <Link href="/register?next=/me" title={t.keepHint} className={LINK}>
          {!crowded && <BookmarkPlus />}
          {t.keep}
        </Link>
      )}
    </div>
  );
}

/** A game on the device has its review before it has a record, and a replay needs no link to itself. */
export function RoomKeepsakes({ session }: GameScreenProps): ReactNode {
  const { view, device, replay } = session;
  const source = sourceOf(session);
  const review = reviewAddress(view.game, source) && (
    <ReviewLink gameId={view.game} source={source} />
  );
  const matchId = device ? device.replayId : view.matchId;
  const isPrivate = view.seat === null && view.rules.pack !== undefined;
  if (replay || !matchId || isPrivate) return review && <div className={ROW}>{review}</div>;
  return <Keepsakes matchId={matchId} rated={view.rated} seat={view.seat} review={review} />;
}
