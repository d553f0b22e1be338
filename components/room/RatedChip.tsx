import { Coffee, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";

/** Among guests and computers there is nothing to say, unless they play a pack. */
export function RatedChip({
  view: { rated, players, phase, rules },
}: {
  view: RoomView;
}): ReactNode {
  const t = useMessages(roomMessages);
  const hasRatings = players.some((player) => player?.kind === "account" || player?.kind === "bot");
  if (!hasRatings && rules.pack === undefined) return null;
  return (
    <Chip>
      {rated ? <TrendingUp /> : <Coffee />}
      {!rated ? t.unrated : phase === "waiting" ? t.ratedSoFar : t.rated}
    </Chip>
  );
}
