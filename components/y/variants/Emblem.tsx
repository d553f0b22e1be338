import type { ReactElement } from "react";
import { SIDES } from "@/lib/games/y/board";
import type { Variant } from "@/lib/games/y/variants";
import { Coin, Die } from "../art/chance";
import { Bar, Hole, Stone } from "../art/Stone";

export const EMBLEMS: Record<Variant, ReactElement> = {
  classic: <Stone seat={0} sides={SIDES} />,
  master: (
    <>
      {[-1, 1].map((way) => (
        <g key={way} transform={`translate(${9 * way} ${-9 * way}) scale(.72)`}>
          <Stone seat={0} />
        </g>
      ))}
    </>
  ),
  coin: <Coin seat={1} />,
  dice: <Die face={5} />,
  tabu: <Bar />,
  holey: <Hole />,
  "why-not": (
    <>
      <circle r={23} className="fill-walnut-deep" />
      <Stone seat={1} sides={SIDES} />
    </>
  ),
};

export function Emblem({ variant }: { variant: Variant }): ReactElement {
  return (
    <svg viewBox="-26 -26 52 52" aria-hidden className="size-9 shrink-0 rounded-lg bg-maple">
      {EMBLEMS[variant]}
    </svg>
  );
}
