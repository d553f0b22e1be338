import {
  useEffect,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from "react";
import { SHIPS, type Cell, type Placement } from "@/lib/games/fleet/placement";
import { Deck } from "../art/Deck";
import { UNIT } from "../art/paint";
import { ARROWS } from "../board/Chart";
import { extentOf, pulled, snapped, type Draft } from "./useDraft";

type Props = {
  ship: Placement;
  /** Where the ship is while it is dragged, in fractions of a cell. */
  held: Placement | null;
  draft: Draft;
  describedBy: string;
  onHold(ship: Placement | null): void;
};

export function ShipHandle({ ship, held, draft, describedBy, onHold }: Props): ReactElement {
  const { size } = SHIPS[ship.shipId];
  const grip = useDragOrTap(size, {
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

/** A pointer that moves less than this many cells is tapping, and not dragging. */
const SLOP_CELLS = 0.35;

type Grip = { pointerId: number; x: number; y: number; cellPx: number; dragging: boolean };

type Gestures = {
  /** Reports the drag so far, in cells, and null once the pointer is released. */
  onPull(by: Cell | null): void;
  onDrop(by: Cell): void;
  /** Reports which of the ship's cells was tapped, or null for a key or a screen reader. */
  onTap(index: number | null): void;
};

/** Tells drags from taps on a button that is `cells` long, and may be turned upright. */
function useDragOrTap(
  cells: number,
  { onPull, onDrop, onTap }: Gestures,
): ComponentProps<"button"> {
  const ref = useRef<HTMLButtonElement>(null);
  const grip = useRef<Grip | null>(null);
  // A pointer's tap counts when it lifts, so the click that may follow must not count again.
  const lifted = useRef(false);

  // Chrome takes a quick drag for a fling, whatever `touch-action` says, and swallows the next
  // click. React's own touch listeners are passive, and cannot prevent that.
  useEffect(() => {
    const button = ref.current;
    const claim = (event: TouchEvent): void => {
      if (grip.current?.dragging && event.cancelable) event.preventDefault();
    };
    button?.addEventListener("touchmove", claim, { passive: false });
    return () => button?.removeEventListener("touchmove", claim);
  }, []);

  function pullOf({ x, y, cellPx }: Grip, { clientX, clientY }: PointerEvent): Cell {
    return { row: (clientY - y) / cellPx, col: (clientX - x) / cellPx };
  }

  function indexUnder({ x, y }: Grip, box: DOMRect): number {
    const along = box.height > box.width ? (y - box.top) / box.height : (x - box.left) / box.width;
    return Math.max(0, Math.min(Math.floor(along * cells), cells - 1));
  }

  function letGo(): void {
    grip.current = null;
    onPull(null);
  }

  return {
    ref,
    onPointerDown({ isPrimary, button, pointerId, clientX: x, clientY: y, currentTarget }) {
      if (!isPrimary || button !== 0) return;
      const cellPx = currentTarget.offsetWidth / cells;
      grip.current = { pointerId, x, y, cellPx, dragging: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove(event) {
      const from = grip.current;
      if (from?.pointerId !== event.pointerId) return;
      const by = pullOf(from, event);
      if (!from.dragging && Math.hypot(by.row, by.col) < SLOP_CELLS) return;
      grip.current = { ...from, dragging: true };
      onPull(by);
    },
    onPointerUp(event) {
      const from = grip.current;
      if (from?.pointerId !== event.pointerId) return;
      if (from.dragging) onDrop(pullOf(from, event));
      else onTap(indexUnder(from, event.currentTarget.getBoundingClientRect()));
      lifted.current = true;
      letGo();
    },
    onLostPointerCapture: letGo,
    onKeyDownCapture({ key }) {
      lifted.current = false;
      if (key === "Escape") letGo();
    },
    onClick({ detail }) {
      if (detail === 0 && !lifted.current) onTap(null);
      lifted.current = false;
    },
  };
}
