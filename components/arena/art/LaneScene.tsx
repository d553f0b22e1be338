import type { ComponentType, ReactElement } from "react";
import type { Lane } from "@/lib/games/arena/names";
import { BarnSide } from "./farm/BarnSide";
import { PondSide } from "./farm/PondSide";
import { Yard } from "./farm/Yard";
import { FARM_PEN } from "./paint";

const SCENES: Readonly<Record<Lane, ComponentType>> = {
  TOP: BarnSide,
  MID: Yard,
  BOTTOM: PondSide,
};

/** Its landmark is in the middle, so a narrow screen only loses scenery from the sides. */
export function LaneScene({ lane, className }: { lane: Lane; className?: string }): ReactElement {
  const Scene = SCENES[lane];
  return (
    <svg
      viewBox="-450 0 900 160"
      preserveAspectRatio="xMidYMax slice"
      className={className}
      aria-hidden
    >
      <g {...FARM_PEN}>
        <Scene />
      </g>
    </svg>
  );
}
