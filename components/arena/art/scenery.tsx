import type { ReactElement } from "react";
import { BARN, FARM_PEN, GRASS, INK, LEAF, LIGHT, mix, SKY, STRAW, WINDOW, WOOD } from "./paint";

const SLATE = mix(INK, 62, SKY);
const STONE = mix(LIGHT, 78, INK);

/** Where a piece of scenery meets the ground. */
export type Place = { x: number; y: number; scale?: number };

/** The props that position a piece of scenery. They keep its stroke's width whatever its scale. */
export function place({ x, y, scale = 1 }: Place): { transform: string; strokeWidth: number } {
  return {
    transform: `translate(${x} ${y}) scale(${scale})`,
    strokeWidth: FARM_PEN.strokeWidth / scale,
  };
}

export function Tree(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path d="M-6 0q3-10 2-30h8q-1 20 3 30Z" fill={WOOD} />
      <path
        d="M-20-25a13 13 0 0 1-8-23 15 15 0 0 1 18-18 14 14 0 0 1 26 3 14 14 0 0 1 13 19 12 12 0 0 1-11 19q-9 5-18 1-10 5-20-1Z"
        fill={LEAF}
      />
      <path d="M-21-51q0-9 9-9M-3-65q6-4 12 1" stroke={GRASS} strokeWidth={2.5} />
      <path
        d="M-16-38h0M2-50h0M16-37h0M-1-33h0M19-52h0"
        stroke={mix(BARN, 75, STRAW)}
        strokeWidth={5}
      />
    </g>
  );
}

export function Bush(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path
        d="M-24 0a9 9 0 0 1 5-15 13 13 0 0 1 23-5 10 10 0 0 1 15 7 8 8 0 0 1 5 13Z"
        fill={LEAF}
      />
      <path d="M-13-16q3-6 10-4" stroke={GRASS} strokeWidth={2} />
    </g>
  );
}

export function Sunflower(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path d="M0 0q2-25 0-46" stroke={LEAF} strokeWidth={2.5} />
      <path d="M1-18q2-10 12-9-2 9-12 9ZM1-26q-2-9-12-8 3 9 12 8Z" fill={LEAF} />
      <path
        d="M-3-58a3.3 3.3 0 1 1 6 0a3.3 3.3 0 1 1 4 4 3.3 3.3 0 1 1 0 6 3.3 3.3 0 1 1-4 4 3.3 3.3 0 1 1-6 0 3.3 3.3 0 1 1-4-4 3.3 3.3 0 1 1 0-6 3.3 3.3 0 1 1 4-4Z"
        fill={STRAW}
      />
      <circle cy={-51} r={5} fill={WOOD} />
    </g>
  );
}

export function Reeds(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path d="M-2 0q0-24-4-46M3 0q0-18 5-36" />
      <path d="M-4 0q-3-18-14-28Q-5-22 0-4q1-18 3-30 3 16 2 28 4-12 14-16Q9-12 8 0Z" fill={LEAF} />
      <path d="m-5.5-43 1.5 10M7.5-34l-2 8" stroke={WOOD} strokeWidth={4.5} />
    </g>
  );
}

export function Lily({ flower, ...at }: Place & { flower?: boolean }): ReactElement {
  return (
    <g {...place(at)}>
      <path d="m0 0 11 2.5a13 4.5 0 1 1 2-3.5Z" fill={mix(LEAF, 55, GRASS)} />
      {flower && <path d="M-3-1q-6-1-7-7l4 2 3-5 3 5 4-2q-1 6-7 7Z" fill={LIGHT} />}
    </g>
  );
}

type Spots = readonly (readonly [x: number, y: number])[];

export function Tufts({ at }: { at: Spots }): ReactElement {
  const blades = at.map(([x, y]) => `M${x} ${y}l-2-4m5 4v-6m3 6 2-4`);
  return <path d={blades.join("")} stroke={LEAF} strokeWidth={1.4} />;
}

export function Daisies({ at }: { at: Spots }): ReactElement {
  const petals = at.map(([x, y]) => `M${x - 2} ${y}h4m-2-2v4`);
  const hearts = at.map(([x, y]) => `M${x} ${y}h0`);
  return (
    <g strokeWidth={2.4}>
      <path d={petals.join("")} stroke={LIGHT} />
      <path d={hearts.join("")} stroke={STRAW} />
    </g>
  );
}

export function Barn(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path d="M46 0v-70h28V0Z" fill={STONE} />
      <path d="M44-70a16 16 0 0 1 32 0Z" fill={SLATE} />
      <path d="M46-54q14 3 28 0M46-36q14 3 28 0M46-18q14 3 28 0" opacity={0.5} />
      <path d="M-50 0v-46l16-28L0-90l34 16 16 28V0Z" fill={BARN} />
      <path
        d="M-40 0v-62M-30 0v-74M-20 0v-79M-10 0v-84M0 0v-88M10 0v-84M20 0v-79M30 0v-74M40 0v-62"
        opacity={0.22}
      />
      <path d="m-57-43 19-35L0-96l38 18 19 35-6 2-18-31L0-88l-33 16-18 31Z" fill={SLATE} />
      <path d="M-23 0v-38h46V0Z" fill={mix(BARN, 78, INK)} />
      <g stroke={LIGHT} strokeWidth={2.4}>
        <path d="M-23-1v-37h46v37M0-38v37M-23-38 0-1l23-37M-23-1 0-38 23-1" />
        <path d="M-9-52v-12a9 9 0 0 1 18 0v12Z" fill={WINDOW} />
      </g>
      <path d="m-8-51 2-6 3 3 3-5 3 5 4-3 1 6Z" fill={STRAW} stroke="none" />
    </g>
  );
}

export function Windpump(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path d="M-11 0 0-58 11 0M-9-10 7-24H-7L9-10M-7-24 4-38h-8L7-24M0-58h18" />
      <path d="m16-58 10-5v10Z" fill={BARN} />
      {[0, 45, 90, 135].map((angle) => (
        <path
          key={angle}
          d="m-3.5-16 7 32h-7l7-32Z"
          transform={`translate(0 -58) rotate(${angle + 10})`}
          fill={LIGHT}
        />
      ))}
    </g>
  );
}

export function Well(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path d="M-19-20v-34h4v34M15-20v-34h4v34" fill={WOOD} />
      <path d="M-15-44h40v7h4M0-44v9" />
      <path d="M-5-35H5l-1 8h-8Z" fill={SLATE} />
      <path d="m-28-51 10-17h36l10 17Z" fill={BARN} />
      <path d="m-11-68-5 17M-4-68l-1 17M4-68l1 17M11-68l5 17" opacity={0.35} />
      <path d="M-22-19h44V-2Q0 4-22-2Z" fill={STONE} />
      <path d="M-22-10q22 4 44 0M-10-17v8M8-17v8M-1-8v9M-15-9v8M15-9v8" opacity={0.45} />
      <rect x={-25} y={-23} width={50} height={6} rx={3} fill={STONE} />
    </g>
  );
}

export function Bale(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <rect x={-16} y={-18} width={32} height={18} rx={4} fill={STRAW} />
      <path d="M-8-18V0M8-18V0M-4-12h6M-2-6h6M-13-8h2M11-11h2" stroke={WOOD} />
    </g>
  );
}

export function Barrow(at: Place): ReactElement {
  return (
    <g {...place(at)}>
      <path d="M-16-22q4-13 14-11 12-5 19 11Z" fill={STRAW} />
      <path d="M-32-22 16-7M-13-14l-2 14" strokeWidth={2} />
      <path d="M-19-23h41L13-9h-25Z" fill={WOOD} />
      <circle cx={16} cy={-7} r={7} fill={STONE} />
      <circle cx={16} cy={-7} r={1.5} fill={INK} />
    </g>
  );
}

type FenceProps = { from: number; to: number; y: number };

export function Fence({ from, to, y }: FenceProps): ReactElement {
  const gaps = Math.round((to - from) / 30);
  const posts = Array.from({ length: gaps + 1 }, (_, post) =>
    Math.round(from + (post * (to - from)) / gaps),
  );
  return (
    <g fill={mix(LIGHT, 62, WOOD)} strokeOpacity={0.6}>
      <path d={`M${from} ${y - 19}H${to}v4H${from}ZM${from} ${y - 10}H${to}v4H${from}Z`} />
      <path d={posts.map((x) => `M${x - 3} ${y}v-22l3-3 3 3v22Z`).join("")} />
    </g>
  );
}
