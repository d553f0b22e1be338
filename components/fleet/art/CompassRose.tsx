import type { ReactElement } from "react";
import { INK, PAPER, times } from "./paint";

type Props = { x: number; y: number; radius: number; opacity: number };

const POINTS = [
  ...times(8).map((index) => ({ angle: 22.5 + index * 45, reach: 26 })),
  ...times(4).map((index) => ({ angle: 45 + index * 90, reach: 35 })),
  ...times(4).map((index) => ({ angle: index * 90, reach: 50 })),
];

/** A wind rose, with the rhumb lines that fan out of it across an old chart. */
export function CompassRose({ x, y, radius, opacity }: Props): ReactElement {
  return (
    <g
      transform={`translate(${x} ${y}) scale(${radius / 50})`}
      opacity={opacity}
      fill="none"
      stroke={INK}
      strokeWidth={0.6}
    >
      {times(16).map((index) => (
        <path key={index} d="M0-38V-600" transform={`rotate(${index * 22.5})`} opacity={0.55} />
      ))}
      <circle r={38} />
      <circle r={35.5} strokeWidth={2.5} strokeDasharray="0.6 2.885" />
      <circle r={32} />
      {POINTS.map(({ angle, reach }) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d={`M0 0 6-7 0 ${-reach}Z`} fill={INK} />
          <path d={`M0 0-6-7 0 ${-reach}Z`} fill={PAPER} />
        </g>
      ))}
      <circle r={3} fill={PAPER} />
    </g>
  );
}
