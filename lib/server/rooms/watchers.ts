import type { Instant, Seat } from "../../games/game";
import type { Caller } from "../identity/tokens";
import { WAKE_UP, type LiveStore, type Unsubscribe } from "../storage/contract";
import type { Signal, Time } from "../time";
import type { CachedRoom } from "./cached-room";

/**
 * A watcher outlives its last request by this long, so that the next poll finds it still
 * subscribed.
 */
const LINGER_MS = 10_000;

/** A poll that is being held: the newest version that its client has, and that client if it is named. */
type Held = { since: number; client: string | null };

/** Whose request sleeps: a player's or a spectator's in a small room, or that of one of a crowd. */
export type Sleeper = "player" | "spectator" | { seat: Seat | null };

/** A `tab` names a client only among the caller's own, so nobody can keep news from another's poll. */
export function clientOf(caller: Caller | null, tab: string | undefined): string | null {
  return caller && tab ? `${caller.id} ${tab}` : null;
}

const LONG_WAIT_MS = 20_000;
const TICK_MS = 200;

/**
 * A long wait ends on the last tick before its time. Idle polls are then answered a few together, which
 * takes much less CPU than waking the process for each one.
 */
export function endOfWait(now: Instant, waitMs: number): Instant {
  const end = now + waitMs;
  return waitMs < LONG_WAIT_MS ? end : end - (end % TICK_MS);
}

type Entry = { watcher: Watcher; users: number; cancelClosing?: () => void };

/** One watcher for each room that has held requests on this instance. */
export class Watchers {
  /** The server is stopping, and holds no more requests. */
  isClosing = false;
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly live: LiveStore,
    private readonly time: Time,
  ) {}

  /** Gives the room's watcher, which stays open until each `enter` has had its `leave`. */
  enter(code: string, held?: Held): Watcher {
    let entry = this.entries.get(code);
    if (!entry) {
      entry = { watcher: new Watcher(code, this.live, this.time), users: 0 };
      this.entries.set(code, entry);
    }
    if (entry.users++ === 0) entry.cancelClosing?.();
    if (held?.client) entry.watcher.pollsWithTab.add(held);
    return entry.watcher;
  }

  leave(code: string, held?: Held): void {
    const entry = this.entries.get(code);
    if (held) entry?.watcher.pollsWithTab.delete(held);
    if (!entry || --entry.users > 0) return;
    entry.cancelClosing = this.time.after(LINGER_MS, () => {
      this.entries.delete(code);
      entry.watcher.close();
    });
  }

  using<Value>(code: string, hold: (watcher: Watcher) => Promise<Value>): Promise<Value> {
    return hold(this.enter(code)).finally(() => this.leave(code));
  }

  of(code: string): Watcher | undefined {
    return this.entries.get(code)?.watcher;
  }

  announce(code: string, version: number): void {
    this.of(code)?.announce(version);
  }

  closeAll(): void {
    this.isClosing = true;
    for (const { watcher } of this.entries.values()) watcher.close();
  }
}

/** A notification can be lost, so the store is read this often even with a subscription. */
export const SLOW_RECHECK_MS = 25_000;
/** How often the store is read where there is no subscription. */
export const FAST_RECHECK_MS = 1000;
const RESUBSCRIBE_AFTER_MS = 10_000;
/** A room's spectators are answered at this pace, so that a large crowd does not slow its players. */
export const SPECTATORS = { atOnce: 8, everyMs: 8 };

/**
 * Wakes this instance's held requests for one room, and knows when the cached room is out of date.
 */
export class Watcher {
  /** Counts wake-ups, so that one which comes between reading the room and sleeping is not missed. */
  wakeUps = 0;
  readonly pollsWithTab = new Set<Held>();
  private readonly sleepers = new Set<() => void>();
  /** Those in a crowd, by seat, who wake only for their own news. Null stands for its spectators. */
  private readonly sleepingCrowd = new Map<Seat | null, Set<() => void>>();
  private readonly sleepingSpectators = new Set<() => void>();
  /** The spectators who have news, and wait for their turn to be told. */
  private readonly line = new Set<() => void>();
  private isLineMoving = false;
  private announced = 0;
  private trustedUntil: Instant = 0;
  private unsubscribe: Unsubscribe | null = null;
  private subscribeFrom: Instant = 0;
  private closed = false;

  constructor(
    private readonly code: string,
    private readonly live: Pick<LiveStore, "subscribe">,
    private readonly time: Time,
  ) {}

  announce(version: number): void {
    if (version === WAKE_UP) this.wake();
    if (version <= this.announced) return;
    this.announced = version;
    // One of a crowd reads the store for all, and `tell` then wakes those whom the news is for.
    const [first] = this.sleepingCrowd.keys();
    this.wake(first === undefined ? [] : [first]);
  }

  /** This instance's copy of the room is at that version. `seats` are those whom it is news to, or null for all. */
  tell(version: number, seats: readonly Seat[] | null, hasChanged: boolean): void {
    const isAnnounced = version <= this.announced;
    if (!isAnnounced) this.announced = version;
    if (!isAnnounced) this.wake(seats);
    else if (hasChanged) this.wakeCrowd(seats);
  }

  /** These clients get that version in the replies to their own requests, so their polls stay held. */
  markTold(clients: ReadonlySet<string | null>, version: number): void {
    for (const held of this.pollsWithTab) {
      if (clients.has(held.client)) held.since = Math.max(held.since, version);
    }
  }

  /** Whether the cached room cannot have missed an event, so that the store need not be read. */
  vouchesFor({ version }: CachedRoom): boolean {
    return version > 0 && version >= this.announced && this.time.now() < this.trustedUntil;
  }

  /** Brings the cached room up to date from the store. */
  async freshen(cached: CachedRoom): Promise<void> {
    const { announced, unsubscribe: subscription } = this;
    const known = cached.version;
    const now = this.time.now();
    const wasTrusted = subscription !== null && known > 0 && this.trustedUntil > 0;
    await cached.refresh();
    // Finding events that were never announced means that the subscription has silently died.
    if (wasTrusted && cached.version > Math.max(known, this.announced)) this.loseSubscription();
    if (subscription !== this.unsubscribe) return;

    // The read may not reach the announced version, if a replica lags or that write lost its race.
    const isCurrent = subscription !== null && cached.version >= announced;
    this.trustedUntil = endOfWait(now, isCurrent ? SLOW_RECHECK_MS : FAST_RECHECK_MS);
    if (this.announced === announced) this.announced = Math.min(announced, cached.version);
  }

  /**
   * For a bot's inbox, which has no version and so is read every time. `read` returns whether it
   * found something that was not announced.
   */
  async reread(read: () => Promise<boolean>): Promise<void> {
    const [subscription, now] = [this.unsubscribe, this.time.now()];
    if ((await read()) && subscription) this.loseSubscription();
    if (subscription !== this.unsubscribe) return;
    this.trustedUntil = now + (subscription ? SLOW_RECHECK_MS : FAST_RECHECK_MS);
  }

  /** Resolves at the next wake-up after `wakeUps`, at `until`, or when a re-check is due. */
  sleep(wakeUps: number, until: Instant, signal: Signal, as: Sleeper = "player"): Promise<void> {
    if (!this.unsubscribe && this.time.now() >= this.subscribeFrom) void this.subscribe();
    return new Promise((resolve) => {
      if (wakeUps !== this.wakeUps || signal.aborted) return resolve();
      const sleepers = this.sleepersLike(as);
      const wake = (): void => {
        cancel();
        signal.removeEventListener("abort", wake);
        sleepers.delete(wake);
        if (typeof as === "object" && sleepers.size === 0) this.sleepingCrowd.delete(as.seat);
        resolve();
      };
      const cancel = this.time.after(Math.min(until, this.trustedUntil) - this.time.now(), wake);
      signal.addEventListener("abort", wake);
      sleepers.add(wake);
    });
  }

  /** Resolves when one more spectator may be answered. One who hangs up leaves the line at once. */
  spectatorsTurn(signal: Signal): Promise<void> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve();
      const leave = (): void => {
        signal.removeEventListener("abort", leave);
        this.line.delete(leave);
        resolve();
      };
      signal.addEventListener("abort", leave);
      this.line.add(leave);
      if (this.isLineMoving) return;
      this.isLineMoving = true;
      this.time.after(0, () => this.moveLine());
    });
  }

  close(): void {
    this.closed = true;
    this.loseSubscription();
  }

  private async subscribe(): Promise<void> {
    this.subscribeFrom = Infinity;
    const unsubscribe = await this.live.subscribe(this.code, {
      heard: (version) => this.announce(version),
      lost: () => this.loseSubscription(),
    });
    this.subscribeFrom = this.time.now() + RESUBSCRIBE_AFTER_MS;
    if (this.closed) unsubscribe?.();
    else if (unsubscribe) this.changeSubscription(unsubscribe);
  }

  private loseSubscription(): void {
    this.unsubscribe?.();
    this.changeSubscription(null);
  }

  /**
   * An event written while the subscription changed may have been missed, so the store is read
   * next.
   */
  private changeSubscription(unsubscribe: Unsubscribe | null): void {
    this.unsubscribe = unsubscribe;
    this.trustedUntil = 0;
    this.wake();
  }

  private moveLine(): void {
    for (const leave of [...this.line].slice(0, this.closed ? Infinity : SPECTATORS.atOnce))
      leave();
    this.isLineMoving = this.line.size > 0;
    if (this.isLineMoving) this.time.after(SPECTATORS.everyMs, () => this.moveLine());
  }

  private sleepersLike(as: Sleeper): Set<() => void> {
    if (typeof as === "string") return as === "player" ? this.sleepers : this.sleepingSpectators;
    const sleepers = this.sleepingCrowd.get(as.seat) ?? new Set();
    this.sleepingCrowd.set(as.seat, sleepers);
    return sleepers;
  }

  private wakeCrowd(seats: readonly (Seat | null)[] | null): void {
    this.wakeUps++;
    for (const seat of seats ?? [...this.sleepingCrowd.keys()]) {
      for (const wake of [...(this.sleepingCrowd.get(seat) ?? [])]) wake();
    }
  }

  /** Wakes everyone, but of a crowd only those seats, if any are given. */
  private wake(seats: readonly (Seat | null)[] | null = null): void {
    this.wakeCrowd(seats);
    for (const wake of [...this.sleepers]) wake();
    if (this.sleepingSpectators.size === 0) return;
    // Spectators wake a moment later, after the players' replies have left.
    const spectators = [...this.sleepingSpectators];
    this.sleepingSpectators.clear();
    this.time.after(0, () => spectators.forEach((wake) => wake()));
  }
}
