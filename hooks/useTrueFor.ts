import { useEffect, useState } from "react";

/**
 * True once `on` has been true for `ms`. If it is true at the first render there is no wait, unless
 * `fromStart` is false.
 */
export function useTrueFor(on: boolean, ms: number, fromStart = on): boolean {
  const [elapsed, setElapsed] = useState(fromStart);
  useEffect(() => {
    if (!on) return undefined;
    const timer = setTimeout(() => setElapsed(true), ms);
    return () => clearTimeout(timer);
  }, [on, ms]);
  return on && elapsed;
}
