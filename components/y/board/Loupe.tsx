import type { ReactElement } from "react";
import type { Cell } from "@/lib/games/y/board";
import { centreOf, UNIT } from "./geometry";

/** How far the magnifier sees from the aim. */
const REACH = 1.7 * UNIT;

/** The cells round the aim, enlarged in the empty corner that is farther from the finger. */
export function Loupe({ picture, aim }: { picture: string; aim: Cell }): ReactElement {
  const { x, y } = centreOf(aim);
  return (
    <svg
      viewBox={`${x - REACH} ${y - REACH} ${2 * REACH} ${2 * REACH}`}
      aria-hidden
      className={`pointer-events-none absolute top-0 size-auto w-[29%] rounded-full border-[3px] border-brass bg-walnut shadow-box ${x < -UNIT ? "right-0" : "left-0"}`}
    >
      <use href={`#${picture}`} />
    </svg>
  );
}
