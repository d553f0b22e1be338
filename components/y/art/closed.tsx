import type { ReactElement } from "react";
import { hexagon, RADIUS } from "../board/geometry";

const CELL = hexagon({ x: 0, y: 0 }, RADIUS - 0.5);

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

/** On a free cell that may not be played in this turn. */
export function Bar(): ReactElement {
  return (
    <g className="stroke-walnut-deep" strokeLinecap="round">
      <path d={CELL} stroke="none" opacity={0.35} className="fill-grain" />
      <path d="M-7-7 7 7M7-7-7 7" strokeWidth={3.2} opacity={0.8} />
    </g>
  );
}
