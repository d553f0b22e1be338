import type { ReactNode } from "react";
import type { Day } from "@/lib/games/day";
import { cellAt } from "@/lib/games/y/board";
import { puzzleOf } from "@/lib/games/y/puzzles";
import { At } from "../board/At";
import { boxOf } from "../board/geometry";
import { Stone } from "./Stone";
import { Wood } from "./Wood";

export function PuzzleArt({ day }: { day: Day }): ReactNode {
  const { size, stones } = puzzleOf(day).position;
  const { x, y, width, height } = boxOf(size);
  return (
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
  );
}
