import { useSyncExternalStore } from "react";
import { dayOf, type Day } from "@/lib/games/day";

function tick(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** Today, by this device's clock. It is null on the server, whose HTML may be cached offline for days. */
export function useToday(): Day | null {
  return useSyncExternalStore(
    tick,
    () => dayOf(Date.now()),
    () => null,
  );
}
