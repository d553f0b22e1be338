/** As a clock shows it. It rounds up, so that 0:00 means the time has really run out. */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** `min` and `s` are unit symbols, the same in every language. */
export function shortDuration(seconds: number): string {
  return seconds >= 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function totalTime(clock: { seconds: number; incrementSeconds: number }): string {
  const total = shortDuration(clock.seconds);
  return clock.incrementSeconds > 0 ? `${total} + ${shortDuration(clock.incrementSeconds)}` : total;
}
