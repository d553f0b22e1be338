import type { ReactElement } from "react";
import { hexagon } from "../board/geometry";

const OUTLINE = hexagon({ x: 0, y: 0 }, 23);
const VEIL = hexagon({ x: 0, y: 0 }, 20.5);

/** Fades a stone beside a group that has won. The wood's own colour would turn a blue one grey. */
export function Veil(): ReactElement {
  return <path d={VEIL} opacity={0.3} className="fill-inlay" />;
}

/** Around the stone that was played last, and `thin` around those just before it. */
export function LastMark({ thin = false }: { thin?: boolean }): ReactElement {
  const [radius, width] = thin ? [19.6, 1.6] : [20.5, 3];
  return (
    <g fill="none">
      <circle r={radius} strokeWidth={width * 1.83} className="stroke-walnut-deep" />
      <circle r={radius} strokeWidth={width} className="stroke-inlay" />
    </g>
  );
}

/** On a free cell that is worth a look. */
export function Spark(): ReactElement {
  return (
    <g className="stroke-inlay">
      <circle r={15} strokeWidth={2} className="fill-jade" />
      <path
        d="M0-11Q1.5-1.5 11 0 1.5 1.5 0 11-1.5 1.5-11 0-1.5-1.5 0-11"
        stroke="none"
        className="fill-inlay"
      />
    </g>
  );
}

/** Around the cell that a finger has chosen. */
export function AimMark(): ReactElement {
  return (
    <g fill="none" strokeLinejoin="round">
      <path d={OUTLINE} strokeWidth={8} className="stroke-inlay" />
      <path d={OUTLINE} strokeWidth={4.5} className="stroke-jade" />
    </g>
  );
}
