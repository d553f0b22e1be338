import { LRUCache } from "lru-cache";
import type { Instant } from "../games/game";
import type { Caller } from "./identity/tokens";
import type { LiveStore, WindowCount } from "./storage/contract";
import { DAY_MS, HOUR_MS, MINUTE_MS, type Time } from "./time";

export type Limit = {
  name: string;
  max: number;
  windowMs: number;
  /** For a limit on every request: an instance reserves this many at a time, to spare the store. */
  batch?: number;
};

/**
 * A limit by address leaves room for 1,000 people behind one router, all at once. Its window is long,
 * so that this burst does not become a rate that one program can keep up all day.
 * docs/programming/limits.md has the arithmetic.
 */
export const LIMITS = {
  botRequests: { name: "bot-requests", max: 6000, windowMs: MINUTE_MS, batch: 50 },
  roomsByPlayer: { name: "rooms-by-player", max: 30, windowMs: MINUTE_MS },
  roomsByAddress: { name: "rooms-by-address", max: 6000, windowMs: 10 * MINUTE_MS },
  wrongCodesByPlayer: { name: "wrong-codes-by-player", max: 30, windowMs: HOUR_MS },
  wrongCodes: { name: "wrong-codes", max: 5000, windowMs: 6 * HOUR_MS },
  /** Games end, but joining and leaving could grow a log for ever. */
  seatChanges: { name: "seat-changes", max: 120, windowMs: MINUTE_MS },
  hostActions: { name: "host-actions", max: 600, windowMs: MINUTE_MS },
  reactions: { name: "reactions", max: 10, windowMs: 30_000 },
  seeking: { name: "seeking", max: 120, windowMs: MINUTE_MS },
  signIns: { name: "sign-ins", max: 5000, windowMs: HOUR_MS },
  accountChanges: { name: "account-changes", max: 30, windowMs: MINUTE_MS },
  exports: { name: "exports", max: 10, windowMs: HOUR_MS },
  packReadsByPlayer: { name: "pack-reads-by-player", max: 300, windowMs: MINUTE_MS },
  packReads: { name: "pack-reads", max: 30_000, windowMs: 10 * MINUTE_MS },
  packSavesByPlayer: { name: "pack-saves-by-player", max: 60, windowMs: 10 * MINUTE_MS },
  packSavesByAddress: { name: "pack-saves-by-address", max: 20_000, windowMs: HOUR_MS },
  /** These two are counted separately for small packs, large packs, uploaded games and reports. */
  storedByPlayer: { name: "stored-kilobytes-by-player", max: 25 * 1024, windowMs: DAY_MS },
  storedByAddress: { name: "stored-kilobytes-by-address", max: 100 * 1024, windowMs: DAY_MS },
  picturesByPlayer: { name: "pictures-by-player", max: 2000, windowMs: 10 * MINUTE_MS },
  picturesByAddress: { name: "pictures-by-address", max: 20_000, windowMs: 10 * MINUTE_MS },
  pictureKbByPlayer: { name: "picture-kilobytes-by-player", max: 100 * 1024, windowMs: DAY_MS },
  pictureKbByAddress: { name: "picture-kilobytes-by-address", max: 400 * 1024, windowMs: DAY_MS },
  /** A picture that an instance has in memory is not counted. */
  pictureReads: { name: "picture-reads", max: 30_000, windowMs: 10 * MINUTE_MS },
  reportsByPlayer: { name: "reports-by-player", max: 30, windowMs: HOUR_MS },
  reportsByAddress: { name: "reports-by-address", max: 5000, windowMs: HOUR_MS },
  replaysByPlayer: { name: "replays-by-player", max: 300, windowMs: MINUTE_MS },
  replays: { name: "replays", max: 30_000, windowMs: 10 * MINUTE_MS },
  uploadsByPlayer: { name: "uploads-by-player", max: 60, windowMs: 10 * MINUTE_MS },
  uploadsByAddress: { name: "uploads-by-address", max: 30_000, windowMs: HOUR_MS },
  previewsByPlayer: { name: "previews-by-player", max: 120, windowMs: MINUTE_MS },
  previewsByAddress: { name: "previews-by-address", max: 12_000, windowMs: 10 * MINUTE_MS },
} as const satisfies Record<string, Limit>;

export type Limits = { byPlayer?: Limit; byAddress?: Limit };

/** One caller's counter under one limit. */
export type Bucket = { limit: Limit; who: string };

/**
 * The buckets that a request spends from. The player's comes first, so that one who is refused
 * spends nothing of their address's. At one address, accounts, guests and callers with no identity
 * are counted separately. So a program that sends no token cannot shut out the guests, and one that
 * makes new guests cannot shut out the accounts.
 */
export function bucketsOf(
  { byPlayer, byAddress }: Limits,
  { caller, address }: { caller: Pick<Caller, "id" | "kind"> | null; address: string },
): Bucket[] {
  const neighbours = caller ? `${caller.kind}@${address}` : address;
  return [
    ...(byPlayer && caller ? [{ limit: byPlayer, who: caller.id }] : []),
    ...(byAddress ? [{ limit: byAddress, who: neighbours }] : []),
  ];
}

export type Limited = { ok: false; reason: "rate-limited"; limit: Limit; retryAfterMs: number };

export function limited(limit: Limit, retryAfterMs: number): Limited {
  return { ok: false, reason: "rate-limited", limit, retryAfterMs };
}

/** Counts in the store, so limits hold across instances. A known offender is refused from memory. */
export class Limiter {
  /** Each count as this instance last read it from the store. */
  private readonly counts = new LRUCache<string, WindowCount>({ max: 20_000 });
  /** What is left of the batches that this instance has reserved. */
  private readonly reserved = new LRUCache<string, { left: number; until: Instant }>({
    max: 10_000,
  });

  /** With no store, nothing is limited. */
  constructor(
    private readonly store: Pick<LiveStore, "count"> | null,
    private readonly time: Time,
  ) {}

  /** What is left of a limit as far as this instance knows, without asking the store. */
  remaining(limit: Limit, who: string): { left: number; resetsInMs: number } {
    const { name, max, windowMs, batch = 1 } = limit;
    const [known, now] = [this.counts.get(`${name}:${who}`), this.time.now()];
    return known && now < known.resetsAt
      ? { left: max - known.count * batch, resetsInMs: known.resetsAt - now }
      : { left: this.store ? max : Infinity, resetsInMs: windowMs };
  }

  check(limit: Limit, who: string): Limited | null {
    const { left, resetsInMs } = this.remaining(limit, who);
    return left < 0 ? limited(limit, resetsInMs) : null;
  }

  async spend(limit: Limit, who: string, amount = 1): Promise<Limited | null> {
    const refusal = this.check(limit, who);
    if (!this.store || refusal) return refusal;
    const { name, max, batch = 1 } = limit;
    const [key, now] = [`${name}:${who}`, this.time.now()];
    const kept = this.reserved.get(key);
    if (kept && now < kept.until && kept.left-- > 0) return null;

    const { count, resetsAt } = await this.count(limit, who, amount);
    if (count * batch > max) {
      // A large amount that does not fit must leave what is left for smaller ones.
      if (amount > 1) await this.count(limit, who, -amount);
      return limited(limit, Math.max(resetsAt - now, 1));
    }
    if (batch > 1) {
      // Requests that arrive together each take a batch, and none of those is wasted.
      const last = this.reserved.get(key);
      const spare = last && now < last.until ? Math.max(last.left, 0) : 0;
      this.reserved.set(key, { left: spare + batch - 1, until: resetsAt });
    }
    return null;
  }

  /** Spends from each bucket in turn, and stops at the first that refuses. */
  async spendEach(buckets: readonly Bucket[], amount = 1): Promise<Limited | null> {
    for (const [index, { limit, who }] of buckets.entries()) {
      const refusal = await this.spend(limit, who, amount);
      if (refusal && amount > 1) await this.refund(buckets.slice(0, index), amount);
      if (refusal) return refusal;
    }
    return null;
  }

  /** Gives back what was spent on something that then did not happen. */
  async refund(buckets: readonly Bucket[], amount: number): Promise<void> {
    for (const { limit, who } of buckets) await this.count(limit, who, -amount);
  }

  private async count(limit: Limit, who: string, amount: number): Promise<WindowCount> {
    const [key, now] = [`${limit.name}:${who}`, this.time.now()];
    if (!this.store) return { count: 0, resetsAt: now };
    const known = await this.store.count(key, limit.windowMs, now, amount);
    this.counts.set(key, known);
    return known;
  }
}
