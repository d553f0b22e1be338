import type { ReactNode } from "react";
import { Rating } from "@/components/profile/Rating";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { ratedMessages } from "@/lib/i18n/rated";
import type { PlayerView, RoomView } from "@/lib/rooms/view";
import { ownPlayer, rivalsOf } from "./seated";

/**
 * Shows both ratings in a game for two, the viewer's first. In a larger room it shows only the
 * viewer's.
 */
export function RatingsInPlay({ view }: { view: RoomView }): ReactNode {
  const t = useMessages(ratedMessages);
  const rivals = view.players.length === 2 ? rivalsOf(view).map(({ player }) => player) : [];
  const [first, second] = [ownPlayer(view), ...rivals].filter((player) => player !== null);
  const left = useRatingOf(first, view.game);
  const right = useRatingOf(second, view.game);
  if (!left || (second?.id && !right)) return null;
  return (
    <>
      {" · "}
      {left}
      {right && (
        <>
          {" "}
          {t.against} {right}
        </>
      )}
    </>
  );
}

/** A player's rating in a game, or null until it has loaded. */
function useRatingOf(player: PlayerView | undefined, game: string): ReactNode {
  const t = useMessages(ratedMessages);
  const { value } = useReply("/api/players/{id}", player?.id ? { id: player.id } : null);
  if (!player || !value) return null;
  const rating = value.ratings[game];
  return (
    <span title={player.name}>
      <bdi className="sr-only">{player.name}: </bdi>
      {rating ? <Rating {...rating} /> : t.newcomer}
    </span>
  );
}
