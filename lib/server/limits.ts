import { LRUCache } from "lru-cache";
import type { Instant } from "../games/game";
import type { LiveStore } from "./storage/contract";
import type { Time } from "./time";

export type Limit = {
  name: string;
  max: number;
  windowMs: number;
  /** An instance takes this many from the store at a time, where every request is counted. */
  batch?: number;
};

/** Those by address leave room for a class of 40 behind one router, all at once. */
export const LIMITS = {
  botRequests: { name: "bot-requests", max: 6000, windowMs: 60_000, batch: 50 },
  roomsByPlayer: { name: "rooms-by-player", max: 30, windowMs: 60_000 },
  roomsByAddress: { name: "rooms-by-address", max: 200, windowMs: 60_000 },
  wrongCodes: { name: "wrong-codes", max: 240, windowMs: 5 * 60_000 },
  /** Games end, but joining and leaving could grow a log for ever. */
  seatChanges: { name: "seat-changes", max: 120, windowMs: 60_000 },
  reactions: { name: "reactions", max: 10, windowMs: 30_000 },
  seeking: { name: "seeking", max: 120, windowMs: 60_000 },
  signIns: { name: "sign-ins", max: 400, windowMs: 10 * 60_000 },
  accountChanges: { name: "account-changes", max: 30, windowMs: 60_000 },
  exports: { name: "exports", max: 10, windowMs: 60 * 60_000 },
  packReads: { name: "pack-reads", max: 300, windowMs: 60_000 },
  packSavesByPlayer: { name: "pack-saves-by-player", max: 60, windowMs: 10 * 60_000 },
  packSavesByAddress: { name: "pack-saves-by-address", max: 300, windowMs: 60 * 60_000 },
  /** Guests cost nothing to make, and what an edit replaces is kept for a while. */
  packKilobytes: { name: "pack-kilobytes", max: 200 * 1024, windowMs: 24 * 60 * 60_000 },
  reportsByPlayer: { name: "reports-by-player", max: 30, windowMs: 60 * 60_000 },
  reportsByAddress: { name: "reports-by-address", max: 200, windowMs: 60 * 60_000 },
  replays: { name: "replays", max: 300, windowMs: 60_000 },
  uploadsByPlayer: { name: "uploads-by-player", max: 60, windowMs: 10 * 60_000 },
  uploadsByAddress: { name: "uploads-by-address", max: 600, windowMs: 10 * 60_000 },
  previewsByPlayer: { name: "previews-by-player", max: 120, windowMs: 60_000 },
  previewsByAddress: { name: "previews-by-address", max: 300, windowMs: 60_000 },
} as const satisfies Record<string, Limit>;

export type Limited = { ok: false; reason: "rate-limited"; limit: Limit; retryAfterMs: number };

export function limited(limit: Limit, retryAfterMs: number): Limited {
  return { ok: false, reason: "rate-limited", limit, retryAfterMs };
}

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
