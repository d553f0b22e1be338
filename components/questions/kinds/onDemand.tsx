import { createElement, useEffect, type ComponentType, type ReactNode } from "react";
import { useLoaded } from "@/hooks/useLoaded";
import type * as controls from "./partyControls";

type Controls = typeof controls;

let loaded: Controls | null = null;

async function load(): Promise<Controls> {
  loaded = await import("./partyControls");
  return loaded;
}

/**
 * A component that only a pack's Party shows, so the other games do not load it. Once loaded it is
 * drawn at once. With `lazy`, each would first hold back its question while the clock runs.
 */
export function onDemand<Props extends object>(
  pick: (all: Controls) => ComponentType<Props>,
): (props: Props) => ReactNode {
  return function OnDemand(props: Props): ReactNode {
    const all = useLoaded(load) ?? loaded;
    if (!all) return <div className="animate-pulse rounded-2xl bg-ink/10" />;
    return createElement(pick(all), props);
  };
}

/** Loads them before their first question. If that fails, the question itself tries again. */
export function useControlsAhead(wanted: boolean): void {
  useEffect(() => {
    if (wanted) load().catch(() => null);
  }, [wanted]);
}
