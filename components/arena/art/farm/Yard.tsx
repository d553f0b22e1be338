import type { ReactElement } from "react";
import { EARTH, GRASS, LEAF, mix, WHEAT, WOOD } from "../paint";
import { Barrow, Fence, Well } from "./buildings";
import { Bush, Daisies, Sunflower, Tree, Tufts } from "./plants";

const EARS = [22, 36, 50]
  .map((y, row) => `M${-450 + row * 9} ${y}${"l-2-5m4 5 2-5m22 5".repeat(35)}`)
  .join("");

export function Yard(): ReactElement {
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
