import { useEffect, useState } from "react";
import type { RoomView } from "@/lib/rooms/view";
import { replaceSoon } from "./replaceSoon";

const SPEEDS = [1, 2, 4, 0.5];
/** Any faster, and one step's sound would run into the next. */
const FASTEST_STAGED = 2;

export type Playback = {
  readonly at: number;
  readonly last: number;
  /** Counts the jumps. A screen that is mounted anew on each finds no news, so it plays nothing. */
  readonly cuts: number;
  readonly playing: boolean;
  readonly speed: number;
  seek(step: number): void;
  /** With no cut. */
  goTo(step: number): void;
  /** One step, with its motion and its sound. */
  forward(): void;
  toggle(): void;
  nextSpeed(): void;
};

export function usePlayback(
  steps: readonly RoomView[],
  pauseMs: (step: RoomView) => number,
): Playback {
  const last = steps.length - 1;
  const [{ at, cuts, running }, setPlace] = useState(() => ({
    at: Math.min(stepInAddress(), last),
    cuts: 0,
    running: false,
  }));
  const [speed, setSpeed] = useState(1);
  const playing = running && at < last;
  const step = steps[at];

  useEffect(() => {
    if (!playing || !step) return undefined;
    const next = { at: at + 1, cuts: cuts + Number(speed > FASTEST_STAGED), running: true };
    const timer = setTimeout(() => setPlace(next), pauseMs(step) / speed);
    return () => clearTimeout(timer);
  }, [playing, at, cuts, step, speed, pauseMs]);

  useEffect(() => (stepInAddress() === at ? undefined : replaceSoon(addressAt(at))), [at]);

  const within = (wanted: number): number => Math.max(0, Math.min(wanted, last));
  const goTo = (wanted: number): void => setPlace({ at: within(wanted), cuts, running: false });

  function seek(wanted: number): void {
    const to = within(wanted);
    setPlace({ at: to, cuts: cuts + Number(to !== at), running: false });
  }

  return {
    ...{ at, last, cuts, playing, speed, seek, goTo },
    forward: () => goTo(at + 1),
    toggle: () =>
      setPlace(
        at === last ? { at: 0, cuts: cuts + 1, running: true } : { at, cuts, running: !running },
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
