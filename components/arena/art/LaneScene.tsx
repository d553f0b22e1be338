import type { ComponentType, ReactElement } from "react";
import type { Lane } from "@/lib/games/arena/names";
import {
  Bale,
  Barn,
  Barrow,
  Bush,
  Daisies,
  Fence,
  Lily,
  place,
  Reeds,
  Sunflower,
  Tree,
  Tufts,
  Well,
  Windpump,
  type Place,
} from "./scenery";
import {
  EARTH,
  FARM_PEN,
  GRASS,
  INK,
  LEAF,
  LIGHT,
  mix,
  POND,
  SKY,
  STARLIGHT,
  STRAW,
  SUN,
  WHEAT,
  WOOD,
} from "./paint";

const EARS = [22, 36, 50]
  .map((y, row) => `M${-450 + row * 9} ${y}${"l-2-5m4 5 2-5m22 5".repeat(35)}`)
  .join("");

function Yard(): ReactElement {
  return (
    <>
      <g stroke="none">
        <path d="M-450 0h900v160h-900Z" fill={GRASS} />
        <path d="M-450 10q225-8 450-2t450 0v56h-900Z" fill={WHEAT} />
        <path d={EARS} stroke={WOOD} opacity={0.4} />
        <path
          d={`M-450 84V62${"q10-12 22-3 13-14 28-2 13-7 25 5".repeat(12)}v22Z`}
          fill={mix(LEAF, 62, GRASS)}
        />
        <path
          d="M-450 112q150-2 240-10t210-8 210 8 240 10v39q-110 5-225 2T0 155t-225-2-225-2Z"
          fill={EARTH}
        />
        <path
          d="M-96 128h7M-60 142h4M44 134h8M92 116h4M-250 134h6M270 138h7M10 146h3M-20 118h4"
          stroke={mix(EARTH, 65, WOOD)}
          strokeWidth={2.6}
        />
      </g>
      <Tree x={262} y={88} />
      <Sunflower x={-286} y={88} />
      <Sunflower x={-262} y={88} scale={1.15} />
      <Sunflower x={-238} y={88} scale={0.9} />
      <Sunflower x={-78} y={88} scale={1.1} />
      <Sunflower x={-56} y={88} scale={0.85} />
      <Fence from={-460} to={460} y={90} />
      <Bush x={-40} y={96} scale={0.7} />
      <Bush x={306} y={98} scale={0.85} />
      <Well x={0} y={102} scale={1.2} />
      <Barrow x={76} y={106} scale={0.9} />
      <Tufts
        at={[
          [-320, 104],
          [-226, 99],
          [-130, 160],
          [60, 161],
          [206, 98],
          [290, 160],
        ]}
      />
      <Daisies
        at={[
          [-290, 99],
          [-272, 102],
          [-220, 157],
          [170, 157],
          [244, 98],
        ]}
      />
    </>
  );
}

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

function PondSide(): ReactElement {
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

function Cloud(at: Place): ReactElement {
  return (
    <path
      {...place(at)}
      d="M0 0a7 7 0 0 1 9-8 12 12 0 0 1 23-3 8 8 0 0 1 12 4 6 6 0 0 1 8 7Z"
      fill={mix(LIGHT, 70, SKY)}
    />
  );
}

function BarnSide(): ReactElement {
  return (
    <>
      <g stroke="none">
        <path d="M-450 0h900v160h-900Z" fill={SKY} />
        <path
          d="M-400 18h0M-330 40h0M-262 12h0M-205 44h0M-150 14h0M-66 20h0M58 10h0M128 42h0M206 14h0M262 38h0M350 12h0M420 44h0"
          stroke={STARLIGHT}
          strokeWidth={1.8}
        />
        <circle cx={-104} cy={32} r={23} fill={STRAW} opacity={0.2} />
        <circle cx={-104} cy={32} r={14} fill={SUN} />
        <Cloud x={-236} y={32} scale={0.9} />
        <Cloud x={136} y={28} />
        <Cloud x={-372} y={50} scale={0.6} />
        <Cloud x={326} y={40} scale={0.7} />
        <path d="M-450 74q90-30 200-4t220-4 230 2 250-6v60h-900Z" fill={mix(LEAF, 34, SKY)} />
        <path d="M-450 92q130-24 260-6t300-2 340 2v40h-900Z" fill={mix(GRASS, 62, LEAF)} />
        <path d="M-450 104h900v56h-900Z" fill={GRASS} />
        <path
          d="M-450 124q110-6 220-2t180-2q24-4 28-13h44q4 9 28 13 70 6 180 2t220 2v27q-110 5-225 1t-225 1-225-1-225-1Z"
          fill={EARTH}
        />
      </g>
      <Windpump x={262} y={96} />
      <Tree x={-262} y={102} scale={0.9} />
      <Tree x={-308} y={100} scale={0.62} />
      <Fence from={-460} to={-70} y={109} />
      <Fence from={100} to={460} y={109} />
      <Barn x={0} y={108} />
      <Bush x={92} y={111} scale={0.75} />
      <Bale x={-62} y={112} scale={0.85} />
      <Bale x={-88} y={114} scale={0.85} />
      <Bale x={-74} y={98} scale={0.85} />
      <Tufts
        at={[
          [-330, 118],
          [-190, 118],
          [-110, 159],
          [30, 159],
          [150, 119],
          [236, 159],
          [310, 118],
        ]}
      />
      <Daisies
        at={[
          [-270, 156],
          [-236, 115],
          [-40, 156],
          [112, 156],
          [204, 116],
          [330, 156],
        ]}
      />
    </>
  );
}

const SCENES: Readonly<Record<Lane, ComponentType>> = {
  TOP: BarnSide,
  MID: Yard,
  BOTTOM: PondSide,
};

/** A lane's backdrop. The landmark is in the middle, so a narrow screen crops only the sides. */
export function LaneScene({ lane, className }: { lane: Lane; className?: string }): ReactElement {
  const Scene = SCENES[lane];
  return (
    <svg
      viewBox="-450 0 900 160"
      preserveAspectRatio="xMidYMax slice"
      className={className}
      aria-hidden
    >
      <g {...FARM_PEN}>
        <Scene />
      </g>
    </svg>
  );
}
