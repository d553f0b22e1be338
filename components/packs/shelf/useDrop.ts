import { useEffect, useEffectEvent, useState } from "react";

/** Takes files that are dropped anywhere on the page. True while some are held over it. */
export function useDrop(onDrop: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    // Every element that the pointer crosses is entered before the last one is left.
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
  }, []);

  return held;
}
