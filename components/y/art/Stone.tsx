import { memo, type ReactElement } from "react";
import type { Seat } from "@/lib/games/game";
import type { Side } from "@/lib/games/y/board";
import { hexagon, pathThrough, towards } from "../board/geometry";

const ORIGIN = { x: 0, y: 0 };
const BEARINGS: Record<Side, number> = { right: 60, bottom: 180, left: 300 };
const CUT = hexagon(ORIGIN, 16.2);
const FACE = hexagon(ORIGIN, 12.4);

/** Blue is a dark round pebble and Red a hexagon with a pale edge, so they differ by more than colour. */
const SHAPES = [
  <>
    <circle cy={2} r={16.8} className="fill-walnut-deep" opacity={0.45} />
    <circle r={16.4} className="fill-stone-blue stroke-stone-blue-deep" strokeWidth={1.2} />
    <path d="M-13.6-2A14 14 0 0 1 6-12.6 22 22 0 0 0-13.6-2" className="fill-stone-blue-light" />
    <path
      d="M15 2A15 15 0 0 1-8 13 20 20 0 0 0 15 2"
      className="fill-stone-blue-deep"
      opacity={0.6}
    />
  </>,
  <>
    <path
      d={CUT}
      transform="translate(0 2)"
      strokeWidth={5}
      className="fill-walnut-deep stroke-walnut-deep"
      opacity={0.45}
    />
    <path d={CUT} strokeWidth={5} className="stroke-stone-red-deep" />
    <path d={CUT} strokeWidth={2.4} className="fill-stone-red-light stroke-stone-red-light" />
    <path d={FACE} strokeWidth={3} className="fill-stone-red stroke-stone-red" />
  </>,
];

type Props = { seat: Seat; sides?: readonly Side[] };

/** A stone, with an arm that points to each side that its group touches. All three arms make a Y. */
function StoneShape({ seat, sides = [] }: Props): ReactElement {
  const arms = sides.map((side) => pathThrough([ORIGIN, towards(ORIGIN, BEARINGS[side], 9.5)]));
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      {SHAPES[seat]}
      {sides.length > 0 && (
        <>
          <path d={arms.join("")} strokeWidth={3} className="stroke-inlay" />
          <circle r={2.9} className="fill-inlay" />
        </>
      )}
    </g>
  );
}

/** Memoised on the value of `sides`, because each move rebuilds the groups and their arrays. */
export const Stone = memo(
  StoneShape,
  (before, after) => before.seat === after.seat && before.sides?.join() === after.sides?.join(),
);

/** A stone as an icon beside text. Its wooden square makes it visible on any background. */
export function StoneIcon({ className, ...stone }: Props & { className: string }): ReactElement {
  return (
    <svg
      viewBox="-23 -22.5 46 46"
      aria-hidden
      className={`shrink-0 rounded-[25%] bg-maple ${className}`}
    >
      <Stone {...stone} />
    </svg>
  );
}
