import { memo, type ReactElement } from "react";
import { indexOf, type Cell } from "@/lib/games/y/board";
import type { Option } from "@/lib/games/y/review/judgement";
import { At } from "../board/At";
import { hexagon } from "../board/geometry";

/** How many of the best moves show their chance, on the board and in the list. */
export const NAMED_MOVES = 3;
/** A search spends nearly all its time on a few moves. This keeps the others in sight. */
const FLATTENING = 0.3;
const ORIGIN = { x: 0, y: 0 };

/** A cell is larger and darker the more the engine thinks of it, and the best show their chance. */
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

/** On the shoulder of a stone that was a slip. */
export function SlipMark({ cell, glyph }: { cell: Cell; glyph: string }): ReactElement {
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
