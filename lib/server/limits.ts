import { DAY_MS, HOUR_MS, MINUTE_MS } from "./time";

export type Limit = {
  name: string;
  max: number;
  windowMs: number;
  /** An instance takes this many from the store at a time, where every request is counted. */
  batch?: number;
};

/** Those by address leave room for a class of 40 behind one router, all at once. */
export const LIMITS = {
  botRequests: { name: "bot-requests", max: 6000, windowMs: MINUTE_MS, batch: 50 },
  roomsByPlayer: { name: "rooms-by-player", max: 30, windowMs: MINUTE_MS },
  roomsByAddress: { name: "rooms-by-address", max: 200, windowMs: MINUTE_MS },
  wrongCodes: { name: "wrong-codes", max: 240, windowMs: 5 * MINUTE_MS },
  /** Games end, but joining and leaving could grow a log for ever. */
  seatChanges: { name: "seat-changes", max: 120, windowMs: MINUTE_MS },
  reactions: { name: "reactions", max: 10, windowMs: 30_000 },
  seeking: { name: "seeking", max: 120, windowMs: MINUTE_MS },
  signIns: { name: "sign-ins", max: 400, windowMs: 10 * MINUTE_MS },
  accountChanges: { name: "account-changes", max: 30, windowMs: MINUTE_MS },
  exports: { name: "exports", max: 10, windowMs: HOUR_MS },
  packReads: { name: "pack-reads", max: 300, windowMs: MINUTE_MS },
  packSavesByPlayer: { name: "pack-saves-by-player", max: 60, windowMs: 10 * MINUTE_MS },
  packSavesByAddress: { name: "pack-saves-by-address", max: 300, windowMs: HOUR_MS },
  /** Guests cost nothing to make, and what an edit replaces is kept for a while. */
  packKilobytes: { name: "pack-kilobytes", max: 200 * 1024, windowMs: DAY_MS },
  reportsByPlayer: { name: "reports-by-player", max: 30, windowMs: HOUR_MS },
  reportsByAddress: { name: "reports-by-address", max: 200, windowMs: HOUR_MS },
  replays: { name: "replays", max: 300, windowMs: MINUTE_MS },
  uploadsByPlayer: { name: "uploads-by-player", max: 60, windowMs: 10 * MINUTE_MS },
  uploadsByAddress: { name: "uploads-by-address", max: 600, windowMs: 10 * MINUTE_MS },
  previewsByPlayer: { name: "previews-by-player", max: 120, windowMs: MINUTE_MS },
  previewsByAddress: { name: "previews-by-address", max: 300, windowMs: MINUTE_MS },
} as const satisfies Record<string, Limit>;

export type Limited = { ok: false; reason: "rate-limited"; limit: Limit; retryAfterMs: number };

export function limited(limit: Limit, retryAfterMs: number): Limited {
  return { ok: false, reason: "rate-limited", limit, retryAfterMs };
}
