import type { Logger } from "pino";
import type { Catalog, Instant } from "../games/game";
import type { Dealer } from "../games/question";
import type { Entropy } from "../rooms/opening";
import { sweepAccounts } from "./accounts/account";
import type { Hashing } from "./accounts/passwords";
import { Sessions } from "./accounts/sessions";
import { BotTokens } from "./bots/tokens";
import { Chore } from "./chore";
import type { Config } from "./config";
import { sharedSecret } from "./identity/tokens";
import { Limiter } from "./limits";
import type { Mailer } from "./mail/mailer";
import { metered, Metrics, Requests } from "./monitoring/metrics";
import { once } from "./once";
import type { Reading } from "./packs/reading";
import { sweepRevisions } from "./packs/revisions";
import { Dealers } from "./questions/dealers";
import { Outages, PULSE_MS } from "./rooms/outages";
import { recordPending } from "./rooms/recorder";
import { RoomService } from "./rooms/service";
import { tick } from "./rooms/tick";
import type { Inboxes, LiveStore, RoomStore, Seekers } from "./storage/contract";
import type { Storage } from "./storage/open";
import { SearchBudget } from "./thinking/budget";
import type { Thinking } from "./thinking/pool";
import { HOUR_MS, MINUTE_MS, type Time } from "./time";

/** All that comes from outside the server's code. */
export type Dependencies = {
  config: Config;
  storage: Storage;
  catalog: Catalog;
  time: Time;
  entropy: Entropy;
  deal: Dealer;
  thinking: Thinking;
  hashing: Hashing;
  reading: Reading;
  mailer: Mailer | null;
  log: Logger;
  /** Where something outside, such as the workers, already reports to them. */
  metrics?: Metrics;
};

export type Online = {
  rooms: RoomService;
  store: RoomStore;
  seekers: Seekers;
  inboxes: Inboxes;
  /** Null where there is no database, and so no account. */
  sessions: Sessions | null;
  botTokens: BotTokens | null;
  limiter: Limiter;
  secret(): Promise<string>;
  outages: Outages;
  chores: Chore[];
  /** The chore that ends the matches whose time has run out with nobody looking. */
  ticking: Chore;
  /** The chore that records finished matches, where there is a database. */
  recording: Chore | null;
};

/** One instance of the server. `online` is null where rooms have nowhere to live. */
export type App = Required<Dependencies> & {
  requests: Requests;
  searchBudget: SearchBudget;
  online: Online | null;
};

export function createApp(dependencies: Dependencies): App {
  const { config, time, log, metrics = new Metrics() } = dependencies;
  const storage = metered(dependencies.storage, metrics);
  const watched = { ...dependencies, metrics, storage };
  return {
    ...watched,
    requests: new Requests(metrics, log),
    searchBudget: new SearchBudget(config, storage.live, time),
    online: storage.live && goOnline(watched, storage.live),
  };
}

/**
 * Starts the timer of a server that keeps running between requests. It does the chores when nobody
 * is asking, and finds the time in which the server was stopped or suspended.
 */
export function startPulse({ online, time, log }: App): void {
  if (!online) return;
  const { rooms, outages, chores } = online;
  const pulse = (): void => {
    // A server that is stopping takes no moves, so it must not say that it does.
    if (rooms.closing) return;
    time.after(PULSE_MS, pulse);
    outages.pulse(rooms.isCounting()).catch((error: unknown) => {
      log.error({ err: error }, "The heartbeat failed");
    });
    for (const chore of chores) if (chore.isDue) void chore.runIfDue();
  };
  outages.start();
  pulse();
}

function goOnline(dependencies: Required<Dependencies>, live: LiveStore): Online {
  const { config, catalog, time, log } = dependencies;
  const { database } = dependencies.storage;
  const secret = once(async () => config.authSecret ?? sharedSecret(live, database));
  const chore = (name: string, everyMs: number, run: () => Promise<void>): Chore =>
    new Chore({ name, everyMs, run }, time, log);

  const recording =
    database &&
    chore("record finished matches", MINUTE_MS, () =>
      recordPending({ store: live.rooms, database, catalog, log }),
    );
  const sweeping = chore("delete what has expired", 30 * MINUTE_MS, async () => {
    await live.sweep(time.now());
    await database?.query((db) => sweepAccounts(db, time.now()));
    await database?.query((db) => sweepRevisions(db, time.now()));
    await database?.maintain?.();
  });
  const onMatchEnd = recording && (() => recording.hurry());
  const dealers = new Dealers(dependencies.deal, database, time);
  const outages = new Outages(live.uptime, time, () => noting.hurry());
  const noting: Chore = chore("record an outage", HOUR_MS, () => outages.sync());
  const onDue = (at: Instant): void => ticking.hurry(at);
  const rooms = new RoomService({
    ...dependencies,
    dealers,
    live,
    secret,
    outages,
    onMatchEnd,
    onDue,
  });
  const ticking: Chore = chore("end the matches that are due", MINUTE_MS, async () => {
    onDue(await tick({ rooms, due: live.due, time, log }));
    await recording?.runIfDue();
  });
  const forgetting = chore("forget idle rooms", MINUTE_MS / 2, async () => rooms.forgetIdle());

  return {
    rooms,
    store: live.rooms,
    seekers: live.seekers,
    inboxes: live.inboxes,
    sessions: database && new Sessions(database, time),
    botTokens: database && new BotTokens(database, time),
    recording,
    limiter: new Limiter(config.rateLimits ? live : null, time),
    secret,
    outages,
    ticking,
    chores: [noting, ticking, ...(recording ? [recording] : []), sweeping, forgetting],
  };
}
