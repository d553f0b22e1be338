import { Suspense, type ReactNode } from "react";
import { gameBox } from "@/components/catalog/games";
import type { RoomView } from "@/lib/rooms/view";
import { ClockChip } from "./ClockChip";
import { RatedChip } from "./RatedChip";

/** All that a player agrees to by sitting down: the game's rules, and the clock or its absence. */
export function Terms({ view }: { view: RoomView }): ReactNode {
  const { game, rules } = view;
  const box = gameBox(game);
  return (
    <div className="flex min-h-6 flex-wrap justify-center gap-1.5">
      <Suspense>
        <box.RulesChips rules={rules} />
      </Suspense>
      {!box.ownPace && <ClockChip clock={rules.clock} />}
      <RatedChip view={view} />
    </div>
  );
}
