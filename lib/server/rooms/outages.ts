import type { Instant } from "../../games/game";
import { mergeOutages, type Outage } from "../../rooms/outage";
import type { RoomStore, UptimeStore } from "../storage/contract";
import { isStorageFailure } from "../storage/failure";
import { MINUTE_MS, type Time } from "../time";

/** How often a server of one's own checks that it is running, and tells the store while a clock runs. */
export const HEARTBEAT_MS = 2000;
/** With no clock running, a late heartbeat costs nobody anything. */
const QUIET_BEAT_MS = MINUTE_MS;
/** A heartbeat this long after the last means that the process was suspended. */
const SUSPENDED_AFTER_MS = 2 * HEARTBEAT_MS;
/** A store that has failed counts as down until it next answers, but for no longer than this. */
const DOWN_AFTER_FAILURE_MS = 10_000;

/**
 * Finds and records the times in which the site could not take a move, so that rooms can give that
 * time back to their players. There are two kinds:
 *
 * - The store of the rooms failed. Any instance notes this, and records it once the store answers again.
 * - No server was running: it was restarting, or its laptop was asleep. A server of one's own finds
 *   this from the age of the last heartbeat. A serverless instance has no heartbeat, and cannot tell.
 */
export class Outages {
  /** As last read from the store, oldest first. */
  known: readonly Outage[] = [];
  private readAt = -Infinity;
  private syncing: Promise<void> | null = null;
  private unrecorded: Outage[] = [];
  /** Null until `start`, and for ever on a serverless host. */
  private heartbeatAt: Instant | null = null;
  /** When this process started or woke, until the time before that has been recorded. */
  private wokeAt: Instant | null = null;
  private beatAt = -Infinity;

  /** `onFailure` should see to it that `sync` is called soon. */
  constructor(
    private readonly store: UptimeStore,
    private readonly time: Time,
    private readonly onFailure: () => void,
  ) {}

  /** Called once, by a server that will then `heartbeat`. */
  start(): void {
    this.wokeAt = this.heartbeatAt = this.time.now();
  }

  /** The same store, but a failure to read or write a room counts as an outage. */
  watching(rooms: RoomStore): RoomStore {
    return {
      ...rooms,
      read: (...args) => this.watch(rooms.read(...args)),
      append: (...args) => this.watch(rooms.append(...args)),
      members: (...args) => this.watch(rooms.members(...args)),
      touch: (...args) => this.watch(rooms.touch(...args)),
    };
  }

  /** Whether this instance has met an outage that is not yet recorded, or `known` is older than that. */
  needsSync(maxAgeMs: number): boolean {
    this.noticeSuspension();
    const hasNews = this.wokeAt !== null || this.unrecorded.length > 0;
    return hasNews || this.time.now() - this.readAt > maxAgeMs;
  }

  /** Records what this instance has met, and reads again if `known` is older than that. */
  async sync(maxAgeMs = Infinity): Promise<void> {
    while (this.syncing) await this.syncing;
    if (!this.needsSync(maxAgeMs)) return;
    this.syncing = this.watch(this.recordAndRead()).finally(() => (this.syncing = null));
    await this.syncing;
  }

  async heartbeat(clockRuns: boolean): Promise<void> {
    this.noticeSuspension();
    const [last, now] = [this.heartbeatAt, this.time.now()];
    this.heartbeatAt = now;
    try {
      // Before the beat, which would hide how long ago the last one was.
      await this.sync();
      if (!clockRuns && now - this.beatAt < QUIET_BEAT_MS) return;
      await this.store.beat(now);
      this.beatAt = now;
    } catch (error) {
      if (!isStorageFailure(error)) throw error;
      this.noteFailure(last ?? now);
    }
  }

  private watch<Value>(call: Promise<Value>): Promise<Value> {
    const from = this.time.now();
    return call.catch((error: unknown) => {
      if (isStorageFailure(error)) this.noteFailure(from);
      throw error;
    });
  }

  private noteFailure(from: Instant): void {
    const until = this.time.now() + DOWN_AFTER_FAILURE_MS;
    this.unrecorded = mergeOutages([...this.unrecorded, { from, until }]);
    this.onFailure();
  }

  /** After a laptop wakes, a request may come before the late heartbeat, so both check for this. */
  private noticeSuspension(): void {
    const now = this.time.now();
    if (this.heartbeatAt !== null && now - this.heartbeatAt > SUSPENDED_AFTER_MS) this.start();
  }

  private async recordAndRead(): Promise<void> {
    const { store, wokeAt, unrecorded } = this;
    const now = this.time.now();
    const met = unrecorded.map(({ from, until }) => ({ from, until: Math.min(until, now) }));
    // Where another instance has been serving, its beat is recent and little or nothing is owed.
    if (wokeAt !== null) met.push({ from: (await store.lastBeat()) ?? 0, until: wokeAt });
    const owed = met.filter(({ from, until }) => from < until);
    for (const outage of owed) await store.addOutage(outage);
    // A replica may not show what has just been written.
    this.known = mergeOutages([...(await store.outages()), ...owed]);
    this.readAt = now;
    if (this.wokeAt === wokeAt) this.wokeAt = null;
    if (this.unrecorded === unrecorded) this.unrecorded = [];
  }
}
