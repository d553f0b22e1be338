import type { ReactNode } from "react";
import type { Team } from "@/lib/games/arena/names";
import { TEAM_FILL } from "../colours";

type Props = { team: Team; share: number; className: string };

/** A bar that drains towards its team's side. What was just lost lingers for a moment. */
export function HealthBar({ team, share, className }: Props): ReactNode {
  const style = { scale: `${share} 1` };
  const bar = `absolute inset-0 transition-[scale] ${team === "BLUE" ? "origin-left" : "origin-right"}`;
  return (
    <span className={`relative block overflow-hidden rounded-full bg-line ${className}`}>
      <span style={style} className={`${bar} bg-brass delay-700 duration-700`} />
      <span style={style} className={`${bar} delay-250 duration-150 ${TEAM_FILL[team]}`} />
    </span>
  );
}
