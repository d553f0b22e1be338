import type { ReactElement } from "react";
import { cellIndex, type Placement } from "@/lib/games/fleet/placement";
import { Blaze, Brackets, Breach, EmptyWater, Scorch, Splash } from "../art/marks";
import { At, Layer, PlacedShip, type Mark, type Square } from "./Chart";

export const MARK_ART: Record<Mark, ReactElement | null> = {
  open: null,
  proven: <EmptyWater />,
  miss: <Splash />,
  hit: <Blaze />,
  sunk: <Breach />,
};

type Props = { ships: readonly Placement[]; squares: readonly Square[] };

/** The ships in sight on a chart, and the marks that the shots have left. */
export function Plot({ ships, squares }: Props): ReactElement {
  const marked = squares.filter(({ mark }) => mark !== "open");
  return (
    <Layer>
      {ships.map((ship) => (
        <PlacedShip
          key={ship.shipId}
          ship={ship}
          wrecked={squares[cellIndex(ship)]?.mark === "sunk"}
        />
      ))}
      {marked.map(({ cell, mark, shipId }) => (
        <At key={cellIndex(cell)} cell={cell}>
          {mark === "hit" && shipId && <Scorch />}
          {MARK_ART[mark]}
        </At>
      ))}
      {squares
        .filter(({ last }) => last)
        .map(({ cell }) => (
          <At key={cellIndex(cell)} cell={cell}>
            <Brackets />
          </At>
        ))}
    </Layer>
  );
}
