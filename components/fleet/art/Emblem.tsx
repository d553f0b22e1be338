import type { ReactElement } from "react";
import type { ShipId } from "@/lib/games/fleet/ships";

/** A sun, a fluke, a clover, a crown and a bolt, each 20 units wide around the origin. */
const EMBLEMS: Record<ShipId, string> = {
  "thousand-sunny":
    "M0-10 2.2-5.4 7.1-7.1 5.4-2.2 10 0 5.4 2.2 7.1 7.1 2.2 5.4 0 10-2.2 5.4-7.1 7.1-5.4 2.2-10 0-5.4-2.2-7.1-7.1-2.2-5.4Z",
  "moby-dick": "M0-3C-3-8-7-4-10-8-11-1-6 1-2 3L-4 9H4L2 3C6 1 11-1 10-8 7-4 3-8 0-3Z",
  "going-merry": "M-3-2A4.5 4.5 0 1 1 3-2 4.5 4.5 0 1 1 1 4L3 9H-3L-1 4A4.5 4.5 0 1 1-3-2Z",
  "oro-jackson": "M-8 7-10-6-4-1 0-9 4-1 10-6 8 7Z",
  "red-force": "M4-10-7 2H-1L-4 10 7-3H1Z",
};

type Props = { shipId: ShipId; x: number; y: number; width: number; fill: string };

/** A ship's badge, which tells it from the others without its colour. */
export function Emblem({ shipId, x, y, width, fill }: Props): ReactElement {
  return (
    <path
      d={EMBLEMS[shipId]}
      transform={`translate(${x} ${y}) scale(${width / 20})`}
      fill={fill}
      stroke="none"
    />
  );
}
