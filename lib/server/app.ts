import type { Logger } from "pino";
import type { Catalog } from "../games/game";
import type { Dealer } from "../games/question";
import type { Entropy } from "../rooms/opening";
import { sweepAccounts } from "./accounts/account";
import type { Hashing } from "./accounts/passwords";
import { Sessions } from "./accounts/sessions";
import { BotTokens } from "./bots/tokens";
import { Chore } from "./chore";
import type { Config } from "./config";
import { sharedSecret } from "./identity/secret";
import { Limiter } from "./limiter";
import type { Mailer } from "./mail/mailer";
import { Metrics } from "./monitoring/metrics";
import { Requests } from "./monitoring/requests";
import { metered } from "./monitoring/storage";
import { once } from "./once";
import type { Reading } from "./packs/reading";
import { sweepRevisions } from "./packs/revisions";
import { Dealers } from "./questions/dealers";
import { recordPending } from "./rooms/recorder";
import { RoomService } from "./rooms/service";
import type { Inboxes, LiveStore, RoomStore, Seekers } from "./storage/contract";
import type { Storage } from "./storage/open";
import { SearchBudget } from "./thinking/budget";
import type { Thinking } from "./thinking/pool";
import { MINUTE_MS, type Time } from "./time";

/** All that comes from outside the server's code. */
export type Surroundings = {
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
  chores: Chore[];
  /** The chore that records finished matches, where there is a database. */
  recording: Chore | null;
};

/** One instance of the server. `online` is null where rooms have nowhere to live. */
export type App = Required<Surroundings> & {
  requests: Requests;
  searchBudget: SearchBudget;
  online: Online | null;
};

export function createApp(surroundings: Surroundings): App {
  const { config, time, log, metrics = new Metrics() } = surroundings;
  const storage = metered(surroundings.storage, metrics);
  const watched = { ...surroundings, metrics, storage };
  return {
    ...watched,
    requests: new Requests(metrics, log),
    searchBudget: new SearchBudget(config, storage.live, time),
    online: storage.live && goOnline(watched, storage.live),
  };
}

function goOnline(surroundings: Required<Surroundings>, live: LiveStore): Online {
  const { config, catalog, time, log } = surroundings;
  const { database } = surroundings.storage;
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
  const dealers = new Dealers(surroundings.deal, database, time);
  const rooms = new RoomService({ ...surroundings, dealers, live, secret, onMatchEnd });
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
    chores: [...(recording ? [recording] : []), sweeping, forgetting],
  };
}
