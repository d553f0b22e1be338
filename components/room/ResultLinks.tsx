import { BookmarkPlus, History, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { Rating, signed } from "@/components/profile/Rating";
import { reviewAddress, ReviewLink, sourceOf } from "@/components/review/ReviewLink";
import { Link } from "@/components/ui/Button";
import { Name } from "@/components/ui/Name";
import { useMatchRecord } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import type { MatchSummary, Participant } from "@/lib/api/records";
import type { GameScreenProps } from "@/lib/client/session";
import type { Seat } from "@/lib/games/game";
import { ratedMessages } from "@/lib/i18n/rated";
import { useMe } from "@/store/me";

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

/** The links under a result: its review and replay, and the new rating or an offer to register. */
export function ResultLinks({
  matchId,
  rated = false,
  seat,
  review,
  replayLabel,
}: Props): ReactNode {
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

/** The links under a room's result. A match on the device has no replay until it has been uploaded. */
export function RoomResultLinks({ session }: GameScreenProps): ReactNode {
  const { view, device, replay } = session;
  const source = sourceOf(session);
  const review = reviewAddress(view.game, source) && (
    <ReviewLink gameId={view.game} source={source} />
  );
  const matchId = device ? device.replayId : view.matchId;
  const isPrivate = view.seat === null && view.rules.pack !== undefined;
  if (replay || !matchId || isPrivate) return review && <div className={ROW}>{review}</div>;
  return <ResultLinks matchId={matchId} rated={view.rated} seat={view.seat} review={review} />;
}

/** What a rated match did to each player's rating. */
export function Ratings({ match }: { match: MatchSummary }): ReactNode {
  const t = useMessages(ratedMessages);
  return (
    <ul aria-label={t.rating} className="-mb-1 flex flex-wrap justify-around gap-x-4 text-sm">
      {match.players.map(
        ({ id, name, kind, rating }) =>
          id &&
          name &&
          rating && (
            <li key={id} className="flex min-h-6 min-w-0 items-center gap-1.5">
              <Link href={`/u/${id}`} className="flex min-w-0 text-brass-ink underline">
                <Name bot={kind === "bot"}>{name}</Name>
              </Link>{" "}
              <RatingChange rating={rating} />
            </li>
          ),
      )}
    </ul>
  );
}

type RatingChangeProps = { rating: NonNullable<Participant["rating"]> };

/** A rating after a match, and what the match did to it. */
function RatingChange({ rating }: RatingChangeProps): ReactNode {
  return (
    <b className="shrink-0 text-ink tabular-nums">
      <Rating {...rating} />{" "}
      <span className={rating.change < 0 ? "text-danger" : "text-success"}>
        {signed(rating.change)}
      </span>
    </b>
  );
}
