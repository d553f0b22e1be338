import type { ReactNode } from "react";
import { Emblem } from "@/components/versus/art/Emblem";
import { Stone } from "@/components/y/art/Stone";
import { Wood } from "@/components/y/art/Wood";
import { At } from "@/components/y/board/At";
import { boxOf } from "@/components/y/board/geometry";
import { dayOf } from "@/lib/games/day";
import { cellAt } from "@/lib/games/y/board";
import { puzzleOf } from "@/lib/games/y/puzzles";

/** Only for the server to import: drawn there, they add nothing to the home page's scripts. */
export function dailyPictures(): Record<"puzzle" | "round", ReactNode> {
  const { size, stones } = puzzleOf(dayOf(Date.now())).position;
  const { x, y, width, height } = boxOf(size);
  return {
    puzzle: (
      <svg viewBox={`${x} ${y} ${width} ${height.toFixed(1)}`} aria-hidden className="size-full">
        <Wood size={size} />
        {stones.map(
          (seat, index) =>
            seat !== null && (
              <At key={index} cell={cellAt(index)}>
                <Stone seat={seat} />
              </At>
            ),
        )}
      </svg>
    ),
    round: <Emblem mode="daily" className="size-full" />,
  };
}
