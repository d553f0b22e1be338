import type { ReactElement } from "react";
import { hexagon, RADIUS } from "../board/geometry";

const OUTLINE = hexagon({ x: 0, y: 0 }, 23);
const CELL = hexagon({ x: 0, y: 0 }, RADIUS - 0.5);
const VEIL = hexagon({ x: 0, y: 0 }, 20.5);

/** Fades a stone that is not in the winning group. It is cream, since the wood's colour would turn blue to grey. */
export function Veil(): ReactElement {
  return <path d={VEIL} opacity={0.3} className="fill-inlay" />;
}

/** The ring round the last stone. A `thin` one marks the other stones of the same turn. */
export function LastMark({ thin = false }: { thin?: boolean }): ReactElement {
  const [radius, width] = thin ? [19.6, 1.6] : [20.5, 3];
  return (
    <g fill="none">
      <circle r={radius} strokeWidth={width * 1.83} className="stroke-walnut-deep" />
      <circle r={radius} strokeWidth={width} className="stroke-inlay" />
    </g>
  );
}

/** The mark on a suggested cell, such as a hint. */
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

/** The outline of the cell that a touch is aiming at. */
export function AimMark(): ReactElement {
  return (
    <g fill="none" strokeLinejoin="round">
      <path d={OUTLINE} strokeWidth={8} className="stroke-inlay" />
      <path d={OUTLINE} strokeWidth={4.5} className="stroke-jade" />
    </g>
  );
}

/** A cell cut out of the wood. The light falls on its far wall. */
export function Hole(): ReactElement {
  return (
    <>
      <path d={CELL} className="fill-walnut-deep" />
      <path d="M-19.6-11.3 0-22.6V-15L-19.6-3.7Z" className="fill-grain" />
      <path d="M19.6-11.3 0-22.6V-15L19.6-3.7Z" className="fill-walnut" />
    </>
  );
}

/** The cross on a free cell that Tabu bars for this turn. */
export function Bar(): ReactElement {
  return (
    <g className="stroke-walnut-deep" strokeLinecap="round">
      <path d={CELL} stroke="none" opacity={0.35} className="fill-grain" />
      <path d="M-7-7 7 7M7-7-7 7" strokeWidth={3.2} opacity={0.8} />
    </g>
  );
}
