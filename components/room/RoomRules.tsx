import { Coffee, TrendingUp } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { gameInfo } from "@/components/catalog/games";
import { gameParts } from "@/components/catalog/parts";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";
import { ClockChip } from "./ClockChip";

/** Chips for what a player agrees to by joining: the game's rules, the clock, and whether it is rated. */
export function RoomRules({ view }: { view: RoomView }): ReactNode {
  const { game, rules } = view;
  const { RulesChips } = gameParts(game);
  return (
    <div className="flex min-h-6 flex-wrap justify-center gap-1.5">
      <Suspense>{RulesChips && <RulesChips rules={rules} />}</Suspense>
      {!gameInfo(game).ownPace && <ClockChip clock={rules.clock} />}
      <RatedChip view={view} />
    </div>
  );
}

/** Says whether the match is rated. It is left out among guests and computers, unless they play a pack. */
function RatedChip({ view: { rated, players, phase, rules } }: { view: RoomView }): ReactNode {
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
