import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import type { Catalog, Instant } from "../games/game";
import type { Dealer } from "../games/questions/dealing";
import type { Entropy } from "../rooms/opening";
import { deleteExpiredSignIns, Sessions } from "./accounts/sessions";
import { BackgroundJob } from "./background-job";
import { BotTokens } from "./bots/store";
import type { Config } from "./config";
import { Limiter } from "./limits";
import type { Mailer } from "./mail";
import { metered, Metrics, Requests } from "./monitoring/metrics";
import { once } from "./once";
import { sweepRevisions } from "./packs/revisions";
import { sweepPictures } from "./pictures/store";
import { Dealers } from "./questions/dealers";
import { openReport, sweepReports } from "./reports/store";
import { HEARTBEAT_MS, Outages } from "./rooms/outages";
import { Recorder, type EndedMatch } from "./rooms/recorder";
import { RoomService } from "./rooms/service";
import { tick } from "./rooms/tick";
import { SearchBudget } from "./search-budget";
import type { Inboxes, LiveStore, MatchQueue, RoomStore } from "./storage/contract";
import { nullIfStorageFailed } from "./storage/failure";
import type { Storage } from "./storage/open";
import { keepSecret, type Database } from "./storage/sql/database";
import { HOUR_MS, MINUTE_MS, type Time } from "./time";
import type { HashPool, PackFilePool, SearchPools } from "./workers/tasks";

/** Everything that the server takes from outside, so that tests can pass their own. */
type Dependencies = {
  config: Config;
  storage: Storage;
  catalog: Catalog;
  time: Time;
  entropy: Entropy;
  deal: Dealer;
  searchPools: SearchPools;
  hashPool: HashPool;
  packFilePool: PackFilePool;
  mailer: Mailer | null;
  log: Logger;
  /** Given when something made before the app, such as the worker pools, already reports to them. */
  metrics?: Metrics;
};

/** The parts of the server that need a live store: Redis or a database. */
export type Services = {
  rooms: RoomService;
  dealers: Dealers;
  store: RoomStore;
  matchQueue: MatchQueue;
  inboxes: Inboxes;
  /** `sessions` and `botTokens` are null on a site with no database, which has no accounts. */
  sessions: Sessions | null;
  botTokens: BotTokens | null;
  limiter: Limiter;
  /** The secret that signs guests' tokens, invitations and emailed codes. */
  secret(): Promise<string>;
  outages: Outages;
  jobs: BackgroundJob[];
  /** Ends the matches whose time has run out while nobody was polling them. */
  tickJob: BackgroundJob;
  /** Records finished matches. Null on a site with no database. */
  recordJob: Recorder | null;
};

/** One instance of the server. `services` is null on a serverless host with no store. */
export type App = Required<Dependencies> & {
  requests: Requests;
  searchBudget: SearchBudget;
  services: Services | null;
};

export function createApp(dependencies: Dependencies): App {
  const { config, time, log, metrics = new Metrics() } = dependencies;
  const storage = metered(dependencies.storage, metrics);
  const watched = { ...dependencies, metrics, storage };
  return {
    ...watched,
    requests: new Requests(metrics, log),
    searchBudget: new SearchBudget(config, storage.live, time),
    services: storage.live && createServices(watched, storage.live),
  };
}

/**
 * Starts the timer of a long-running server. It runs the background jobs when no request does, and
 * writes the heartbeat, whose gaps show when the server was stopped or suspended.
 */
export function startHeartbeat({ services, time, log }: App): void {
  if (!services) return;
  const { rooms, outages, jobs } = services;
  const heartbeat = (): void => {
    // A server that is stopping takes no moves, so this time must count as an outage.
    if (rooms.closing) return;
    time.after(HEARTBEAT_MS, heartbeat);
    outages.heartbeat(rooms.isCounting()).catch((error: unknown) => {
      log.error({ err: error }, "The heartbeat failed");
    });
    for (const job of jobs) if (job.isDue) void job.runIfDue();
  };
  outages.start();
  heartbeat();
}

function createServices(dependencies: Required<Dependencies>, live: LiveStore): Services {
  const { config, catalog, time, log } = dependencies;
  const { database } = dependencies.storage;
  const secret = once(async () => config.authSecret ?? sharedSecret(live, database));
  const job = (name: string, everyMs: number, run: () => Promise<void>): BackgroundJob =>
    new BackgroundJob({ name, everyMs, run }, time, log);

  const recordJob = database && new Recorder({ store: live.rooms, database, catalog, time, log });
  const sweepJob = job("delete what has expired", 30 * MINUTE_MS, async () => {
    await live.sweep(time.now());
    await database?.query((db) => deleteExpiredSignIns(db, time.now()));
    await database?.query((db) => sweepReports(db, time.now()));
    await database?.query((db) => sweepPictures(db, time.now()));
    await database?.query((db) => sweepRevisions(db, time.now()));
    await database?.maintain?.();
  });
  const onMatchEnd = recordJob && ((ended: EndedMatch | null) => recordJob.add(ended));
  const dealers = new Dealers(dependencies.deal, database, time);
  const outages = new Outages(live.uptime, time, () => outageJob.makeDue());
  const outageJob: BackgroundJob = job("record an outage", HOUR_MS, () => outages.sync());
  const onDue = (at: Instant): void => tickJob.makeDue(at);
  const rooms = new RoomService({
    ...dependencies,
    dealers,
    live,
    secret,
    outages,
    onMatchEnd,
    onDue,
    // Play goes on without the database. The report is then found only once the match is recorded.
    async openReport(code, match) {
      await database?.query((db) => openReport(db, code, match)).catch(nullIfStorageFailed);
    },
  });
  const tickJob: BackgroundJob = job("end the matches that are due", MINUTE_MS, async () => {
    onDue(await tick({ rooms, due: live.due, time, log }));
    await recordJob?.runIfDue();
  });
  const evictJob = job("forget idle rooms", MINUTE_MS / 2, async () => rooms.forgetIdle());

  return {
    rooms,
    dealers,
    store: live.rooms,
    matchQueue: live.matchQueue,
    inboxes: live.inboxes,
    sessions: database && new Sessions(database, time),
    botTokens: database && new BotTokens(database, time),
    recordJob,
    limiter: new Limiter(config.rateLimits ? live : null, time),
    secret,
    outages,
    tickJob,
    jobs: [outageJob, tickJob, ...(recordJob ? [recordJob] : []), sweepJob, evictJob],
  };
}

/**
 * The signing secret for a site with no `AUTH_SECRET`. The live store's copy wins, since play goes
 * on without the database. The database's copy restores it if Redis is ever emptied.
 */
async function sharedSecret(live: LiveStore, database: Database | null): Promise<string> {
  const fresh = randomBytes(32).toString("base64url");
  const durable = database && (await keepSecret(database, fresh).catch(() => null));
  return live.keepSecret(durable ?? fresh);
}
