import { useEffect, useState, type ReactNode } from "react";
import { countedUp } from "./countedUp";
import type { Drama } from "./useDrama";

/** A figure that rolls up to its value while the verdict is awaited. */
export function CountUp({
  text,
  drama: { told, suspenseMs },
}: {
  text: string;
  drama: Drama;
}): ReactNode {
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    if (told || suspenseMs === 0) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function roll() {
      const time = Math.min(1, (performance.now() - start) / suspenseMs);
      setProgress(1 - (1 - time) ** 2);
      if (time < 1) frame = requestAnimationFrame(roll);
    });
    return () => cancelAnimationFrame(frame);
  }, [told, suspenseMs]);
  return <span className="tabular-nums">{told ? text : countedUp(text, progress)}</span>;
}
