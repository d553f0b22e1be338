import type { ReactElement } from "react";
import { EARTH, GRASS, INK, LEAF, LIGHT, mix, POND, WOOD } from "../paint";
import { Bush, Daisies, Lily, Reeds, Tufts } from "./plants";

const SHORE =
  "M-352 70c-4-30 70-44 150-44 70 0 110-10 200-10s130 12 210 12 146 14 144 44c-2 32-90 38-170 38S80 114 0 114s-120-5-190-5-158-7-162-39Z";

function Boat(): ReactElement {
  return (
    <g transform="translate(0 52)">
      <path d="M-46 8h24M-12 11h40M34 7h14" stroke={LIGHT} opacity={0.7} />
      <path d="M-38-14q36-10 78-2L0 0Z" fill={mix(WOOD, 62, INK)} />
      <path d="M-38-14Q0-5 40-16 36 1 22 5h-48q-9-5-12-19Z" fill={WOOD} />
      <path d="M-34-5Q0 2 35-6" opacity={0.4} />
      <path d="m-12-24 26 24 4-1 9 10-3 3-11-8v-3l-27-23Z" fill={EARTH} />
    </g>
  );
}

export function PondSide(): ReactElement {
  return (
    <>
      <g stroke="none">
        <path d="M-450 0h900v160h-900Z" fill={GRASS} />
        <path d={SHORE} fill={mix(POND, 72, LEAF)} stroke={mix(GRASS, 55, LEAF)} strokeWidth={7} />
        <path d={SHORE} transform="translate(0 11) scale(.975 .9)" fill={POND} />
        <path
          d="M-290 66h26m8 0h8M-170 48h30M-120 92h22m8 0h10M90 44h28M130 84h30m8 0h6M250 62h28M-20 98h36"
          stroke={LIGHT}
          strokeWidth={1.6}
          opacity={0.55}
        />
        <path
          d="M-450 124q110-5 225-1t225 1 225-1 225 1v27q-110 4-225 1t-225 0-225 0-225-1Z"
          fill={EARTH}
        />
      </g>
      <Bush x={-290} y={32} />
      <Bush x={-252} y={27} scale={0.7} />
      <Bush x={272} y={30} scale={0.9} />
      <Reeds x={-104} y={34} scale={0.62} />
      <Reeds x={150} y={36} scale={0.66} />
      <Boat />
      <Lily x={-66} y={80} flower />
      <Lily x={-42} y={90} scale={0.7} />
      <Lily x={62} y={92} scale={0.9} />
      <Lily x={84} y={70} scale={0.8} flower />
      <Lily x={-226} y={60} scale={0.9} />
      <Lily x={222} y={78} flower />
      <Reeds x={-250} y={112} />
      <Reeds x={-272} y={108} scale={0.8} />
      <Reeds x={258} y={112} scale={1.1} />
      <Tufts
        at={[
          [-370, 30],
          [-190, 16],
          [-150, 160],
          [-90, 121],
          [70, 160],
          [210, 16],
          [350, 34],
        ]}
      />
      <Daisies
        at={[
          [-340, 16],
          [-160, 12],
          [-30, 156],
          [96, 9],
          [190, 156],
          [326, 14],
          [-290, 156],
        ]}
      />
    </>
  );
}
