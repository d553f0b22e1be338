import type { ReactElement } from "react";
import { EARTH, GRASS, LEAF, LIGHT, mix, SKY, STARLIGHT, STRAW, SUN } from "../paint";
import { Bale, Barn, Fence, Windpump } from "./buildings";
import { place, type Place } from "./place";
import { Bush, Daisies, Tree, Tufts } from "./plants";

function Cloud(at: Place): ReactElement {
  return (
    <path
      {...place(at)}
      d="M0 0a7 7 0 0 1 9-8 12 12 0 0 1 23-3 8 8 0 0 1 12 4 6 6 0 0 1 8 7Z"
      fill={mix(LIGHT, 70, SKY)}
    />
  );
}

export function BarnSide(): ReactElement {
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
