/** Formats a time as m:ss. It rounds up, so that 0:00 means that the time has really run out. */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Such as "2 min" or "45 s". The units are the same in every language. */
export function shortDuration(seconds: number): string {
  return seconds >= 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** A game clock with its increment, such as "5 min + 3 s". */
export function totalTime(clock: { seconds: number; incrementSeconds: number }): string {
  const total = shortDuration(clock.seconds);
  return clock.incrementSeconds > 0 ? `${total} + ${shortDuration(clock.incrementSeconds)}` : total;
}
