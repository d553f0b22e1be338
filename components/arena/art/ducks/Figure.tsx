import type { ReactElement } from "react";
import type { Duckie, Team } from "@/lib/games/arena/names";
import { BILL, CLOTH, DUCK_PEN, LINE, MINT, mix, WHITE, YOLK } from "../paint";
import { bastion } from "./bastion";
import type { Character, Pose, Posed } from "./character";
import { ember } from "./ember";
import { patch } from "./patch";
import { sparky } from "./sparky";

export const CHARACTERS: Readonly<Record<Duckie, Character>> = { ember, bastion, sparky, patch };

/** Angles are degrees clockwise. A wing at 0 points forward, and a leg at 0 straight down. */
type Stance = {
  readonly shift: readonly [x: number, y: number];
  readonly lean: number;
  readonly nod: number;
  readonly nearWing: number;
  /** How far the near wing is drawn back and spread, to stand clear of the body. */
  readonly shrug: number;
  readonly farWing: number;
  readonly held: number;
  readonly legs: readonly [near: number, far: number];
};

const STANCES: Readonly<Record<Pose, Stance>> = {
  idle: {
    shift: [0, 0],
    lean: 0,
    nod: 0,
    nearWing: 128,
    shrug: 0,
    farWing: 32,
    held: 8,
    legs: [0, 0],
  },
  attack: {
    shift: [-6, -2],
    lean: 14,
    nod: -9,
    nearWing: 198,
    shrug: 5,
    farWing: -4,
    held: 2,
    legs: [32, -16],
  },
  hurt: {
    shift: [5, 0],
    lean: -12,
    nod: -7,
    nearWing: 165,
    shrug: 3,
    farWing: 28,
    held: 32,
    legs: [4, -52],
  },
  cheer: {
    shift: [0, -2],
    lean: -2,
    nod: -13,
    nearWing: 228,
    shrug: 8,
    farWing: -24,
    held: 22,
    legs: [18, -30],
  },
  down: {
    shift: [0, 0],
    lean: -20,
    nod: 8,
    nearWing: 140,
    shrug: 0,
    farWing: 26,
    held: 58,
    legs: [-88, -98],
  },
};

const MIDDLE = 58;
const GROUND = 116;

function grip({ wing }: Character, { farWing, held }: Stance): string {
  const reach = WING_REACH * wing.scale;
  return `translate(${wing.far.join(" ")}) rotate(${farWing}) translate(${reach}) rotate(${held - farWing})`;
}

export type FigureProps = { duckie: Duckie; pose: Pose; team?: Team };

/** A duck put together in a pose, facing right in a square of 120. */
export function Figure({ duckie, pose, team }: FigureProps): ReactElement {
  const character = CHARACTERS[duckie];
  const { Body, Head, Held, head, collar, wing, legs } = character;
  const stance = STANCES[pose];
  const sitting = pose === "down";
  const hip = GROUND - legs.length;
  const drop = sitting ? legs.length - 6 : 0;
  const [x, y] = stance.shift;
  const [farLeg, nearLeg] = ([1, 0] as const).map((side) => (
    <Leg
      key={side}
      x={MIDDLE + (sitting ? legs.spread + 2 + side * 11 : (side * 2 - 1) * legs.spread)}
      y={sitting ? GROUND - 6 - side * 2 - drop : hip}
      angle={stance.legs[side]}
      length={sitting ? 7 + legs.length / 2 : legs.length}
      foot={legs.foot}
    />
  ));
  return (
    <g {...DUCK_PEN}>
      <ellipse
        cx={MIDDLE}
        cy={GROUND}
        rx={20 + legs.spread}
        ry={3.5}
        fill={LINE}
        stroke="none"
        opacity={0.18}
      />
      <g transform={`translate(${x} ${y + drop})`}>
        {farLeg}
        {!sitting && nearLeg}
        <g transform={`rotate(${stance.lean} ${MIDDLE} ${hip})`}>
          <Wing at={wing.far} angle={stance.farWing} scale={wing.scale} fill={wing.fill} />
          <Body />
          <Wing
            at={[wing.near[0] - stance.shrug, wing.near[1] - stance.shrug / 2]}
            angle={stance.nearWing}
            scale={wing.scale * (1 + stance.shrug / 30)}
            fill={wing.fill}
          />
          {team && (
            <g
              transform={`translate(${collar.at.join(" ")}) scale(${collar.scale})`}
              strokeWidth={1.7 / collar.scale}
            >
              <Neckerchief team={team} />
            </g>
          )}
          {Held && (
            <g transform={grip(character, stance)}>
              <Held />
            </g>
          )}
          <g transform={`translate(${head.join(" ")}) rotate(${stance.nod} 0 10)`}>
            <Head pose={pose} />
            <Flourish pose={pose} />
          </g>
        </g>
        {sitting && nearLeg}
      </g>
    </g>
  );
}

const STAR = "l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5Z";
const DROP = "q2-6 6-6c4 1 2 6-6 6Z";

/** What flies around a head: sweat after a blow, and stars after the last one. */
function Flourish({ pose }: Posed): ReactElement | null {
  if (pose === "hurt") {
    return <path d={`M24-17${DROP}M29-9${DROP}`} fill={mix(MINT, 35, WHITE)} strokeWidth={1} />;
  }
  if (pose === "down") {
    return <path d={`M24-34${STAR}M31-20${STAR}M-24-38${STAR}`} fill={YOLK} strokeWidth={1} />;
  }
  return null;
}

/** BLUE wears a dotted bandana and RED a long striped scarf, so that colour is not the only sign. */
function Neckerchief({ team }: { team: Team }): ReactElement {
  return team === "BLUE" ? (
    <g fill={CLOTH.BLUE}>
      <path d="M-13-1q-6-7-10-4 1 5 10 5-8 1-8 7 6 0 8-7Z" />
      <path d="M-14-4q14 5 28 0Q15 9 5 19-11 12-14-4Z" />
      <path d="M-7 5h0M1 7h0M9 5.5h0M4 13h0" stroke={WHITE} strokeWidth={2.8} />
    </g>
  ) : (
    <g fill={CLOTH.RED}>
      <path d="M-11-2q-7 0-12-5t-14-3l4 5-5 4q7 0 12 3t15 2Z" />
      <path d="m-21-3-2 5M-27-7l-2 5" stroke={WHITE} strokeWidth={2.2} strokeLinecap="butt" />
      <path d="m3 6 1 14 9-2-2-13Z" />
      <path d="m4.5 14.5 7-1.5" stroke={WHITE} strokeWidth={2.2} strokeLinecap="butt" />
      <path d="M-13-4q13 5 26 0 3 4 1 9-14 7-28 0-2-5 1-9Z" />
      <path
        d="m-7 0-1 6.3M0 1v6.5M7 0l1 6.3"
        stroke={WHITE}
        strokeWidth={2.2}
        strokeLinecap="butt"
      />
    </g>
  );
}

type WingProps = { at: readonly [number, number]; angle: number; scale: number; fill: string };

/** From the shoulder to where a wing of scale 1 grips. */
const WING_REACH = 22;

function Wing({ at, angle, scale, fill }: WingProps): ReactElement {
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

function Leg({ x, y, angle, length, foot }: LegProps): ReactElement {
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
