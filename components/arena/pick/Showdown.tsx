import { useEffect, type CSSProperties, type ReactNode } from "react";
import { Countdown } from "@/components/room/Countdown";
import { isBot } from "@/components/room/seated";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import { LANES, SEATS_OF, type Lane, type Team } from "@/lib/games/arena/names";
import { pickMessages } from "@/lib/i18n/arena-match";
import { Ground } from "../Ground";
import { laneOfSeat, useNames, type ArenaProps } from "../match";
import motion from "../motion.module.css";
import { thud } from "../sounds";
import { LANE_ROW, LaneEnd, LaneSign, Yard } from "./Yard";

/** The delay between the duels' entrances, as a share of the reveal's time. */
const STAGGER_SHARE = 0.14;
/** When the stamp lands, after the ducks set off. */
const STAMP_SECONDS = 0.4;

/** Reveals the three duels in turn. It animates only if `live`, and so not after a reload. */
export function Showdown({ session, arena, live }: ArenaProps & { live: boolean }): ReactNode {
  const t = useMessages(pickMessages);
  const nameOf = useNames(session.view);
  const own = laneOfSeat(arena, session.view.seat)?.lane;
  const stagger = STAGGER_SHARE * arena.rules.revealSeconds;

  useEffect(() => {
    if (live) playSound(LANES.flatMap((_, index) => thud(index * stagger + STAMP_SECONDS)));
  }, [live, stagger]);

  function end(team: Team, lane: Lane): ReactNode {
    const seat = SEATS_OF[team].find((each) => arena.fighters[each]?.lane === lane);
    const duckie = seat === undefined ? null : arena.fighters[seat]?.duckie;
    const who =
      seat !== undefined && duckie
        ? { duckie, name: nameOf(seat), bot: isBot(session.view.players[seat]) }
        : null;
    return <LaneEnd team={team} who={who} className={`${motion.enter} ${motion[team]}`} />;
  }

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

type Props = ArenaProps & { title: string; calm: boolean };

/** The title and countdown of a phase before the duels. */
export function Heading({ session: { view, now }, arena, title, calm }: Props): ReactNode {
  return (
    <div className="shrink-0">
      <h2
        // While there is a choice to make, the focus is on it.
        ref={calm ? adoptFocus : undefined}
        tabIndex={-1}
        className="truncate text-center font-display text-lg font-bold outline-none md:text-3xl"
      >
        {title}
      </h2>
      <div className="h-5">
        {view.deadline !== null && (
          <Countdown
            since={arena.since}
            deadline={view.deadline}
            now={now}
            calm={calm}
            accent="bg-meadow-ink"
          />
        )}
      </div>
    </div>
  );
}
