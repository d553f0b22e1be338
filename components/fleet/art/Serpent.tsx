import type { ReactElement } from "react";
import { DEEP, INK } from "./paint";

type Props = { x: number; y: number; scale: number; opacity: number };

/** The monster that every old chart keeps in its empty waters. Its waterline is `y`. */
export function Serpent({ x, y, scale, opacity }: Props): ReactElement {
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
