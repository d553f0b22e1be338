import { useEffect, useEffectEvent, useState } from "react";

/**
 * Takes files that are dropped anywhere on the page. It returns true while some are dragged over
 * it.
 */
export function useDrop(onDrop: (files: File[]) => void, isActive: boolean): boolean {
  const [held, setHeld] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    if (!isActive) return undefined;
    const listening = new AbortController();
    // `dragenter` on a child comes before `dragleave` on its parent, so the two are counted.
    let depth = 0;
    function on(type: `drag${"enter" | "over" | "leave"}` | "drop", next: () => number): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        depth = next();
        setHeld(depth > 0);
        if (type === "drop") take([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    on("dragenter", () => depth + 1);
    on("dragover", () => Math.max(1, depth));
    on("dragleave", () => Math.max(0, depth - 1));
    on("drop", () => 0);
    return () => listening.abort();
  }, [isActive]);

  return held;
}
