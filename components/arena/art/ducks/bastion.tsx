import type { ReactElement } from "react";
import { BRICK, LEATHER, LINE, MALLARD, mix, STEEL, WHITE } from "../paint";
import type { Character, Pose, Posed } from "./character";
import { Bill, Eyes } from "./face";

const FLANK = mix(LEATHER, 36, WHITE);
const DULL_STEEL = mix(STEEL, 72, LINE);
const HANDLE = "M-18-11C-31-6-27 10-13 6";

const BUCKET_TILT: Readonly<Record<Pose, string>> = {
  idle: "rotate(-5)",
  attack: "rotate(3)",
  hurt: "translate(-1 -3) rotate(-15)",
  cheer: "translate(1 -2) rotate(-2)",
  down: "translate(-2 0) rotate(-8)",
};

function Head({ pose }: Posed): ReactElement {
  return (
    <>
      <path d="M-18-6c0-16 37-16 37 0 5 14-1 24-18 24s-24-9-19-24Z" fill={MALLARD} />
      <Eyes
        pose={pose}
        x={0}
        y={-1}
        gap={13}
        size={4.8}
        pupil={2.6}
        lid={[12, 12]}
        skin={mix(MALLARD, 70, LINE)}
      />
      <Bill pose={pose} dour transform="translate(-1 7) scale(1.1 .98)" />
      <g transform={BUCKET_TILT[pose]}>
        <path d={HANDLE} strokeWidth={4} />
        <path d={HANDLE} stroke={STEEL} strokeWidth={1.5} />
        <path d="m-19-11 5-20q14-4 28 0l2 7-2 3 3 1 2 9Z" fill={STEEL} />
        <path d="m-18-12 4.7-18.3 6-1.2-3 19.5Z" fill={DULL_STEEL} stroke="none" />
        <path d="M-15.5-24q15-3 30 0" strokeWidth={1.2} />
        <path d="m8-21 1 5" stroke={WHITE} strokeWidth={2.4} />
        <path d="M-20-13q20-4 41 0c3 1 2 5 0 5q-21-3-41 0c-3 0-3-4 0-5Z" fill={STEEL} />
      </g>
    </>
  );
}

function Body(): ReactElement {
  return (
    <>
      <path d="M24 88Q11 84 9 70l7 3q-2-5 0-10 5 8 13 9Z" fill={mix(MALLARD, 62, LINE)} />
      <path
        d="M42 48C27 54 20 68 20 82c0 17 15 26 37 26s36-10 36-28c0-14-6-26-17-32Z"
        fill={FLANK}
      />
      <path
        d="M22 90c6 19 50 21 65 6-13 6-48 8-65-6Z"
        fill={LEATHER}
        opacity={0.35}
        stroke="none"
      />
      <path
        d="M42 48q-3 12 3 22 1 8 9 8 4 8 12 5 7 5 13 0 9 2 14-5c0-14-7-25-17-30Z"
        fill={mix(LEATHER, 82, LINE)}
        strokeWidth={1.6}
      />
      <path d="M39 49q20 11 39-1l2 5q-21 13-43 1Z" fill={WHITE} strokeWidth={1.6} />
      <path d="M52 91q3 3 6 0M62 95q3 3 6 0M46 98q3 3 6 0" stroke={LEATHER} strokeWidth={1.4} />
    </>
  );
}

function Shield(): ReactElement {
  const outline = "M-16-19q16-7 32 0V3Q16 18 0 25-16 18-16 3Z";
  return (
    <g transform="translate(-4 2) rotate(-8)">
      <path d={outline} fill={BRICK} />
      <path
        d="M-15-11h30M-15-3h30M-15 5h30M-12 13h24M0-21v10M-7-11v8M7-11v8M0-3v8M-7 5v8M7 5v8M0 13v10"
        stroke={mix(BRICK, 25, WHITE)}
        strokeWidth={1.4}
      />
      <path d={outline} strokeWidth={6} />
      <path d={outline} stroke={STEEL} strokeWidth={2.6} />
    </g>
  );
}

export const bastion: Character = {
  Body,
  Head,
  head: [59, 39],
  portrait: "-30 -37 65 65",
  collar: { at: [58, 56], scale: 1.3 },
  wing: { fill: mix(LEATHER, 72, WHITE), scale: 1.12, near: [38, 69], far: [74, 70] },
  legs: { spread: 13, length: 11, foot: 1.25 },
  Held: Shield,
};
