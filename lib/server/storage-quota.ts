import { statfs } from "node:fs/promises";
import { and, eq, gt, lte, sql, type SQL } from "drizzle-orm";
import type { Instant } from "../games/game";
import { MB } from "../games/questions/pack-limits";
import { refuse } from "../games/result";
import type { App } from "./app";
import type { Config } from "./config";
import type { Answer, Call } from "./http/endpoint";
import { bucketsOf, LIMITS, type Limits } from "./limits";
import { reportMissingSetting } from "./missing-settings";
import { oncePer } from "./once";
import type { Database, Drizzle } from "./storage/sql/database";
import {
  accounts,
  matches,
  packRevisions,
  packs,
  participants,
  pictures,
  questionReports,
} from "./storage/sql/schema";
import { HOUR_MS, MINUTE_MS } from "./time";

/** What a request keeps in the database for good. */
type Stored = "packs" | "pictures" | "games" | "reports";

type Owners = "guests" | "accounts";
type Used = Record<Owners, number>;

/** A slice of the site's storage. Each fills by itself, so large packs cannot crowd out small ones. */
type Quota = {
  name: string;
  /** Its fraction of the guests' budget, and of the accounts'. */
  share: number;
  /** How much of the disk a guest must leave free. An account may go down to half of it. */
  reserveMb: number;
  /** How long a measurement is trusted, which is how long freed space can go unnoticed. */
  measureEveryMs: number;
  measure(db: Drizzle): Promise<Used>;
  /** The kilobytes that one visitor may store in a day, if not the usual amount. */
  daily?: Limits;
};

/** About 300 questions. */
const SMALL_PACK_BYTES = 64 * 1024;
/** About what the rows and indexes around a pack, a picture, a game or a report take. */
const ROW_BYTES = 1024;
/** Other instances write too, so each measures again once it has itself added this much. */
const MEASURE_AFTER_BYTES = 8 * MB;

const revisionBytes = sql`octet_length(${packRevisions.questions})`;

const QUOTAS = {
  smallPacks: {
    name: "small-packs",
    share: 0.15,
    reserveMb: 100,
    measureEveryMs: MINUTE_MS,
    measure: (db) => measurePacks(db, lte(revisionBytes, SMALL_PACK_BYTES)),
  },
  largePacks: {
    name: "large-packs",
    share: 0.1,
    reserveMb: 500,
    measureEveryMs: MINUTE_MS,
    measure: (db) => measurePacks(db, gt(revisionBytes, SMALL_PACK_BYTES)),
  },
  pictures: {
    name: "pictures",
    share: 0.5,
    reserveMb: 500,
    measureEveryMs: MINUTE_MS,
    measure: measurePictures,
    daily: { byPlayer: LIMITS.pictureKbByPlayer, byAddress: LIMITS.pictureKbByAddress },
  },
  games: {
    name: "games",
    share: 0.225,
    reserveMb: 200,
    measureEveryMs: HOUR_MS,
    measure: measureGames,
  },
  reports: {
    name: "reports",
    share: 0.025,
    reserveMb: 200,
    measureEveryMs: MINUTE_MS,
    measure: measureReports,
  },
} satisfies Record<string, Quota>;

const SETTINGS = { guests: "GUEST_STORAGE_MB", accounts: "ACCOUNT_STORAGE_MB" } as const;
const REFUSALS = { guests: refuse("guest-storage-full"), accounts: refuse("storage-full") };

/** How much of one quota is in use: its last measurement, and what this instance has stored since. */
class Meter {
  /** The bytes of the requests that have been admitted, and are still writing. */
  private readonly writing: Used = { guests: 0, accounts: 0 };
  private used: Promise<Used> | null = null;
  private added: Used = { guests: 0, accounts: 0 };
  private staleAt: Instant = 0;

  constructor(
    private readonly app: App,
    private readonly quota: Quota,
  ) {}

  /** Reserves the bytes if they fit in the budget. The caller must then call `settle`. */
  async reserve(database: Database, owners: Owners, bytes: number): Promise<boolean> {
    const now = this.app.time.now();
    const budget = this.app.config.storageMb[owners] * MB * this.quota.share;
    const hasGrown = this.added.guests + this.added.accounts >= MEASURE_AFTER_BYTES;
    if (!this.used || now >= this.staleAt || hasGrown) {
      this.staleAt = now + this.quota.measureEveryMs;
      this.added = { guests: 0, accounts: 0 };
      this.used = database.query(this.quota.measure);
      this.used.catch(() => (this.used = null));
    }
    // Keep this measurement's `added`, since a later measurement replaces it during the wait.
    const { added } = this;
    const used = await this.used;
    if (used[owners] + added[owners] + this.writing[owners] + bytes > budget) return false;
    this.writing[owners] += bytes;
    return true;
  }

  settle(owners: Owners, bytes: number, wasStored: boolean): void {
    this.writing[owners] -= bytes;
    if (wasStored) this.added[owners] += bytes;
  }
}

const metersOf = oncePer<App, Map<Quota, Meter>>(() => new Map());

export function sizeAsJson(content: unknown): number {
  return Buffer.byteLength(JSON.stringify(content));
}

/**
 * Runs a request that stores `size` bytes, if there is space for it: on the disk, in the site's
 * budget, and in what its player and address may store in a day. Nothing is deleted to make space.
 */
export async function withStorageQuota<Output>(
  call: Call,
  kind: Stored,
  size: number,
  store: () => Promise<Answer<Output>>,
): Promise<Answer<Output>> {
  const { app, caller } = call;
  const { database } = app.storage;
  if (!database) return store();
  const quota: Quota =
    kind === "packs" ? QUOTAS[size > SMALL_PACK_BYTES ? "largePacks" : "smallPacks"] : QUOTAS[kind];
  const owners = caller?.kind === "account" ? "accounts" : "guests";
  const bytes = size + ROW_BYTES;

  const reserve = (quota.reserveMb * MB) / (owners === "accounts" ? 2 : 1);
  if ((await freeDisk(app.config)) - bytes < reserve) return REFUSALS[owners];

  const meter = metersOf(app).get(quota) ?? new Meter(app, quota);
  metersOf(app).set(quota, meter);
  if (!(await meter.reserve(database, owners, bytes))) {
    reportMissingSetting(app, SETTINGS[owners]);
    return REFUSALS[owners];
  }
  let answer: Answer<Output> | undefined;
  try {
    return (answer = await withDailyLimit(call, quota, bytes, store));
  } finally {
    meter.settle(owners, bytes, answer?.ok === true);
  }
}

/** Keeps one visitor from filling a quota in an afternoon. What is not stored costs nothing. */
async function withDailyLimit<Output>(
  call: Call,
  quota: Quota,
  bytes: number,
  store: () => Promise<Answer<Output>>,
): Promise<Answer<Output>> {
  const limiter = call.app.services?.limiter;
  if (!limiter) return store();
  const { daily = { byPlayer: LIMITS.storedByPlayer, byAddress: LIMITS.storedByAddress } } = quota;
  const buckets = bucketsOf(daily, call);
  for (const bucket of buckets) bucket.who = `${quota.name}:${bucket.who}`;
  const kilobytes = Math.ceil(bytes / 1024);
  const limited = await limiter.spendEach(buckets, kilobytes);
  if (limited) return limited;
  const answer = await store();
  if (!answer.ok) await limiter.refund(buckets, kilobytes);
  return answer;
}

/** The free bytes on the embedded database's disk. This server cannot see any other database's. */
async function freeDisk({ postgresUrl, serverless, dataDir }: Config): Promise<number> {
  const disk = postgresUrl || serverless ? null : await statfs(dataDir).catch(() => null);
  return disk ? disk.bavail * disk.bsize : Infinity;
}

function totals(bytes: SQL, isAccount: SQL): Record<Owners, SQL<number>> {
  const sum = (whose: SQL): SQL<number> =>
    sql`coalesce(sum(${bytes} + ${ROW_BYTES}) filter (where ${whose}), 0)`.mapWith(Number);
  return { guests: sum(sql`not (${isAccount})`), accounts: sum(isAccount) };
}

function firstRow([used = { guests: 0, accounts: 0 }]: Used[]): Used {
  return used;
}

/** Old revisions count while they are kept. A deleted pack has no owner, so it counts as a guest's. */
function measurePacks(db: Drizzle, ofThatSize: SQL): Promise<Used> {
  return db
    .select(totals(revisionBytes, sql`${accounts.id} is not null`))
    .from(packRevisions)
    .leftJoin(packs, eq(packs.id, packRevisions.packId))
    .leftJoin(accounts, eq(accounts.id, packs.ownerId))
    .where(ofThatSize)
    .then(firstRow);
}

function measurePictures(db: Drizzle): Promise<Used> {
  return db
    .select(totals(sql`${pictures.bytes}`, sql`${accounts.id} is not null`))
    .from(pictures)
    .leftJoin(accounts, eq(accounts.id, pictures.ownerId))
    .then(firstRow);
}

/** Whoever uploads a game has its first seat. A join would read every player's seat to find those. */
function measureGames(db: Drizzle): Promise<Used> {
  const uploader = db
    .select({ kind: participants.kind })
    .from(participants)
    .where(and(eq(participants.matchId, matches.id), eq(participants.seat, 0)));
  return db
    .select(totals(sql`octet_length(${matches.log})`, sql`(${uploader}) = 'account'`))
    .from(matches)
    .where(sql`${matches.uploaded}`)
    .then(firstRow);
}

function measureReports(db: Drizzle): Promise<Used> {
  const { question, note, playerId } = questionReports;
  const bytes = sql`octet_length(${question}) + coalesce(octet_length(${note}), 0)`;
  return db
    .select(totals(bytes, sql`${accounts.id} is not null`))
    .from(questionReports)
    .leftJoin(accounts, eq(accounts.id, playerId))
    .then(firstRow);
}
