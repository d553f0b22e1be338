import { useEffect, useState } from "react";

/** True once `on` has held for that long. What was on from the start needs no wait. */
export function useTrueFor(on: boolean, ms: number, fromStart = on): boolean {
  const [settled, setSettled] = useState(fromStart);
  useEffect(() => {
    if (!on) return undefined;
    const timer = setTimeout(() => setSettled(true), ms);
    return () => clearTimeout(timer);
  }, [on, ms]);
  return on && settled;
}
