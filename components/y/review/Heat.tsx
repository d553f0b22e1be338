import { memo, type ReactElement } from "react";
import { indexOf, type Cell } from "@/lib/games/y/board";
import type { Option } from "@/lib/games/y/review/evaluation";
import { At } from "../board/At";
import { hexagon } from "../board/geometry";

/** How many of the best moves show their chance, on the board and in the list. */
export const NAMED_MOVES = 3;
/**
 * An exponent that flattens the weights. A search spends nearly all its time on a few moves, and
 * the rest should still show.
 */
const FLATTENING = 0.3;
const ORIGIN = { x: 0, y: 0 };

/** The heat map. A cell's mark grows with its share of the search, and the best moves show their chance. */
export const Heat = memo(function Heat({ options }: { options: readonly Option[] }): ReactElement {
  const most = Math.max(...options.map(({ weight }) => weight));
  return (
    <g strokeLinejoin="round" textAnchor="middle" data-heat>
      {options.map(({ action, chance, weight }, rank) => {
        if (action.type === "swap") return null;
        const heat = (weight / most) ** FLATTENING;
        const isNamed = rank < NAMED_MOVES;
        return (
          <At key={indexOf(action)} cell={action}>
            <path
              d={hexagon(ORIGIN, isNamed ? (rank === 0 ? 20 : 17.5) : 4 + 12 * heat)}
              opacity={isNamed ? 1 : 0.3 + 0.55 * heat}
              strokeWidth={rank === 0 ? 3 : 0}
              className="fill-jade stroke-inlay"
            />
            {isNamed && (
              <text y={5.5} fontSize={16} className="fill-inlay font-bold">
                {Math.round(100 * chance)}
              </text>
            )}
          </At>
        );
      })}
    </g>
  );
});

/** The badge, such as "??", on a stone that was a mistake. */
export function MistakeMark({ cell, glyph }: { cell: Cell; glyph: string }): ReactElement {
  return (
    <At cell={cell}>
      <circle cx={14} cy={-14} r={11} strokeWidth={2} className="fill-flame stroke-walnut-deep" />
      <text
        x={14}
        y={-8.8}
        fontSize={15}
        textAnchor="middle"
        className="fill-on-brass font-extrabold"
      >
        {glyph}
      </text>
    </At>
  );
}
