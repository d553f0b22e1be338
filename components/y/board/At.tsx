import type { ReactElement, SVGProps } from "react";
import type { Cell } from "@/lib/games/y/board";
import { centreOf } from "./geometry";

/** Draws on a cell. Its other properties go on an inner group, which CSS is then free to move. */
export function At({ cell, ...group }: { cell: Cell } & SVGProps<SVGGElement>): ReactElement {
  const { x, y } = centreOf(cell);
  return (
    <g transform={`translate(${x} ${y.toFixed(1)})`}>
      <g {...group} />
    </g>
  );
}
