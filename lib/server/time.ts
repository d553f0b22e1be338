import { setMaxListeners } from "node:events";
import type { Instant } from "../games/game";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;

/** The server's only source of time, so that tests can pass their own. */
export interface Time {
  now(): Instant;
  /** Sets a timer, and returns the function that cancels it. */
  after(ms: number, callback: () => void): () => void;
}

export const systemTime: Time = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms).unref();
    return () => clearTimeout(timer);
  },
};

/** The part of an `AbortSignal` that the server uses. A real one is too slow to make for each request. */
export interface Signal {
  readonly aborted: boolean;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

export function pause(time: Time, ms: number): Promise<void> {
  return new Promise((resolve) => time.after(ms, resolve));
}

/** Waits for the first of the promises that `begin` starts, and aborts the others by their signal. */
export async function firstOf(
  outer: Signal,
  begin: (signal: Signal) => Promise<unknown>[],
): Promise<void> {
  const race = new AbortController();
  const end = (): void => race.abort();
  setMaxListeners(0, race.signal);
  outer.addEventListener("abort", end);
  if (outer.aborted) end();
  try {
    await Promise.race(begin(race.signal));
  } finally {
    outer.removeEventListener("abort", end);
    end();
  }
}
