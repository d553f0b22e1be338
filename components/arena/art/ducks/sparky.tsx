import type { ReactElement } from "react";
import { BILL, MINT, mix, STEEL, VIOLET, WHITE, YOLK } from "../paint";
import type { Character, Posed } from "./character";
import { Bill, Eyes } from "./face";

const GOLDEN = mix(YOLK, 35, BILL);
const GLASS = mix(MINT, 26, WHITE);

function Head({ pose }: Posed): ReactElement {
  return (
    <>
      <path
        d="m-6-17-7-13 8 1-6-15L8-24l-8-1 5 8Z"
        transform={pose === "down" ? "rotate(-62 -2 -16)" : "rotate(8 0 -18)"}
        fill={YOLK}
      />
      <path
        d="M-20-4C-19-14-10-20 1-20c12 0 20 9 20 20S13 18 1 18q-10 0-15-4l-7 1 2-5-6-2 5-4Z"
        fill={YOLK}
      />
      <path d="M-15 9q10 10 26 5-14 7-25-1Z" fill={GOLDEN} stroke="none" />
      <path d="M-20-8-8-7v7l-13 1q-1-5 1-9Z" fill={VIOLET} strokeWidth={1.6} />
      <g transform={pose === "down" ? "rotate(-9)" : undefined} strokeWidth={1.6}>
        <ellipse cx={15.5} cy={-4.5} rx={8.6} ry={10} fill={VIOLET} />
        <ellipse cx={15.8} cy={-4.5} rx={5.8} ry={7.2} fill={GLASS} stroke="none" />
        <ellipse cx={-1} cy={-4} rx={10} ry={10.6} fill={VIOLET} />
        <ellipse cx={-1} cy={-4} rx={7} ry={7.7} fill={GLASS} stroke="none" />
        <Eyes pose={pose} x={-1} y={-4} gap={16.8} size={6.3} pupil={3.3} skin={GOLDEN} />
      </g>
      <Bill pose={pose} transform="translate(3 9.5) scale(.76)" />
    </>
  );
}

function Body(): ReactElement {
  return (
    <>
      <path d="M50 82q-5 6-14 1l2 6-4 1q4 17 24 17 17 0 17-15 0-8-6-13Z" fill={YOLK} />
      <ellipse cx={64} cy={96} rx={8} ry={8.5} fill={mix(YOLK, 40, WHITE)} stroke="none" />
    </>
  );
}

function Magnifier(): ReactElement {
  return (
    <g transform="rotate(22)">
      <rect x={-2} y={-8} width={4} height={14} rx={2} fill={VIOLET} strokeWidth={1.6} />
      <circle cy={-15} r={9} fill={STEEL} strokeWidth={1.6} />
      <circle cy={-15} r={6} fill={GLASS} strokeWidth={1.2} />
      <path d="M-3.5-15q0-3 3-3.5" stroke={WHITE} strokeWidth={1.6} />
    </g>
  );
}

export const sparky: Character = {
  Body,
  Head,
  head: [58, 64],
  portrait: "-33 -47 69 69",
  collar: { at: [59, 83], scale: 0.85 },
  wing: { fill: GOLDEN, scale: 0.7, near: [48, 92], far: [71, 89] },
  legs: { spread: 6, length: 11, foot: 0.85 },
  Held: Magnifier,
};
