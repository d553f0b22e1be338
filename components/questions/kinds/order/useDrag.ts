import { useState, type PointerEvent } from "react";

/** A press that moves less than this many pixels is a tap. */
const SLOP = 6;

/** Where a row rests, in pixels from the top of its list. */
type Box = { readonly top: number; readonly height: number };

type Drag = {
  readonly from: number;
  readonly boxes: readonly Box[];
  /** Where the press began, from the top of the list, so that scrolling does not upset it. */
  readonly start: number;
  /** How far the row has been pulled. Null until the press has become a drag. */
  readonly by: number | null;
};

type Dragging = {
  /** The row in the hand, and the place that it would take. */
  readonly held: { readonly from: number; readonly to: number } | null;
  /** How many pixels a row is drawn from where it rests. */
  shiftOf(place: number): number;
  /** Put these on the list. Its children are the rows, and it must be their offset parent. */
  readonly listProps: Record<
    "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
    (event: PointerEvent<HTMLElement>) => void
  >;
};

/** Drags the rows of a list by mouse or finger. They are only drawn elsewhere until one is dropped. */
export function useDrag(onDrop: ((from: number, to: number) => void) | null): Dragging {
  const [pressed, setDrag] = useState<Drag | null>(null);
  const drag = onDrop && pressed;
  const held =
    drag && drag.by !== null
      ? { from: drag.from, to: placeFor(drag.boxes, drag.from, drag.by) }
      : null;
  const depthOf = (event: PointerEvent): number =>
    event.clientY - event.currentTarget.getBoundingClientRect().top;

  /** How far the pointer has pulled its row, within the list. Null while the press is still a tap. */
  function pullOf(event: PointerEvent<HTMLElement>): number | null {
    const own = drag?.boxes[drag.from];
    if (!drag || !own || !event.isPrimary) return null;
    const pulled = depthOf(event) - drag.start;
    if (drag.by === null && Math.abs(pulled) < SLOP) return null;
    const lowest = event.currentTarget.offsetHeight - own.top - own.height;
    return Math.min(Math.max(pulled, -own.top), lowest);
  }

  function shiftOf(place: number): number {
    if (!drag || !held) return 0;
    const { from, to } = held;
    if (place === from) return drag.by ?? 0;
    const [first, second] = drag.boxes;
    const gap = first && second ? second.top - first.top - first.height : 0;
    const room = (drag.boxes[from]?.height ?? 0) + gap;
    if (place > from && place <= to) return -room;
    return place < from && place >= to ? room : 0;
  }

  return {
    held,
    shiftOf,
    listProps: {
      onPointerDown(event) {
        const { currentTarget: list, target } = event;
        if (!event.isPrimary || event.button !== 0 || !(target instanceof Node)) return;
        const rows = [...list.querySelectorAll<HTMLElement>(":scope > *")];
        const from = rows.findIndex((row) => row.contains(target));
        const boxes = rows.map((row) => ({ top: row.offsetTop, height: row.offsetHeight }));
        setDrag(from < 0 ? null : { from, boxes, start: depthOf(event), by: null });
      },
      onPointerMove(event) {
        const by = event.buttons === 0 ? null : pullOf(event);
        if (!drag || by === null) return;
        const list = event.currentTarget;
        // The click that ends a drag now goes to the list, so no row takes it for a tap.
        list.setPointerCapture(event.pointerId);
        setDrag({ ...drag, by });
        list.children[drag.from]?.scrollIntoView({ block: "nearest" });
      },
      onPointerUp(event) {
        // A quick flick can end before its last move is drawn, so `held` may be behind.
        const by = pullOf(event);
        if (drag && by !== null) onDrop?.(drag.from, placeFor(drag.boxes, drag.from, by));
        if (event.isPrimary) setDrag(null);
      },
      onPointerCancel: () => setDrag(null),
    },
  };
}

/** A row that is pulled `by` pixels passes another once its leading edge is past that one's middle. */
export function placeFor(boxes: readonly Box[], from: number, by: number): number {
  const { top = 0, height = 0 } = boxes[from] ?? {};
  const middles = boxes.map((box) => box.top + box.height / 2);
  const passedBelow = middles.slice(from + 1).filter((middle) => middle < top + height + by);
  const passedAbove = middles.slice(0, from).filter((middle) => middle > top + by);
  return from + passedBelow.length - passedAbove.length;
}
