import type { ReactElement } from "react";
import type { Seat } from "@/lib/games/game";
import { Stone } from "./Stone";

/** A milled brass coin, struck with the stone of the colour that it chose. */
export function Coin({ seat }: { seat: Seat }): ReactElement {
  return (
    <>
      <circle cy={2} r={20} className="fill-brass-deep" />
      <circle r={20} strokeWidth={1} className="fill-brass stroke-brass-deep" />
      <circle
        r={17.8}
        strokeWidth={2.4}
        strokeDasharray="1.2 2.3"
        className="fill-none stroke-brass-deep"
      />
      <circle r={15.2} className="fill-brass-light" />
      <g transform="scale(.66)">
        <Stone seat={seat} />
      </g>
    </>
  );
}

/** A die's pips come in pairs, mirrored through the centre. Each pair shows on faces of `from` or more. */
const PAIRS = [
  { from: 2, x: 9, y: -9 },
  { from: 4, x: 9, y: 9 },
  { from: 6, x: 9, y: 0 },
];

export function Die({ face }: { face: number }): ReactElement {
  const pairs = PAIRS.filter(({ from }) => face >= from);
  const pips = pairs.map(({ x, y }) => `M${x} ${y}h0M${-x} ${-y}h0`).join("");
  return (
    <>
      <rect x={-18.5} y={-16} width={37} height={37} rx={8} className="fill-grain" />
      <rect
        x={-18.5}
        y={-18.5}
        width={37}
        height={37}
        rx={8}
        strokeWidth={1.2}
        className="fill-inlay stroke-walnut-deep"
      />
      <path
        d={face % 2 === 1 ? `M0 0h0${pips}` : pips}
        strokeWidth={7}
        strokeLinecap="round"
        className="stroke-walnut-deep"
      />
    </>
  );
}
