import { eq, gte } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import { isStorageFailure } from "../storage/failure";
import type { Database, Drizzle } from "../storage/sql/database";
import { mergedGuests } from "../storage/sql/schema";
import { MINUTE_MS, type Time } from "../time";

/** How long another instance may go on accepting a guest who has become an account. */
const REFRESH_MS = 5000;
/** Each read of the recent merges overlaps the last, for slow commits and clocks that differ. */
const OVERLAP_MS = MINUTE_MS;

const { guestId, mergedAt } = mergedGuests;

/**
 * Knows which guests have become accounts, and so whose tokens no longer work. It looks a guest up
 * once. After that, one query every few seconds lists the recent merges, however many guests play.
 */
export class MergedGuests {
  private readonly known = new LRUCache<PlayerId, boolean>({ max: 100_000 });
  /** Every merge before this is either in `known`, or of a guest who has yet to be looked up. */
  private completeUntil: Instant;
  private refreshedAt: Instant;
  private refreshing: Promise<void> | null = null;
  private isDown = false;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {
    this.completeUntil = this.refreshedAt = time.now();
  }

  /** What `has` would answer, or undefined if it would first ask the database. */
  hasByMemory(id: PlayerId): boolean | undefined {
    const isFresh = !this.refreshing && this.time.now() - this.refreshedAt < REFRESH_MS;
    return isFresh ? this.known.get(id) : undefined;
  }

  /** While the database is down it answers from memory and waits for nothing, so guests play on. */
  async has(id: PlayerId): Promise<boolean> {
    if (this.time.now() - this.refreshedAt >= REFRESH_MS) this.refreshing ??= this.readRecent();
    if (!this.isDown) await this.refreshing;
    if (!this.isDown && !this.known.has(id)) await this.lookUp(id);
    return this.known.get(id) ?? false;
  }

  /** Records a merge that this instance has just made. */
  markMerged(id: PlayerId): void {
    this.known.set(id, true);
  }

  /** Records a guest that this instance has just created, to save looking them up. */
  markNew(id: PlayerId): void {
    this.known.set(id, false);
  }

  private async lookUp(id: PlayerId): Promise<void> {
    const count = await this.read((db) => db.$count(mergedGuests, eq(guestId, id)));
    // A merge that was marked during the query is newer than the query's answer.
    if (count !== null && !this.known.get(id)) this.known.set(id, count > 0);
  }

  private async readRecent(): Promise<void> {
    const now = (this.refreshedAt = this.time.now());
    const isRecent = gte(mergedAt, this.completeUntil - OVERLAP_MS);
    const rows = await this.read((db) =>
      db.select({ guestId }).from(mergedGuests).where(isRecent),
    ).finally(() => (this.refreshing = null));
    if (!rows) return;
    for (const row of rows) this.markMerged(row.guestId);
    this.completeUntil = now;
  }

  /** Runs a query, and returns null if the database is down. */
  private async read<Value>(run: (db: Drizzle) => PromiseLike<Value>): Promise<Value | null> {
    try {
      const value = await this.database.query(run);
      this.isDown = false;
      return value;
    } catch (error) {
      if (!isStorageFailure(error)) throw error;
      this.isDown = true;
      return null;
    }
  }
}
