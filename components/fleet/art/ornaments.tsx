import type { ReactElement } from "react";
import { DEEP, INK, PAPER, times } from "./paint";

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

type SerpentProps = { x: number; y: number; scale: number; opacity: number };

/** A sea serpent, as on an old chart. Its waterline is at `y`. */
export function Serpent({ x, y, scale, opacity }: SerpentProps): ReactElement {
  return (
    <g
      transform={`translate(${x} ${y}) scale(${scale})`}
      opacity={opacity}
      fill={DEEP}
      stroke={INK}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path d="m20-34 7-2-2 6 6 2-5 4 3 5-6 1M31-13l1-7 5 2 4-6 4 6 6-1 0 7" fill={INK} />
      <path d="M12 0C10-10 20-18 16-25Q13-27 9-24L1-22 7-27-1-29Q6-36 15-36C33-33 20-12 21 0" />
      <path d="M27 0C28-24 54-24 55 0H47C46-12 36-12 35 0" />
      <path d="M60 0C61-16 78-16 79 0H73C72-7 67-7 66 0" />
      <path d="M84 0Q85-8 89-11L85-18 92-15 98-19 94-10Q90-6 90 0" />
      <circle cx={11} cy={-31} r={1} fill={INK} />
      <path d="M4 2q5-4 10 0t10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0" fill="none" />
    </g>
  );
}
