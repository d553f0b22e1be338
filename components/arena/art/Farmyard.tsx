import type { ReactElement } from "react";
import { type Lane, LANES, type Team, TEAMS } from "@/lib/games/arena/names";
import { Coop, Flag } from "./farm/quarters";
import { LaneScene } from "./LaneScene";
import { FARM_PEN } from "./paint";

/** A little over a third, so that no seam shows between two lanes. */
const LANE_HEIGHT = "33.5%";

/** Held to its team's edge, however much of the lane is in sight. */
function LaneEnd({ lane, team }: { lane: Lane; team: Team }): ReactElement {
  const left = team === "BLUE";
  return (
    <svg viewBox="0 0 100 160" preserveAspectRatio={left ? "xMinYMax" : "xMaxYMax"}>
      <g {...FARM_PEN} transform={left ? undefined : "matrix(-1 0 0 1 100 0)"}>
        {lane === "MID" ? (
          <Coop team={team} x={40} y={122} />
        ) : (
          <Flag team={team} x={12} y={120} height={96} />
        )}
      </g>
    </svg>
  );
}

/** Three lanes of equal height, which fill whatever size `className` gives. */
export function Farmyard({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} aria-hidden>
      {LANES.map((lane, row) => (
        <svg key={lane} y={`${(row * 100) / LANES.length}%`} height={LANE_HEIGHT}>
          <LaneScene lane={lane} />
          {TEAMS.map((team) => (
            <LaneEnd key={team} lane={lane} team={team} />
          ))}
        </svg>
      ))}
    </svg>
  );
}
