import type { ReactElement } from "react";
import { BILL } from "../paint";

type WingProps = { at: readonly [number, number]; angle: number; scale: number; fill: string };

/** From the shoulder to where a wing of scale 1 grips. */
export const WING_REACH = 22;

export function Wing({ at, angle, scale, fill }: WingProps): ReactElement {
  // A wing that points back is mirrored, so that its feathers always hang from the lower edge.
  const flip = angle > 90 ? -1 : 1;
  return (
    <g
      transform={`translate(${at.join(" ")}) rotate(${angle}) scale(${scale} ${flip * scale})`}
      strokeWidth={2 / scale}
    >
      <path d="M-2-6Q6-10 15-7q7 2 13 1 1 5-5 7 2 5-5 6 0 5-8 4Q-1 10-4 3" fill={fill} />
      <path d="M23 1q-4 1-8 0M18 7q-4 0-7-2" strokeWidth={1.3 / scale} />
    </g>
  );
}

type LegProps = { x: number; y: number; angle: number; length: number; foot: number };

export function Leg({ x, y, angle, length, foot }: LegProps): ReactElement {
  const shin = `M0-7V${length - 4}`;
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <path d={shin} strokeWidth={4 + 3 * foot} />
      <path
        d="M-3-5q4-2 8 0l9 2q-3 1-2 3-4-1-6 1-4-2-9-1-2-2 0-5Z"
        transform={`translate(0 ${length}) scale(${foot})`}
        strokeWidth={2 / foot}
        fill={BILL}
      />
      <path d={shin} stroke={BILL} strokeWidth={3 * foot} />
    </g>
  );
}
