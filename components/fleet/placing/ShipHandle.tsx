import {
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
} from "react";
import type { Placement } from "@/lib/games/fleet/placement";
import { SHIPS } from "@/lib/games/fleet/ships";
import { Deck } from "../art/Deck";
import { UNIT } from "../art/paint";
import { ARROWS } from "../board/coordinates";
import { extentOf, pulled, snapped } from "./moves";
import type { Draft } from "./useDraft";

/** A finger that moves less than this is tapping. */
const SLOP_CELLS = 0.35;

type Grip = { pointerId: number; x: number; y: number; cellPx: number };

type Props = {
  ship: Placement;
  /** Where it floats while it is dragged. */
  held: Placement | null;
  draft: Draft;
  describedBy: string;
  onHold(ship: Placement | null): void;
};

export function ShipHandle({ ship, held, draft, describedBy, onHold }: Props): ReactElement {
  const grip = useRef<Grip | null>(null);
  // Outlives the grip, because a drag may end in a click, and that click is not a tap.
  const dragged = useRef(false);
  const { size } = SHIPS[ship.shipId];
  const vertical = ship.orientation === "vertical";

  function grab(event: PointerEvent<HTMLElement>): void {
    if (!event.isPrimary || event.button !== 0) return;
    const { pointerId, clientX: x, clientY: y, currentTarget } = event;
    grip.current = { pointerId, x, y, cellPx: currentTarget.offsetWidth / size };
    dragged.current = false;
    currentTarget.setPointerCapture(pointerId);
  }

  function follow({ x, y, cellPx }: Grip, { clientX, clientY }: PointerEvent): Placement {
    return pulled(ship, { row: (clientY - y) / cellPx, col: (clientX - x) / cellPx });
  }

  function drag(event: PointerEvent): void {
    const from = grip.current;
    if (from?.pointerId !== event.pointerId) return;
    const travel = Math.hypot(event.clientX - from.x, event.clientY - from.y);
    dragged.current ||= travel >= from.cellPx * SLOP_CELLS;
    if (dragged.current) onHold(follow(from, event));
  }

  function release(event: PointerEvent): void {
    const from = grip.current;
    if (from?.pointerId !== event.pointerId) return;
    if (dragged.current) draft.drop(snapped(follow(from, event)));
    letGo();
  }

  function letGo(): void {
    grip.current = null;
    onHold(null);
  }

  function turn({ detail, clientX, clientY, currentTarget }: MouseEvent): void {
    // A key's click has no count, and no place.
    if (detail === 0) return draft.turn(ship, Math.floor((size - 1) / 2));
    if (dragged.current) return;
    const box = currentTarget.getBoundingClientRect();
    const along = vertical ? (clientY - box.top) / box.height : (clientX - box.left) / box.width;
    draft.turn(ship, Math.max(0, Math.min(Math.floor(along * size), size - 1)));
  }

  function steer(event: KeyboardEvent): void {
    if (event.key === "Escape") letGo();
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
      onPointerDown={grab}
      onPointerMove={drag}
      onPointerUp={release}
      onLostPointerCapture={letGo}
      onKeyDown={steer}
      onClick={turn}
      style={{
        width: `${size * 10}%`,
        translate: `${((col + cols / 2) / size - 0.5) * 100}% ${(row + rows / 2 - 0.5) * 100}%`,
        rotate: vertical ? "90deg" : "0deg",
      }}
      className={`absolute top-0 left-0 h-1/10 touch-none rounded-lg outline-offset-0 ${held ? "z-10 cursor-grabbing opacity-90 drop-shadow-lg" : "cursor-grab transition-[translate,rotate] duration-200 ease-out"}`}
    >
      <svg viewBox={`0 ${-UNIT / 2} ${size * UNIT} ${UNIT}`} className="size-full" aria-hidden>
        <Deck shipId={ship.shipId} />
      </svg>
    </button>
  );
}
