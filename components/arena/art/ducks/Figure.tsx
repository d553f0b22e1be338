import type { ReactElement } from "react";
import type { Duckie, Team } from "@/lib/games/arena/names";
import { DUCK_PEN, LINE } from "../paint";
import type { Character, Pose } from "./character";
import { CHARACTERS } from "./characters";
import { Flourish } from "./Flourish";
import { Leg, Wing, WING_REACH } from "./limbs";
import { Neckerchief } from "./Neckerchief";
import { type Stance, STANCES } from "./stances";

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
