import type { ReactElement } from "react";
import type { Team } from "@/lib/games/arena/names";
import { CLOTH, WHITE } from "../paint";

/** BLUE wears a dotted bandana and RED a long striped scarf, so that colour is not the only sign. */
export function Neckerchief({ team }: { team: Team }): ReactElement {
  return team === "BLUE" ? (
    <g fill={CLOTH.BLUE}>
      <path d="M-13-1q-6-7-10-4 1 5 10 5-8 1-8 7 6 0 8-7Z" />
      <path d="M-14-4q14 5 28 0Q15 9 5 19-11 12-14-4Z" />
      <path d="M-7 5h0M1 7h0M9 5.5h0M4 13h0" stroke={WHITE} strokeWidth={2.8} />
    </g>
  ) : (
    <g fill={CLOTH.RED}>
      <path d="M-11-2q-7 0-12-5t-14-3l4 5-5 4q7 0 12 3t15 2Z" />
      <path d="m-21-3-2 5M-27-7l-2 5" stroke={WHITE} strokeWidth={2.2} strokeLinecap="butt" />
      <path d="m3 6 1 14 9-2-2-13Z" />
      <path d="m4.5 14.5 7-1.5" stroke={WHITE} strokeWidth={2.2} strokeLinecap="butt" />
      <path d="M-13-4q13 5 26 0 3 4 1 9-14 7-28 0-2-5 1-9Z" />
      <path
        d="m-7 0-1 6.3M0 1v6.5M7 0l1 6.3"
        stroke={WHITE}
        strokeWidth={2.2}
        strokeLinecap="butt"
      />
    </g>
  );
}
