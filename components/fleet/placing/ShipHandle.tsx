import type { KeyboardEvent, ReactElement } from "react";
import type { Placement } from "@/lib/games/fleet/placement";
import { SHIPS } from "@/lib/games/fleet/ships";
import { Deck } from "../art/Deck";
import { UNIT } from "../art/paint";
import { ARROWS } from "../board/coordinates";
import { extentOf, pulled, snapped } from "./moves";
import type { Draft } from "./useDraft";
import { useGrip } from "./useGrip";

type Props = {
  ship: Placement;
  /** Where it floats while it is dragged. */
  held: Placement | null;
  draft: Draft;
  describedBy: string;
  onHold(ship: Placement | null): void;
};

export function ShipHandle({ ship, held, draft, describedBy, onHold }: Props): ReactElement {
  const { size } = SHIPS[ship.shipId];
  const grip = useGrip(size, {
    onPull: (by) => onHold(by && pulled(ship, by)),
    onDrop: (by) => draft.drop(snapped(pulled(ship, by))),
    onTap: (index) => draft.turn(ship, index ?? Math.floor((size - 1) / 2)),
  });

  function steer(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!held) draft.step(ship, direction);
  }

  const { row, col } = held ?? ship;
  const { rows, cols } = extentOf(ship);
  return (
    <button
      type="button"
      aria-label={draft.describe(ship)}
      aria-describedby={describedBy}
      {...grip}
      onKeyDown={steer}
      style={{
        width: `${size * 10}%`,
        translate: `${((col + cols / 2) / size - 0.5) * 100}% ${(row + rows / 2 - 0.5) * 100}%`,
        rotate: ship.orientation === "vertical" ? "90deg" : "0deg",
      }}
      className={`absolute top-0 left-0 h-1/10 touch-none rounded-lg outline-offset-0 ${held ? "z-10 cursor-grabbing opacity-90 drop-shadow-lg" : "cursor-grab transition-[translate,rotate] duration-200 ease-out"}`}
    >
      <svg viewBox={`0 ${-UNIT / 2} ${size * UNIT} ${UNIT}`} className="size-full" aria-hidden>
        <Deck shipId={ship.shipId} />
      </svg>
    </button>
  );
}
