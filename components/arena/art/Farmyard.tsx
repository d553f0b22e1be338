import type { ReactElement } from "react";
import { LANES } from "@/lib/games/arena/names";
import { LaneScene } from "./LaneScene";

export function Farmyard({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} aria-hidden>
      {LANES.map((lane, row) => (
        <svg key={lane} y={`${(row * 100) / 3}%`} height="33.4%">
          <LaneScene lane={lane} />
        </svg>
      ))}
    </svg>
  );
}
