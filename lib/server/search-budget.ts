import { LRUCache } from "lru-cache";
import type { Instant } from "../games/game";
import { accept, type Accepted } from "../games/result";
import type { Config } from "./config";
import { limited, type Limit, type Limited } from "./limits";
import type { LiveStore, WindowCount } from "./storage/contract";
import { nullIfStorageFailed } from "./storage/failure";
import { DAY_MS, type Time } from "./time";

/** A tally may hold searches that another instance has since given back. */
const TRUSTED_MS = 60_000;

type Heard = WindowCount & { at: Instant };

/** In milliseconds of thinking. */
export function dailySearches(seconds: number): Limit {
  return { name: "engine-ms-a-day", max: seconds * 1000, windowMs: DAY_MS };
}

/** The engine's routes need no storage, so without any, or while it is down, each instance counts alone. */
export class SearchBudget {
  /** As last heard of, so that a caller whose budget is spent costs no command. */
  private readonly tallies = new LRUCache<string, Heard>({ max: 10_000 });
  private readonly limit: Limit;

  constructor(
    private readonly config: Config,
    private readonly live: LiveStore | null,
    private readonly time: Time,
  ) {
    this.limit = dailySearches(config.engineSecondsADay);
  }

  /** Everyone with no identity shares one budget. A search that is refused, or gives null, costs nothing. */
  async spend<Found>(
    who: string | null,
    ms: number,
    search: () => Promise<Found | null>,
  ): Promise<Accepted<Found | null> | Limited> {
    if (!this.config.rateLimits) return accept(await search());
    const { limit, time } = this;
    const key = `${limit.name}:${who ?? "anonymous"}`;
    const known = this.known(key);
    const isFresh = time.now() - known.at < TRUSTED_MS;
    if (isFresh && known.count + ms > limit.max) return limited(limit, known.resetsAt - time.now());

    const { count, resetsAt } = await this.count(key, ms);
    const found = count > limit.max ? null : await search();
    if (found === null) await this.count(key, -ms);
    return count > limit.max ? limited(limit, resetsAt - time.now()) : accept(found);
  }

  private known(key: string): Heard {
    const [kept, now] = [this.tallies.get(key), this.time.now()];
    return kept && now < kept.resetsAt ? kept : { count: 0, resetsAt: now + DAY_MS, at: now };
  }

  private async count(key: string, ms: number): Promise<WindowCount> {
    const shared = await this.live
      ?.count(key, DAY_MS, this.time.now(), ms)
      .catch(nullIfStorageFailed);
    const known = this.known(key);
    const tally = shared ?? { ...known, count: known.count + ms };
    this.tallies.set(key, { ...tally, at: this.time.now() });
    return tally;
  }
}
