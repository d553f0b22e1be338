export const NOON = Date.UTC(2030, 0, 1, 12);
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** A clock that moves only when told to. */
export class StillTime {
  private instant = NOON;
  private timers = new Set<{ at: number; callback: () => void }>();

  now() {
    return this.instant;
  }

  after(ms, callback) {
    const timer = { at: this.instant + ms, callback };
    this.timers.add(timer);
    if (ms <= 0) setImmediate(() => this.pass(0));
    return () => void this.timers.delete(timer);
  }

  pass(ms) {
    this.instant += ms;
    for (const timer of [...this.timers]) {
      if (timer.at <= this.instant && this.timers.delete(timer)) timer.callback();
    }
  }

  /** How long each running timer has left, soonest first. */
  get waits() {
    return [...this.timers].map(({ at }) => at - this.instant).sort((a, b) => a - b);
  }
}
