import type { ReactElement } from "react";
import type { Seat } from "@/lib/games/game";
import { Stone } from "../art/Stone";

type Props = { seat: Seat; left: number; placed: number; columns: number };

const STEP = 40;

/** This turn's stones: those still to place, and a hollow for each that is down. */
export function Tray({ seat, left, placed, columns }: Props): ReactElement {
  const rows = columns + 1;
  return (
    <svg
      viewBox={`-24 -24 ${columns * STEP + 8} ${rows * STEP + 8}`}
      aria-hidden
      className="h-13 shrink-0 rounded-lg bg-maple"
    >
      {Array.from({ length: left + placed }, (_, index) => (
        <g
          key={index}
          transform={`translate(${(index % columns) * STEP} ${Math.floor(index / columns) * STEP})`}
        >
          {index < left ? <Stone seat={seat} /> : <circle r={8} className="fill-grain" />}
        </g>
      ))}
    </svg>
  );
}
