import type { ReactElement } from "react";
import type { Lane } from "@/lib/games/arena/names";
import { EARTH, GRASS, POND, SKY } from "./paint";

export function LaneScene({ lane, className }: { lane: Lane; className?: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 900 200"
      preserveAspectRatio="xMidYMax slice"
      className={className}
      aria-hidden
    >
      <rect width={900} height={200} fill={lane === "BOTTOM" ? POND : SKY} />
      <rect y={130} width={900} height={70} fill={lane === "MID" ? EARTH : GRASS} />
    </svg>
  );
}
