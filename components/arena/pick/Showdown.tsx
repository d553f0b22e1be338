import { useEffect, type CSSProperties, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import { LANES, type Lane, type Team } from "@/lib/games/arena/names";
import { pickMessages } from "@/lib/i18n/arena-match";
import { Ground } from "../Ground";
import { laneOfSeat, type ArenaProps } from "../match";
import motion from "../motion.module.css";
import { thud } from "../sounds";
import { Heading } from "./Pick";
import { LANE_ROW, LaneEnd, LaneSign, seatInLane, Yard } from "./Yard";

/** The delay between the duels' entrances, as a share of the reveal's time. */
const STAGGER_SHARE = 0.14;
/** When the stamp lands, after the ducks set off. */
const STAMP_SECONDS = 0.4;

/** Reveals the three duels in turn. It animates only if `live`, and so not after a reload. */
export function Showdown({ session, arena, live }: ArenaProps & { live: boolean }): ReactNode {
  const t = useMessages(pickMessages);
  const own = laneOfSeat(arena, session.view.seat)?.lane;
  const stagger = STAGGER_SHARE * arena.rules.revealSeconds;

  useEffect(() => {
    if (live) playSound(LANES.flatMap((_, index) => thud(index * stagger + STAMP_SECONDS)));
  }, [live, stagger]);

  const end = (team: Team, lane: Lane): ReactNode => (
    <LaneEnd
      {...{ session, arena, team }}
      seat={seatInLane(arena, team, lane)}
      className={`${motion.enter} ${motion[team]}`}
    />
  );

  return (
    <Ground className="flex max-w-5xl flex-col gap-1.5 md:gap-3">
      <Heading {...{ session, arena }} title={t.showdown} calm />
      <Yard role="list" aria-label={t.showdown} data-live={live || undefined}>
        {arena.lanes.map((each, index) => {
          const delay: CSSProperties & { "--delay": string } = { "--delay": `${index * stagger}s` };
          return (
            <div
              key={each.lane}
              role="listitem"
              style={delay}
              className={`${LANE_ROW} ${each.lane === own ? "rounded-xl inset-ring-4 inset-ring-brass" : ""}`}
            >
              <LaneSign {...each}>
                <span
                  aria-hidden
                  className={`font-display text-3xl font-bold text-brass-ink md:text-5xl ${motion.stamp}`}
                >
                  VS
                </span>
                {each.lane === own && (
                  <span className="rounded-full bg-brass px-2 text-xs font-bold text-on-brass md:text-sm">
                    {t.yourDuel}{" "}
                  </span>
                )}
              </LaneSign>
              {end("BLUE", each.lane)}
              <span className="sr-only">{t.versus} </span>
              {end("RED", each.lane)}
            </div>
          );
        })}
      </Yard>
      <p className="text-center text-sm text-ink-soft md:text-lg">{t.getReady}</p>
    </Ground>
  );
}
