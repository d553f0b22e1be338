import type { ReactElement, SVGProps } from "react";
import type { Cell } from "@/lib/games/y/board";
import { centreOf } from "./geometry";

/** Centres its children on a cell. The other props go on an inner group, so that CSS can animate its transform. */
export function At({ cell, ...group }: { cell: Cell } & SVGProps<SVGGElement>): ReactElement {
  const { x, y } = centreOf(cell);
  return (
    <g transform={`translate(${x} ${y.toFixed(1)})`}>
      <g {...group} />
    </g>
  );
}
