import { useEffect, useState, type ReactNode } from "react";
import type { RevealProgress } from "./kinds/contract";

/** A figure that rolls up to its value while the verdict is awaited. */
export function CountUp({
  text,
  progress: { told, suspenseMs },
}: {
  text: string;
  progress: RevealProgress;
}): ReactNode {
  const [share, setShare] = useState(0);
  useEffect(() => {
    if (told || suspenseMs === 0) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function roll() {
      const time = Math.min(1, (performance.now() - start) / suspenseMs);
      setShare(1 - (1 - time) ** 2);
      if (time < 1) frame = requestAnimationFrame(roll);
    });
    return () => cancelAnimationFrame(frame);
  }, [told, suspenseMs]);
  return <span className="tabular-nums">{told ? text : countedUp(text, share)}</span>;
}

/** A figure's text, with its first number that far (0 to 1) on its way up from zero. */
export function countedUp(text: string, progress: number): string {
  if (progress >= 1) return text;
  return text.replace(/\d+(?:[.,]\d+)*/, (number) => {
    const digits = number.replace(/\D/g, "");
    const reached = [
      ...BigInt(Math.floor(Number(digits) * progress))
        .toString()
        .padStart(digits.length, "0"),
    ];
    // Its leading zeros stay, as on a meter, so that the text keeps its width.
    return number.replace(/\d/g, () => reached.shift() ?? "0");
  });
}
