import { useEffect, useRef, type ComponentProps, type PointerEvent } from "react";
import type { Cell } from "@/lib/games/fleet/grid";

/** A finger that moves less than this is tapping. */
const SLOP_CELLS = 0.35;

type Grip = { pointerId: number; x: number; y: number; cellPx: number; dragging: boolean };

type Gestures = {
  /** How far it has been pulled, in cells. Null once it is let go. */
  onPull(by: Cell | null): void;
  onDrop(by: Cell): void;
  /** The cell of the button that was tapped. Null for a key or a screen reader. */
  onTap(index: number | null): void;
};

/** Tells drags from taps on a button that is `cells` long, and may be turned upright. */
export function useGrip(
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
