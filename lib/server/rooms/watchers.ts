import type { Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import type { Caller } from "../identity/tokens";
import { WAKE_UP, type LiveStore, type Unsubscribe } from "../storage/contract";
import type { Signal, Time } from "../time";
import type { CachedRoom } from "./cached-room";
import { Sleepers, SpectatorLine, type Sleeper } from "./sleepers";

/**
 * A watcher outlives its last request by this long, so that the next poll finds it still
 * subscribed.
 */
const LINGER_MS = 10_000;

/** A poll that is being held: the newest version that its client has, and that client if it is named. */
type Held = { since: number; client: string | null };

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
    entry?.watcher.handOver();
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

/** Knows when this instance's copy of one room is out of date, and wakes the room's held requests. */
export class Watcher {
  readonly pollsWithTab = new Set<Held>();
  readonly line: SpectatorLine;
  private readonly sleepers: Sleepers;
  /** The newest version that is said to exist, and the one that this instance has. */
  private announced = 0;
  private reached = 0;
  private heardAt: Instant = -Infinity;
  private trustedUntil: Instant = 0;
  private unsubscribe: Unsubscribe | null = null;
  private subscribeFrom: Instant = 0;
  private closed = false;

  constructor(
    private readonly code: string,
    private readonly live: Pick<LiveStore, "subscribe">,
    private readonly time: Time,
  ) {
    this.sleepers = new Sleepers(time);
    this.line = new SpectatorLine(time);
  }

  get wakeUps(): number {
    return this.sleepers.wakeUps;
  }

  /** The store has that version. Whom it is news to is known only once someone has read it. */
  announce(version: number): void {
    if (version === WAKE_UP) this.sleepers.wake();
    if (version <= this.announced) return;
    this.announced = version;
    this.sleepers.wake([]);
    this.sleepers.wakeReader();
  }

  /** This instance's copy is at that version. With `ids`, it is news to no others of a crowd. */
  tell(version: number, hasChanged: boolean, ids?: readonly PlayerId[]): void {
    if (hasChanged || version > this.announced) this.sleepers.wake(ids);
    this.announced = Math.max(this.announced, version);
    this.reached = version;
  }

  /**
   * A request is ending, and may be the one that was reading the store for a crowd. If that read
   * failed, or has to be repeated soon, another takes it over.
   */
  handOver(): void {
    const isDueSoon = this.trustedUntil <= this.time.now() + FAST_RECHECK_MS;
    if (isDueSoon || this.reached < this.announced) this.sleepers.wakeReader();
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
    // Finding events that were never announced means that the subscription has silently died, unless
    // it has just spoken. In a busy room, a read often overtakes the next announcement.
    const isSilent = wasTrusted && now - this.heardAt >= FAST_RECHECK_MS;
    if (isSilent && cached.version > Math.max(known, this.announced)) this.loseSubscription();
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
    const ms = Math.min(until, this.trustedUntil) - this.time.now();
    return this.sleepers.sleep(wakeUps, ms, signal, as);
  }

  close(): void {
    this.closed = true;
    this.line.close();
    this.loseSubscription();
  }

  private async subscribe(): Promise<void> {
    this.subscribeFrom = Infinity;
    const unsubscribe = await this.live.subscribe(this.code, {
      heard: (version) => {
        this.heardAt = this.time.now();
        this.announce(version);
      },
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
    this.sleepers.wake();
  }
}
