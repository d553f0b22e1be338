import { useEffect, useState } from "react";
import type { RoomView } from "@/lib/rooms/view";
import { replaceSoon } from "./replaceSoon";

const SPEEDS = [1, 2, 4, 0.5];
/** Above this speed steps are not animated, as one step's sound would run into the next. */
const FASTEST_ANIMATED = 2;

export type Playback = {
  readonly at: number;
  readonly last: number;
  /**
   * The number of jumps so far. As the screen's `key`, it remounts the screen, which then animates
   * nothing.
   */
  readonly jumps: number;
  readonly playing: boolean;
  readonly speed: number;
  seek(step: number): void;
  /** Moves to a step without counting a jump. */
  goTo(step: number): void;
  /** Goes one step on, with its animation and its sound. */
  forward(): void;
  toggle(): void;
  nextSpeed(): void;
};

export function usePlayback(
  steps: readonly RoomView[],
  pauseMs: (step: RoomView) => number,
): Playback {
  const last = steps.length - 1;
  const [{ at, jumps, running }, setPlace] = useState(() => ({
    at: Math.min(stepInAddress(), last),
    jumps: 0,
    running: false,
  }));
  const [speed, setSpeed] = useState(1);
  const playing = running && at < last;
  const step = steps[at];

  useEffect(() => {
    if (!playing || !step) return undefined;
    const next = { at: at + 1, jumps: jumps + Number(speed > FASTEST_ANIMATED), running: true };
    const timer = setTimeout(() => setPlace(next), pauseMs(step) / speed);
    return () => clearTimeout(timer);
  }, [playing, at, jumps, step, speed, pauseMs]);

  useEffect(() => (stepInAddress() === at ? undefined : replaceSoon(addressAt(at))), [at]);

  const within = (wanted: number): number => Math.max(0, Math.min(wanted, last));
  const goTo = (wanted: number): void => setPlace({ at: within(wanted), jumps, running: false });

  function seek(wanted: number): void {
    const to = within(wanted);
    setPlace({ at: to, jumps: jumps + Number(to !== at), running: false });
  }

  return {
    ...{ at, last, jumps, playing, speed, seek, goTo },
    forward: () => goTo(at + 1),
    toggle: () =>
      setPlace(
        at === last ? { at: 0, jumps: jumps + 1, running: true } : { at, jumps, running: !running },
      ),
    nextSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };
}

function stepInAddress(): number {
  return Math.max(0, parseInt(new URLSearchParams(location.search).get("step") ?? "") || 0);
}

export function addressAt(step: number): string {
  return location.origin + location.pathname + (step > 0 ? `?step=${step}` : "");
}
