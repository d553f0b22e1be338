import type { ReactElement } from "react";
import { LANES, TEAMS, type Lane, type Team } from "@/lib/games/arena/names";
import { place, type Place } from "./scenery";
import { LaneScene } from "./LaneScene";
import { CLOTH, EARTH, FARM_PEN, mix, STRAW, WHITE, WINDOW, WOOD } from "./paint";

/** A little over a third, so that no seam shows between two lanes. */
const LANE_HEIGHT = "33.5%";

/** A team's flag or coop. It is anchored to that team's edge, however wide the lane is drawn. */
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

type Owned = Place & { team: Team };

/** A team's flag: dotted and pointed for BLUE, and striped and forked for RED. */
function Flag({ team, height, ...at }: Owned & { height: number }): ReactElement {
  return (
    <g {...place(at)}>
      <path d={`M-1.5 0v${-height}h3V0Z`} fill={WOOD} />
      <g transform={`translate(1.5 ${2 - height})`} fill={CLOTH[team]}>
        {team === "BLUE" ? (
          <>
            <path d="M0 0q16 7 36 9-18 8-36 11Z" />
            <path d="M6 7h0M6 14h0M13 10.5h0M21 10h0" stroke={WHITE} strokeWidth={2.8} />
          </>
        ) : (
          <>
            <path d="M0 0q17 4 34 1l-7 9 7 8q-17 3-34 0Z" />
            <path d="M8 2.2v16M18 3v16" stroke={WHITE} strokeWidth={3.4} strokeLinecap="butt" />
          </>
        )}
      </g>
      <circle cy={-height} r={2.6} fill={STRAW} />
    </g>
  );
}

/** A team's coop, with its ramp to the right. */
function Coop({ team, ...at }: Owned): ReactElement {
  return (
    <g {...place(at)}>
      <Flag team={team} x={0} y={-84} height={30} />
      <path d="M-27 0v-18h6V0ZM21 0v-18h6V0Z" fill={WOOD} />
      <path d="M-31-16v-42L0-82l31 24v42Z" fill={mix(CLOTH[team], 26, mix(WHITE, 45, EARTH))} />
      <path d="M-31-26h62M-31-36h62M-31-46h62M-31-56h62M-20-66h40" opacity={0.25} />
      <path d="M-41-55 0-90l41 35-6 7L0-78l-35 30Z" fill={CLOTH[team]} />
      <path d="M-11-16v-20a12 12 0 0 1 24 0v20Z" fill={WINDOW} />
      <circle cy={-62} r={5} fill={WINDOW} />
      <path d="M-11-17h24L38 3H14Z" fill={WOOD} />
      <path d="M-4-12h22M2-7h22M8-2h22" opacity={0.5} />
    </g>
  );
}
