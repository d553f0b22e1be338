import type { Instant } from "../games/game";

/** The server's only source of time, so that tests can pass their own. */
export interface Time {
  now(): Instant;
  /** Returns a function that cancels it. */
  after(ms: number, callback: () => void): () => void;
}

export const systemTime: Time = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms).unref();
    return () => clearTimeout(timer);
  },
};
