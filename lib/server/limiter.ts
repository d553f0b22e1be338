import { LRUCache } from "lru-cache";
import type { Instant } from "../games/game";
import { limited, type Limit, type Limited } from "./limits";
import type { LiveStore } from "./storage/contract";
import type { Time } from "./time";

/** Counts in the store, so limits hold across instances; a known offender costs no command. */
export class Limiter {
  private readonly blocked = new LRUCache<string, Instant>({ max: 10_000 });
  private readonly inHand = new LRUCache<string, { left: number; until: Instant }>({ max: 10_000 });

  /** With no store, nothing is limited. */
  constructor(
    private readonly store: Pick<LiveStore, "count"> | null,
    private readonly time: Time,
  ) {}

  check(limit: Limit, who: string): Limited | null {
    const retryAfterMs = (this.blocked.get(`${limit.name}:${who}`) ?? 0) - this.time.now();
    return retryAfterMs > 0 ? limited(limit, retryAfterMs) : null;
  }

  async spend(limit: Limit, who: string, amount = 1): Promise<Limited | null> {
    const refusal = this.check(limit, who);
    if (!this.store || refusal) return refusal;
    const { name, max, windowMs, batch = 1 } = limit;
    const [key, now] = [`${name}:${who}`, this.time.now()];
    const kept = this.inHand.get(key);
    if (kept && now < kept.until && kept.left-- > 0) return null;

    const { count, resetsAt } = await this.store.count(key, windowMs, now, amount);
    if (count * batch > max) {
      this.blocked.set(key, resetsAt);
      return this.check(limit, who);
    }
    if (batch > 1) {
      // Requests that arrive together each take a batch, and none of those is wasted.
      const last = this.inHand.get(key);
      const spare = last && now < last.until ? Math.max(last.left, 0) : 0;
      this.inHand.set(key, { left: spare + batch - 1, until: resetsAt });
    }
    return null;
  }
}
