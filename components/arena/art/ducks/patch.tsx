import type { ReactElement } from "react";
import { BILL, BLUSH, LEATHER, LINE, MINT, mix, STEEL, WHITE, YOLK } from "../paint";
import type { Character, Posed } from "./character";
import { Bill, Eyes } from "./face";

const SHADE = mix(STEEL, 42, WHITE);
const CROSS = "M-3.2 0h6.4M0-3.2v6.4";

function Head({ pose }: Posed): ReactElement {
  return (
    <>
      <path d="M-13-7q-9-3-12 3l6 2q-6 2-5 7l10-1Z" fill={WHITE} />
      <path d="M-9 14q-8-4-8-14C-17-10-9-16 1-16S18-9 18 1q0 10-9 14-9 3-18-1Z" fill={WHITE} />
      <ellipse cx={-7} cy={6.5} rx={4.4} ry={3} fill={BLUSH} stroke="none" opacity={0.8} />
      <Eyes pose={pose} x={0} y={-2} gap={12} size={4.3} pupil={3.2} skin={SHADE} />
      {pose === "idle" && <path d="m-4-5-2.5-1.5M-2.5-6.5l-1.5-2" strokeWidth={1.3} />}
      <Bill pose={pose} transform="translate(1 6) rotate(3) scale(.9)" />
      <g transform={pose === "down" ? "rotate(-30)" : "rotate(-12)"}>
        <path d="m-13-11-4-13q17-9 35 0l-4 13q-13-4-27 0Z" fill={MINT} />
        <path
          d={CROSS}
          transform="translate(2 -20.5)"
          stroke={WHITE}
          strokeWidth={3}
          strokeLinecap="square"
        />
      </g>
    </>
  );
}

function Body(): ReactElement {
  return (
    <>
      <path
        d="M54 42c3 14-1 23-14 25q-12 1-19-8-3 5 0 10l-6-1c0 22 15 37 40 37 18 0 28-9 28-22 0-17-13-20-12-41Z"
        fill={WHITE}
      />
      <path d="M20 81c9 27 47 27 59 14-17 7-45 5-59-14Z" fill={SHADE} stroke="none" />
      <g transform="translate(72 87) rotate(14)" strokeWidth={1.1}>
        <rect x={-6} y={-6} width={12} height={12} rx={2} fill={BLUSH} />
        <path d="M-2.5-7.5v3M2.5-7.5v3M-2.5 4.5v3M2.5 4.5v3M-7.5 0h3M4.5 0h3" />
      </g>
      <g transform="translate(27 77) rotate(-16)" strokeWidth={1.1}>
        <rect x={-4} y={-4} width={8} height={8} rx={1.5} fill={YOLK} />
        <path d="M0-5.5v3M0 2.5v3M-5.5 0h3M2.5 0h3" />
      </g>
      <path d="M74 62Q68 78 54 88l4 3q14-10 19-24Z" fill={LEATHER} strokeWidth={1.4} />
      <g transform="translate(47 96) rotate(6)">
        <rect x={-14} y={-10} width={28} height={21} rx={5} fill={LEATHER} />
        <path
          d="M-14-6q0-4 4-4h20q4 0 4 4v4Q0 5-14-2Z"
          fill={mix(LEATHER, 68, BILL)}
          strokeWidth={1.5}
        />
        <circle cy={1.5} r={6} fill={WHITE} strokeWidth={1.3} />
        <path
          d={CROSS}
          transform="translate(0 1.5)"
          stroke={mix(MINT, 80, LINE)}
          strokeWidth={2.6}
          strokeLinecap="butt"
        />
      </g>
    </>
  );
}

function Spanner(): ReactElement {
  return (
    <path
      d="M-2.5 7v-19c-7-3-7-12-1-15v7q3.5 3 7 0v-7c6 3 6 12-1 15V7q-2.5 3-5 0Z"
      transform="rotate(12)"
      fill={STEEL}
      strokeWidth={1.7}
    />
  );
}

export const patch: Character = {
  Body,
  Head,
  head: [63, 36],
  portrait: "-29 -33 60 60",
  collar: { at: [64, 55], scale: 0.85 },
  wing: { fill: mix(STEEL, 20, WHITE), scale: 0.92, near: [55, 71], far: [76, 70] },
  legs: { spread: 8, length: 13, foot: 1.05 },
  Held: Spanner,
};
