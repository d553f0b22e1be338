import { useSyncExternalStore } from "react";
import type { Instant } from "@/lib/games/game";

const TICK_MS = 100;

function tick(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

/** Milliseconds until the deadline, rounded up to whole seconds so that it renders once a second. */
export function useTimeLeft(deadline: Instant, now: () => Instant): number {
  return useSyncExternalStore(tick, () => Math.max(0, Math.ceil((deadline - now()) / 1000)) * 1000);
}
