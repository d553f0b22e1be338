import { memo, type ReactElement } from "react";
import type { Seat } from "@/lib/games/game";
import type { Side } from "@/lib/games/y/board";
import { hexagon, ORIGIN, pathThrough, RADIUS, towards } from "../board/geometry";

const BEARINGS: Record<Side, number> = { right: 60, bottom: 180, left: 300 };
const CUT = hexagon(ORIGIN, 16.2);
const FACE = hexagon(ORIGIN, 12.4);
const OUTLINE = hexagon(ORIGIN, 23);
const CELL = hexagon(ORIGIN, RADIUS - 0.5);
const VEIL = hexagon(ORIGIN, 20.5);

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

/** Fades a stone that is not in the winning group. It is cream, since the wood's colour would turn blue to grey. */
export function Veil(): ReactElement {
  return <path d={VEIL} opacity={0.3} className="fill-inlay" />;
}

/** The ring round the last stone. A `thin` one marks the other stones of the same turn. */
export function LastMark({ thin = false }: { thin?: boolean }): ReactElement {
  const [radius, width] = thin ? [19.6, 1.6] : [20.5, 3];
  return (
    <g fill="none">
      <circle r={radius} strokeWidth={width * 1.83} className="stroke-walnut-deep" />
      <circle r={radius} strokeWidth={width} className="stroke-inlay" />
    </g>
  );
}

/** The mark on a suggested cell, such as a hint. */
export function Spark(): ReactElement {
  return (
    <g className="stroke-inlay">
      <circle r={15} strokeWidth={2} className="fill-jade" />
      <path
        d="M0-11Q1.5-1.5 11 0 1.5 1.5 0 11-1.5 1.5-11 0-1.5-1.5 0-11"
        stroke="none"
        className="fill-inlay"
      />
    </g>
  );
}

/** The outline of the cell that a touch is aiming at. */
export function AimMark(): ReactElement {
  return (
    <g fill="none" strokeLinejoin="round">
      <path d={OUTLINE} strokeWidth={8} className="stroke-inlay" />
      <path d={OUTLINE} strokeWidth={4.5} className="stroke-jade" />
    </g>
  );
}

/** A cell cut out of the wood. The light falls on its far wall. */
export function Hole(): ReactElement {
  return (
    <>
      <path d={CELL} className="fill-walnut-deep" />
      <path d="M-19.6-11.3 0-22.6V-15L-19.6-3.7Z" className="fill-grain" />
      <path d="M19.6-11.3 0-22.6V-15L19.6-3.7Z" className="fill-walnut" />
    </>
  );
}

/** The cross on a free cell that Tabu bars for this turn. */
export function Bar(): ReactElement {
  return (
    <g className="stroke-walnut-deep" strokeLinecap="round">
      <path d={CELL} stroke="none" opacity={0.35} className="fill-grain" />
      <path d="M-7-7 7 7M7-7-7 7" strokeWidth={3.2} opacity={0.8} />
    </g>
  );
}
