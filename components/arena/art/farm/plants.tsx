import type { ReactElement } from "react";
import { BARN, GRASS, LEAF, LIGHT, mix, STRAW, WOOD } from "../paint";
import { place, type Place } from "./place";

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
