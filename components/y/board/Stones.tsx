import { memo, type ReactElement } from "react";
import { indexOf, neighboursOf, type Group } from "@/lib/games/y/board";
import { Bar, Hole, LastMark, Stone, Veil } from "../art/Stone";
import { At } from "./At";
import styles from "./board.module.css";
import { centreOf, pathThrough, sameCell } from "./geometry";
import type { Scene } from "./scene";

const LINK_COLOURS = ["stroke-stone-blue-deep", "stroke-stone-red-deep"];

/** The strokes under a group that joins the sides: `HALO` where that wins, and `SCORCH` where it loses. */
const HALO = [
  [47, "stroke-walnut-deep"],
  [44, "stroke-brass"],
  [39, "stroke-inlay"],
] as const;
const SCORCH = [
  [47, "stroke-inlay"],
  [44, "stroke-walnut-deep"],
] as const;

/** A line between each two neighbours in a group. */
function linksOf({ size, spots }: Scene, group: Group): string {
  return group.cells
    .flatMap((cell) =>
      neighboursOf(size, cell)
        .filter((next) => indexOf(next) > indexOf(cell) && spots[indexOf(next)]?.group === group)
        .map((next) => pathThrough([cell, next].map(centreOf))),
    )
    .join("");
}

type Props = {
  scene: Scene;
  /** Whether the last move was made while the board was on screen, and so should be seen to land. */
  fresh: boolean;
};

export const Stones = memo(function Stones({ scene, fresh }: Props): ReactElement {
  const { groups, winner, connectionLoses, last, recent } = scene;
  return (
    <g strokeLinecap="round">
      {scene.spots.map(
        ({ cell, closed }, index) =>
          closed && (
            <At key={index} cell={cell}>
              {closed === "hole" ? <Hole /> : <Bar />}
            </At>
          ),
      )}
      {winner && (
        <g className={fresh ? styles.dawn : undefined}>
          {(connectionLoses ? SCORCH : HALO).map(([width, colour]) => (
            <path key={width} d={linksOf(scene, winner)} strokeWidth={width} className={colour} />
          ))}
        </g>
      )}
      {LINK_COLOURS.map((colour, seat) => (
        <path
          key={seat}
          d={groups.flatMap((group) => (group.seat === seat ? linksOf(scene, group) : [])).join("")}
          strokeWidth={11}
          className={colour}
          opacity={winner && winner.seat !== seat ? 0.4 : 1}
        />
      ))}
      {scene.spots.map(
        ({ cell, group }, index) =>
          group && (
            <At
              key={`${index} ${group.seat}`}
              cell={cell}
              className={fresh && sameCell(cell, last) ? styles.land : undefined}
            >
              <Stone seat={group.seat} sides={group.sides} />
              {winner && winner !== group && <Veil />}
            </At>
          ),
      )}
      {recent.map((cell) => (
        <At key={indexOf(cell)} cell={cell}>
          <LastMark thin />
        </At>
      ))}
      {last && (
        <At cell={last}>
          <LastMark />
        </At>
      )}
    </g>
  );
});
