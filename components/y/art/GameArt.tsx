import type { ReactElement } from "react";
import { ArtFrame } from "@/components/art/ArtFrame";
import { SIDES, type Cell } from "@/lib/games/y/board";
import { centreOf, pathThrough } from "../board/geometry";
import { Stone } from "./Stone";
import { grainOver, Wood } from "./Wood";

const BOX = { x: 0, y: 0, width: 480, height: 270 };

/** Cells written as two digits, a row and then a column. */
const cellsAt = (...numbers: number[]): Cell[] =>
  numbers.map((at) => ({ row: Math.floor(at / 10), col: at % 10 }));
const ARMS = [cellsAt(42, 31, 30), cellsAt(42, 32, 33), cellsAt(42, 52, 63)];
const BLUE = cellsAt(42, 31, 30, 32, 33, 52, 63);
const RED = cellsAt(21, 41, 43, 54, 61, 11);

/** The offsets of the stones in a bowl from its centre. */
const HEAP = [
  [-26, -14],
  [2, -29],
  [28, -10],
  [22, 21],
  [-4, 29],
  [-28, 15],
  [-8, -6],
  [10, 6],
];

function Bowl({ seat, x, y }: { seat: number; x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(.8)`}>
      <circle cy={7} r={62} className="fill-walnut-deep" opacity={0.35} />
      <circle r={60} strokeWidth={2} className="fill-walnut stroke-walnut-deep" />
      <circle r={51} strokeWidth={1.5} className="fill-walnut-deep stroke-brass" />
      {HEAP.map((at) => (
        <g key={at.join()} transform={`translate(${at.join(" ")})`}>
          <Stone seat={seat} />
        </g>
      ))}
    </g>
  );
}

/** Y's box art: a game that Blue has just won, between two bowls of stones. */
export function GameArt({ className }: { className?: string }): ReactElement {
  const chain = ARMS.map((arm) => pathThrough(arm.map(centreOf))).join("");
  return (
    <ArtFrame className={className}>
      <rect {...BOX} className="fill-maple-deep" />
      <path d={grainOver(BOX, 38)} fill="none" className="stroke-grain" opacity={0.22} />
      <circle cx={240} cy={140} r={150} className="fill-inlay" opacity={0.13} />
      <circle cx={240} cy={140} r={118} className="fill-inlay" opacity={0.13} />
      <Bowl seat={0} x={66} y={104} />
      <Bowl seat={1} x={416} y={160} />
      <g transform="translate(240 50) scale(.74)" strokeLinecap="round" strokeLinejoin="round">
        <Wood size={7} />
        <path d={chain} fill="none" strokeWidth={45} className="stroke-brass-deep" />
        <path d={chain} fill="none" strokeWidth={40} className="stroke-inlay" />
        <path d={chain} fill="none" strokeWidth={13} className="stroke-stone-blue-deep" />
        {[BLUE, RED].map((cells, seat) =>
          cells.map(centreOf).map(({ x, y }) => (
            <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
              <Stone seat={seat} sides={seat === 0 ? SIDES : []} />
            </g>
          )),
        )}
      </g>
      <g transform="translate(74 192) scale(.76)">
        <Stone seat={0} />
      </g>
      <g transform="translate(372 80) scale(.76) rotate(14)">
        <Stone seat={1} />
      </g>
    </ArtFrame>
  );
}
