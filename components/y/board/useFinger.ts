import { useRef, type MouseEvent, type PointerEvent } from "react";
import type { Cell } from "@/lib/games/y/board";
import { boxOf, cellNear, UNIT } from "./geometry";

/** A cell narrower than this many pixels is too easy for a finger to miss. */
const FINGER_WIDTH = 28;

type Finger = {
  handlers: Record<"onPointerDown" | "onPointerMove", (event: PointerEvent) => void>;
  /** Whether a click only ends a touch that aimed, and so must place nothing. */
  onlyAimed(click: MouseEvent): boolean;
};

/** On small cells a touch aims, and dragging moves the aim. A mouse or a key places at once. */
export function useFinger(size: number, onAim: ((cell: Cell | null) => void) | undefined): Finger {
  const aiming = useRef(false);
  const box = boxOf(size);

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell | null {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = box.width / width;
    return cellNear(size, {
      x: box.x + (clientX - left) * scale,
      y: box.y + (clientY - top) * scale,
    });
  }

  return {
    handlers: {
      onPointerDown(event) {
        const cellWidth = (event.currentTarget.clientWidth * UNIT) / box.width;
        aiming.current = event.pointerType !== "mouse" && cellWidth < FINGER_WIDTH;
        if (aiming.current) onAim?.(cellUnder(event));
      },
      onPointerMove(event) {
        const dragging = aiming.current && event.buttons > 0;
        const cell = dragging && cellUnder(event);
        if (cell) onAim?.(cell);
      },
    },
    onlyAimed: (click) => aiming.current && click.detail > 0,
  };
}
