import { useState, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { teamOf, TEAMS, type Lane } from "@/lib/games/arena/names";
import type { Seat } from "@/lib/games/game";
import { arenaNames } from "@/lib/i18n/arena";
import { pickMessages } from "@/lib/i18n/arena-match";
import type { ArenaProps } from "../match";
import { Pick } from "./Pick";
import { LANE_ROW, LaneEnd, LaneSign, seatInLane, Yard } from "./Yard";

export function LanePick({ session, arena }: ArenaProps): ReactNode {
  const t = useMessages(pickMessages);
  const names = useMessages(arenaNames);
  const { seat } = session.view;
  const { fighters } = arena;
  const team = seat === null ? null : teamOf(seat);
  const own = seat === null ? null : (fighters[seat]?.lane ?? null);
  const holderOf = (lane: Lane): Seat | null => team && seatInLane(arena, team, lane);
  const [browsed, setBrowsed] = useState<Lane | null>(null);
  const wanted = browsed && holderOf(browsed) === null ? browsed : null;
  const chosen = own ?? wanted;

  return (
    <Pick
      {...{ session, arena }}
      title={team ? t.laneTitle : t.laneWatching}
      hint={t.laneHint}
      hasPicked={(each) => fighters[each]?.locked === true}
      label={wanted ? t.lock(names.lanes[wanted]) : t.chooseLane}
      action={wanted && { type: "lane", lane: wanted }}
    >
      <Yard role="radiogroup" aria-label={t.laneTitle}>
        {arena.lanes.map((each, index) => {
          const { lane } = each;
          const holder = holderOf(lane);
          const standing = holder ?? (lane === chosen ? seat : null);
          return (
            <label key={lane} className={LANE_ROW}>
              <LaneSign {...each} />
              {TEAMS.map(
                (end) =>
                  (end !== team || standing !== null) && (
                    <LaneEnd
                      key={end}
                      {...{ session, arena }}
                      team={end}
                      seat={end === team ? standing : null}
                    />
                  ),
              )}
              <input
                type="radio"
                name="lane"
                checked={lane === chosen}
                disabled={team === null || own !== null || holder !== null}
                aria-keyshortcuts={`${index + 1}`}
                onChange={() => setBrowsed(lane)}
                className="absolute inset-0 size-full appearance-none rounded-xl border-brass -outline-offset-7 checked:border-4 checked:inset-ring-2 checked:inset-ring-navy enabled:cursor-pointer enabled:not-checked:hover:border-2 enabled:not-checked:hover:border-dashed enabled:not-checked:hover:border-navy"
              />
            </label>
          );
        })}
      </Yard>
    </Pick>
  );
}
