import type { ReactElement } from "react";
import { BILL, BRICK, EMBER, LINE, mix, STEEL, WHITE, YOLK } from "../paint";
import type { Character, Pose, Posed } from "./character";
import { Bill, Eyes } from "./face";

const SCORCHED = mix(EMBER, 76, LINE);

const BROWS: Readonly<Record<Pose, string>> = {
  idle: "M-6-10 5-6.5M10-7l6-4",
  attack: "M-6-12 5.5-5M9.5-5.5l7-7",
  hurt: "M-5-8l8-3M10-11l5 2",
  cheer: "M-5-9q3-3 8-2M9-11q3-1 5 1",
  down: "M-5-8l7-3M10-11l4 2",
};

function Crest({ pose }: Posed): ReactElement {
  if (pose === "down") {
    return (
      <>
        <path d="M-13-7q-5-5-4-10l6 2-1-6 7 4 3-5 5 8Z" fill={mix(BRICK, 40, LINE)} />
        <path d="M-4-25q-3-4 1-7t1-8" stroke={STEEL} strokeWidth={3} />
      </>
    );
  }
  return (
    <g transform={pose === "hurt" ? "scale(.86)" : undefined}>
      <path
        d="M-13 7q-13-2-18-13 5 2 9 0-9-6-9-18 5 6 11 5-4-8 0-15 2 7 10 8-1-5 3-8 0 6 8 9 10 4 10 15Z"
        fill={BILL}
      />
      <path
        d="M-12 1q-6-1-9-4 5 0 6-3-7-2-9-8 6 3 11 0-3-3-3-7 4 4 11 3 9 0 10 10Z"
        fill={YOLK}
        stroke="none"
      />
    </g>
  );
}

function Head({ pose }: Posed): ReactElement {
  return (
    <>
      <Crest pose={pose} />
      <path
        d="M-16 1C-17-10-8-16 2-16c10 0 16 7 16 16S11 15 1 15q-8 0-12-3l-8 1 3-5-5-3Z"
        fill={EMBER}
      />
      <Eyes pose={pose} x={0} y={-2} gap={12} size={5} pupil={2.7} lid={[50, 22]} skin={SCORCHED} />
      <path d={BROWS[pose]} strokeWidth={2.8} />
      <Bill pose={pose} transform="translate(2 6) rotate(-3) scale(1 .8)" />
    </>
  );
}

function Body(): ReactElement {
  return (
    <>
      <path d="M48 89Q27 91 19 76q5 2 8 0-7-5-7-14 5 5 10 5-1-5 2-9 3 12 18 15Z" fill={BILL} />
      <path d="M45 86q-12 0-16-6 4 0 5-2-5-3-7-7 6 3 9 0l9 6Z" fill={YOLK} stroke="none" />
      <path
        d="M58 48c1 16-6 24-22 24 1 14 11 22 24 22 14 0 20-11 19-21-1-9-7-14-7-25Z"
        fill={EMBER}
      />
      <path
        d="M69 64c9 8 9 25-7 28-6-5-3-12 1-16l2 4q4-7 4-16Z"
        fill={mix(YOLK, 60, WHITE)}
        stroke="none"
      />
    </>
  );
}

export const ember: Character = {
  Body,
  Head,
  head: [66, 39],
  portrait: "-33 -41 68 68",
  collar: { at: [65, 57], scale: 0.82 },
  wing: { fill: SCORCHED, scale: 0.92, near: [58, 71], far: [72, 70] },
  legs: { spread: 6, length: 24, foot: 1 },
};
