import type { Instant } from "../../games/game";
import { WAKE_UP, type LiveStore, type Unsubscribe } from "../storage/contract";
import type { Time } from "../time";
import type { CachedRoom } from "./cached-room";

/**
 * A watcher outlives its last request by this long, so that the next poll finds it still
 * subscribed.
 */
const LINGER_MS = 10_000;

type Entry = { watcher: Watcher; users: number; cancelClosing?: () => void };

/** One watcher for each room that has held requests on this instance. */
export class Watchers {
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly live: LiveStore,
    private readonly time: Time,
  ) {}

  async using<Value>(code: string, hold: (watcher: Watcher) => Promise<Value>): Promise<Value> {
    const entry = this.entries.get(code) ?? {
      watcher: new Watcher(code, this.live, this.time),
      users: 0,
    };
    this.entries.set(code, entry);
    entry.cancelClosing?.();
    entry.users++;
    try {
      return await hold(entry.watcher);
    } finally {
      if (--entry.users === 0) {
        entry.cancelClosing = this.time.after(LINGER_MS, () => {
          this.entries.delete(code);
          entry.watcher.close();
        });
      }
    }
  }

  announce(code: string, version: number): void {
    this.entries.get(code)?.watcher.announce(version);
  }

  closeAll(): void {
    for (const { watcher } of this.entries.values()) watcher.close();
  }
}

/** A notification can be lost, so the store is read this often even with a subscription. */
export const SLOW_RECHECK_MS = 20_000;
/** How often the store is read where there is no subscription. */
export const FAST_RECHECK_MS = 1000;
const RESUBSCRIBE_AFTER_MS = 10_000;

/**
 * Wakes this instance's held requests for one room, and knows when the cached room is out of date.
 */
class Watcher {
  /** Counts wake-ups, so that one which comes between reading the room and sleeping is not missed. */
  wakeUps = 0;
  private readonly sleepers = new Set<() => void>();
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
    this.wake();
  }

  /** Brings the cached room up to date. It skips the store if no event can have been missed. */
  async freshen(cached: CachedRoom): Promise<void> {
    const { announced, unsubscribe: subscription } = this;
    const known = cached.version;
    const now = this.time.now();
    if (known > 0 && known >= announced && now < this.trustedUntil) return;

    const wasTrusted = subscription !== null && known > 0 && this.trustedUntil > 0;
    await cached.refresh();
    // Finding events that were never announced means that the subscription has silently died.
    if (wasTrusted && cached.version > Math.max(known, this.announced)) this.loseSubscription();
    if (subscription !== this.unsubscribe) return;

    // The read may not reach the announced version, if a replica lags or that write lost its race.
    const isCurrent = subscription !== null && cached.version >= announced;
    this.trustedUntil = now + (isCurrent ? SLOW_RECHECK_MS : FAST_RECHECK_MS);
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
  async sleep(wakeUps: number, until: Instant, signal: AbortSignal): Promise<void> {
    void this.subscribe();
    if (wakeUps !== this.wakeUps || signal.aborted) return;
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        cancel();
        signal.removeEventListener("abort", wake);
        this.sleepers.delete(wake);
        resolve();
      };
      const cancel = this.time.after(Math.min(until, this.trustedUntil) - this.time.now(), wake);
      signal.addEventListener("abort", wake);
      this.sleepers.add(wake);
    });
  }

  close(): void {
    this.closed = true;
    this.loseSubscription();
  }

  private async subscribe(): Promise<void> {
    if (this.unsubscribe || this.time.now() < this.subscribeFrom) return;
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

  private wake(): void {
    this.wakeUps++;
    for (const wake of [...this.sleepers]) wake();
  }
}
