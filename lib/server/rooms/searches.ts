import type { Logger } from "pino";
import type { Instant } from "../../games/game";
import { searchIn, type Found, type Search } from "../../rooms/search";
import { pause, type Time } from "../time";
import type { SearchPools } from "../workers/tasks";
import type { CachedRoom } from "./cached-room";

/** How long after its budget another instance takes a search over, and how soon a failed one is tried again. */
export const TAKE_OVER_AFTER_MS = 2000;

export type SearchParts = {
  searchPools: SearchPools;
  time: Time;
  log: Logger;
  play(code: string, found: Found): Promise<unknown>;
};

/**
 * Runs the searches for computers' moves, on workers. The instance that wrote the event before a
 * computer's turn starts at once. Other instances wait, and take over only if that one has failed.
 */
export class Searches {
  private readonly running = new Map<string, Promise<void>>();
  private readonly handedOver = new WeakSet<Promise<void>>();

  constructor(private readonly parts: SearchParts) {}

  /** Starts the room's search if its time has come. */
  consider(cached: CachedRoom): void {
    const search = cached.room && searchIn(cached.room);
    if (!search || this.running.has(search.key)) return;
    if (this.parts.time.now() < startAt(search, cached)) return;
    const run = this.run(cached, search).finally(() => this.running.delete(search.key));
    this.running.set(search.key, run);
  }

  /** When this instance should next look at the room for the sake of its search. */
  dueAt(cached: CachedRoom): Instant {
    const search = cached.room && searchIn(cached.room);
    if (!search) return Infinity;
    // A running search may fail without any notification, so look again once it should have ended.
    return this.running.has(search.key)
      ? this.parts.time.now() + search.budgetMs + TAKE_OVER_AFTER_MS
      : startAt(search, cached);
  }

  underWay(): Promise<void>[] {
    return [...this.running.values()];
  }

  /**
   * The searches that a serverless host must wait for before it freezes. Each is returned only
   * once.
   */
  handOver(): Promise<void>[] {
    const searches = this.underWay().filter((search) => !this.handedOver.has(search));
    for (const search of searches) this.handedOver.add(search);
    return searches;
  }

  private async run(cached: CachedRoom, { key, notBefore, task }: Search): Promise<void> {
    const { searchPools, time, log, play } = this.parts;
    try {
      const action = await searchPools.rooms.run(task());
      if (!action) throw new Error("Too many rooms are waiting");
      const pauseMs = notBefore - time.now();
      if (pauseMs > 0) await pause(time, pauseMs);
      await play(cached.code, { key, action });
    } catch (error) {
      cached.searchFrom = { key, at: time.now() + TAKE_OVER_AFTER_MS };
      log.warn({ err: error }, "A computer could not move; it will be tried again");
    }
  }
}

function startAt(search: Search, { searchFrom }: CachedRoom): Instant {
  if (searchFrom?.key === search.key) return searchFrom.at;
  return Math.max(search.since + search.budgetMs, search.notBefore) + TAKE_OVER_AFTER_MS;
}
