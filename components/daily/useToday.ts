import { useSyncExternalStore } from "react";
import { dayOf, type Day } from "@/lib/games/day";

function tick(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** By this device's clock. Null on the server, whose page may be kept offline for days. */
export function useToday(): Day | null {
  return useSyncExternalStore(
    tick,
    () => dayOf(Date.now()),
    () => null,
  );
}
