import { LRUCache } from "lru-cache";
import type { Instant } from "../games/game";
import type { ServiceCall } from "./http/endpoint";
import { bucketsOf, limited, LIMITS, type Bucket, type Limited, type Limiter } from "./limits";
import { oncePer } from "./once";

const LIMITS_OF_CODES = { byPlayer: LIMITS.wrongCodesByPlayer, byAddress: LIMITS.wrongCodes };
/** How soon to retry when lookups in progress fill the limit: by then they have finished. */
const SETTLED_MS = 1000;

type Ledger = {
  /** How many codes are being looked up right now, for each player and each address. */
  undecided: Map<string, number>;
  /** The wrong codes that an address has been charged for, and until when. */
  counted: LRUCache<string, Instant>;
};

const ledgerOf = oncePer<Limiter, Ledger>(() => ({
  undecided: new Map(),
  counted: new LRUCache({ max: 50_000 }),
}));

/** Limits one caller's wrong room codes, which is what keeps a five-letter code from being guessed. */
export class WrongCodes {
  private readonly buckets: Bucket[];
  private readonly limiter: Limiter;
  private readonly ledger: Ledger;

  constructor(private readonly call: ServiceCall) {
    this.buckets = bucketsOf(LIMITS_OF_CODES, call);
    this.limiter = call.services.limiter;
    this.ledger = ledgerOf(this.limiter);
  }

  /** Returns a refusal if the caller may try no more codes, or else null. */
  check(): Limited | null {
    for (const { limit, who } of this.buckets) {
      const { left, resetsInMs } = this.limiter.remaining(limit, who);
      if (left <= 0) return limited(limit, resetsInMs);
      if (left <= (this.ledger.undecided.get(who) ?? 0)) return limited(limit, SETTLED_MS);
    }
    return null;
  }

  /**
   * Treats a code as wrong for as long as it is being looked up. Otherwise any number of guesses
   * that were sent together would pass the check before the first of them had been counted.
   */
  async whileUndecided<Value>(decide: () => Promise<Value>): Promise<Value> {
    this.addUndecided(1);
    return decide().finally(() => this.addUndecided(-1));
  }

  /**
   * Counts a wrong code, unless this address has tried it lately. A whole class may copy one wrong
   * code from the board, and a forgotten tab asks for its closed room again and again.
   */
  async count(code: string): Promise<Limited | null> {
    const { counted } = this.ledger;
    const [entry, now] = [`${this.call.address} ${code}`, this.call.app.time.now()];
    if (now < (counted.get(entry) ?? 0)) return null;
    counted.set(entry, now + LIMITS.wrongCodes.windowMs);
    const refusals = await Promise.all(
      this.buckets.map(({ limit, who }) => this.limiter.spend(limit, who)),
    );
    return refusals.find(Boolean) ?? null;
  }

  private addUndecided(change: number): void {
    const { undecided } = this.ledger;
    for (const { who } of this.buckets) {
      const total = (undecided.get(who) ?? 0) + change;
      if (total === 0) undecided.delete(who);
      else undecided.set(who, total);
    }
  }
}
