import { memo, type ReactElement } from "react";
import { nameOf } from "@/lib/games/y/board";
import { centreOf, marginOf, towards } from "./geometry";

/** Each row's number to its left, and each column's letter where its slanting line comes down. */
export const Coordinates = memo(function Coordinates({ size }: { size: number }): ReactElement {
  const labels = Array.from({ length: size }, (_, index) => {
    const [first, lowest] = [
      { row: index, col: 0 },
      { row: size - 1, col: index },
    ];
    return [
      {
        text: nameOf(size, first).slice(1),
        ...towards(centreOf(first), 280, 11 + marginOf(size) / 2),
      },
      {
        text: nameOf(size, lowest).slice(0, 1),
        ...towards(centreOf(lowest), 200, 8 + marginOf(size) / 2),
      },
    ];
  });
  return (
    <g textAnchor="middle" fontSize={Math.min(20, 6 + size)} className="fill-inlay font-bold">
      {labels.flat().map(({ text, x, y }) => (
        <text key={text} x={x.toFixed(1)} y={y.toFixed(1)} dy="0.32em">
          {text}
        </text>
      ))}
    </g>
  );
});
