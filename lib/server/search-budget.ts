import { LRUCache } from "lru-cache";
import type { Instant } from "../games/game";
import { accept, type Accepted } from "../games/result";
import type { Config } from "./config";
import { limited, type Limit, type Limited } from "./limits";
import type { LiveStore, WindowCount } from "./storage/contract";
import { nullIfStorageFailed } from "./storage/failure";
import { DAY_MS, type Time } from "./time";

/** A cached count expires, as it may include searches that another instance has since refunded. */
const CACHED_MS = 60_000;

type CachedCount = WindowCount & { at: Instant };

/** The daily limit, counted in milliseconds of search. */
export function dailySearches(seconds: number): Limit {
  return { name: "engine-ms-a-day", max: seconds * 1000, windowMs: DAY_MS };
}

/**
 * Limits each caller's daily search time on the engine's routes. Those routes need no storage, so
 * with no store, or while it is down, each instance counts by itself.
 */
export class SearchBudget {
  /** The counts as last read, so that a caller whose budget is spent is refused without a query. */
  private readonly counts = new LRUCache<string, CachedCount>({ max: 10_000 });
  private readonly limit: Limit;

  constructor(
    private readonly config: Config,
    private readonly live: LiveStore | null,
    private readonly time: Time,
  ) {
    this.limit = dailySearches(config.engineSecondsADay);
  }

  /** Runs a search if it fits. Anonymous callers share one budget. A null result costs nothing. */
  async spend<Found>(
    who: string | null,
    ms: number,
    search: () => Promise<Found | null>,
  ): Promise<Accepted<Found | null> | Limited> {
    if (!this.config.rateLimits) return accept(await search());
    const { limit, time } = this;
    const key = `${limit.name}:${who ?? "anonymous"}`;
    const known = this.known(key);
    const isFresh = time.now() - known.at < CACHED_MS;
    if (isFresh && known.count + ms > limit.max) return limited(limit, known.resetsAt - time.now());

    const { count, resetsAt } = await this.count(key, ms);
    const found = count > limit.max ? null : await search();
    if (found === null) await this.count(key, -ms);
    return count > limit.max ? limited(limit, resetsAt - time.now()) : accept(found);
  }

  private known(key: string): CachedCount {
    const [kept, now] = [this.counts.get(key), this.time.now()];
    return kept && now < kept.resetsAt ? kept : { count: 0, resetsAt: now + DAY_MS, at: now };
  }

  private async count(key: string, ms: number): Promise<WindowCount> {
    const shared = await this.live
      ?.count(key, DAY_MS, this.time.now(), ms)
      .catch(nullIfStorageFailed);
    const known = this.known(key);
    const counted = shared ?? { ...known, count: known.count + ms };
    this.counts.set(key, { ...counted, at: this.time.now() });
    return counted;
  }
}
