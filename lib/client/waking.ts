/** Calls back whenever the tab comes into sight or the network returns, until it is aborted. */
export function onWaking(wake: () => void, signal: AbortSignal): void {
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  addEventListener("online", wake, { signal });
}
