// The held requests of one room on this instance: who sleeps, and in what order they are answered.
import type { PlayerId } from "../../rooms/events";
import type { Signal, Time } from "../time";

/**
 * Whose request sleeps. In a small room it is a player's or a spectator's, and wakes for every event.
 * One of a crowd wakes only for news that is for everyone, or for that id.
 */
export type Sleeper = "player" | "spectator" | { id: PlayerId | null };

type Wake = () => void;

export class Sleepers {
  /** Counts wake-ups, so that one which comes between reading the room and sleeping is not missed. */
  wakeUps = 0;
  private readonly players = new Set<Wake>();
  private readonly spectators = new Set<Wake>();
  private readonly crowd = new Map<PlayerId | null, Set<Wake>>();

  constructor(private readonly time: Time) {}

  /** Resolves at the next wake-up after `wakeUps`, or after that long. */
  sleep(wakeUps: number, ms: number, signal: Signal, as: Sleeper): Promise<void> {
    return new Promise((resolve) => {
      if (wakeUps !== this.wakeUps || signal.aborted) return resolve();
      const alike = this.sleepersLike(as);
      const wake = (): void => {
        cancel();
        signal.removeEventListener("abort", wake);
        alike.delete(wake);
        if (typeof as === "object" && alike.size === 0) this.crowd.delete(as.id);
        resolve();
      };
      const cancel = this.time.after(ms, wake);
      signal.addEventListener("abort", wake);
      alike.add(wake);
    });
  }

  /** Wakes everyone, but of a crowd only those ids, if a list is given. */
  wake(ids?: readonly PlayerId[]): void {
    this.wakeUps++;
    for (const wake of [...this.players]) wake();
    for (const id of ids ?? [...this.crowd.keys()]) {
      for (const wake of [...(this.crowd.get(id) ?? [])]) wake();
    }
    if (this.spectators.size === 0) return;
    // Spectators wake a moment later, after the players' replies have left.
    const spectators = [...this.spectators];
    this.spectators.clear();
    this.time.after(0, () => spectators.forEach((wake) => wake()));
  }

  /** Wakes any one of a crowd, to read the store for all of them. */
  wakeReader(): void {
    const [alike] = this.crowd.values();
    const [wake] = alike ?? [];
    wake?.();
  }

  private sleepersLike(as: Sleeper): Set<Wake> {
    if (typeof as === "string") return as === "player" ? this.players : this.spectators;
    const alike = this.crowd.get(as.id) ?? new Set();
    this.crowd.set(as.id, alike);
    return alike;
  }
}

/** A room's spectators are answered at this pace, so that many of them do not slow its players. */
export const SPECTATORS = { atOnce: 8, everyMs: 8 };

/** The spectators who have news, and wait for their turn to be told. */
export class SpectatorLine {
  private readonly waiting = new Set<Wake>();
  private isMoving = false;
  private atOnce = SPECTATORS.atOnce;

  constructor(private readonly time: Time) {}

  /** Resolves when one more spectator may be answered. One who hangs up leaves the line at once. */
  turn(signal: Signal): Promise<void> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve();
      const leave = (): void => {
        signal.removeEventListener("abort", leave);
        this.waiting.delete(leave);
        resolve();
      };
      signal.addEventListener("abort", leave);
      this.waiting.add(leave);
      if (this.isMoving) return;
      this.isMoving = true;
      this.time.after(0, () => this.move());
    });
  }

  /** From now on, everyone who waits is answered together. */
  close(): void {
    this.atOnce = Infinity;
  }

  private move(): void {
    for (const leave of [...this.waiting].slice(0, this.atOnce)) leave();
    this.isMoving = this.waiting.size > 0;
    if (this.isMoving) this.time.after(SPECTATORS.everyMs, () => this.move());
  }
}
