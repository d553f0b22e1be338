import type { ReactElement, ReactNode } from "react";
import type { Cell } from "@/lib/games/fleet/grid";
import type { Placement } from "@/lib/games/fleet/placement";
import { Deck } from "../art/Deck";
import { UNIT } from "../art/paint";

/** Moves the origin to the middle of a cell. */
export function At({ cell, children }: { cell: Cell; children: ReactNode }): ReactElement {
  return (
    <g transform={`translate(${(cell.col + 0.5) * UNIT} ${(cell.row + 0.5) * UNIT})`}>{children}</g>
  );
}

export function Moored({ ship, wrecked }: { ship: Placement; wrecked?: boolean }): ReactElement {
  return (
    <At cell={ship}>
      <g transform={`rotate(${ship.orientation === "vertical" ? 90 : 0}) translate(${-UNIT / 2})`}>
        <Deck shipId={ship.shipId} wrecked={wrecked} />
      </g>
    </At>
  );
}
