import type { ComponentProps, ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { SEATS_OF, type Lane, type Team } from "@/lib/games/arena/names";
import type { Seat } from "@/lib/games/game";
import { arenaNames, DUCKIE_NAMES } from "@/lib/i18n/arena";
import { Duck, Egg } from "../art/Duck";
import { Farmyard } from "../art/Farmyard";
import { TEAM_FILL } from "../colours";
import { PlayerName, type Arena, type ArenaProps, type LaneView } from "../match";
import { Topic } from "../Topic";

/** The classes of a lane's row: BLUE's end, the sign, and RED's end. */
export const LANE_ROW =
  "relative grid min-h-0 grid-cols-[1fr_auto_1fr] grid-rows-1 gap-1 p-1.5 md:p-3";

/** Three rows of lanes, over a picture of the farmyard. */
export function Yard(props: ComponentProps<"div">): ReactNode {
  return (
    <div className="relative min-h-0 flex-1 overflow-hidden rounded-2xl border-2 border-farm-line shadow-box">
      <Farmyard className="absolute inset-0 size-full" />
      <div className="absolute inset-0 grid grid-rows-3" {...props} />
    </div>
  );
}

export function LaneSign({
  lane,
  topic,
  children,
}: LaneView & { children?: ReactNode }): ReactNode {
  const names = useMessages(arenaNames);
  return (
    <span className="col-start-2 row-start-1 flex w-32 flex-col items-center self-center rounded-xl border-2 border-brass bg-paper px-1 py-1.5 text-center leading-tight shadow-card md:w-56 md:py-3">
      <span className="eyebrow text-meadow-ink">{names.lanes[lane]} </span>
      <span className="max-w-full font-bold md:text-2xl">
        <Topic id={topic} />{" "}
      </span>
      {children}
    </span>
  );
}

export function seatInLane({ fighters }: Arena, team: Team, lane: Lane): Seat | null {
  return SEATS_OF[team].find((seat) => fighters[seat]?.lane === lane) ?? null;
}

type EndProps = ArenaProps & {
  team: Team;
  /** Null where the viewer may not know who stands here. */
  seat: Seat | null;
  className?: string;
};

/** One team's end of a lane. */
export function LaneEnd({ session, arena, team, seat, className = "" }: EndProps): ReactNode {
  const blue = team === "BLUE";
  const duckie = seat !== null && arena.fighters[seat]?.duckie;
  return (
    <span
      className={`row-start-1 flex min-w-0 flex-col items-center justify-end ${blue ? "col-start-1" : "col-start-3"} ${className}`}
    >
      {duckie ? (
        <>
          <span className="@container-[size] flex min-h-0 w-full flex-1 items-end justify-center">
            <Duck
              duckie={duckie}
              team={team}
              facing={blue ? "right" : "left"}
              className="size-[100cqmin]"
            />
          </span>
          <PlayerName
            view={session.view}
            seat={seat}
            className={`shrink-0 rounded-full px-2 text-xs font-bold md:text-base ${TEAM_FILL[team]}`}
          />
          <span className="sr-only"> ({DUCKIE_NAMES[duckie]}) </span>
        </>
      ) : (
        <Egg className="mb-2 h-3/5 w-full" />
      )}
    </span>
  );
}
