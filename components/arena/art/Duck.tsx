import type { ReactElement } from "react";
import type { Duckie, Team } from "@/lib/games/arena/names";
import type { Pose } from "./ducks/character";
import { Figure } from "./ducks/Figure";

export type { Pose };

type DuckProps = {
  duckie: Duckie;
  pose?: Pose;
  facing?: "left" | "right";
  team?: Team;
  className?: string;
};

export function Duck({
  duckie,
  pose = "idle",
  facing = "right",
  team,
  className,
}: DuckProps): ReactElement {
  return (
    <svg viewBox="0 0 120 120" overflow="visible" className={className} aria-hidden>
      <g transform={facing === "left" ? "matrix(-1 0 0 1 120 0)" : undefined}>
        <Figure duckie={duckie} pose={pose} team={team} />
      </g>
    </svg>
  );
}
