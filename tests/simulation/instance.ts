import { catalog } from "@/lib/server/games/catalog";
import { thinker } from "@/lib/games/thinker";
import { createApp } from "@/lib/server/app";
import { readConfig } from "@/lib/server/config";
import { handle } from "@/lib/server/http/handle";
import { openLog } from "@/lib/server/monitoring/log";
import { Metrics } from "@/lib/server/monitoring/metrics";
import { isStorageFailure, STORAGE_TIMEOUT_MS, storageFailure } from "@/lib/server/storage/failure";
import { redisLiveStore } from "@/lib/server/storage/redis/live";

const LARGEST_SKEW_MS = 4000;

const config = readConfig({ LOG_LEVEL: "warn", AUTH_SECRET: "simulated ".repeat(4) });
const metrics = new Metrics();
const think = thinker(catalog, () => 0);

/** One process of the server, from its start to its crash. */
export class Instance {
  isUp = true;
  private skewMs = 0;
  private connections = new Set();

  time = {
    now: () => this.world.scheduler.now + this.skewMs,
    after: (ms, run) => this.world.scheduler.after(ms, () => void (this.isUp && run())),
  };

  constructor(
    private world,
    readonly name,
  ) {
    this.skew("clock skewed");
    const log = openLog(config, { write: (line) => this.logged(JSON.parse(line)) });
    const database = { name: "simulated SQL", query: (run) => this.query(run) };
    const rooms = { run: (task) => this.search(task) };
    this.app = createApp({
      ...{ config, catalog, metrics, log, time: this.time, searchPools: { rooms }, mailer: null },
      ...{ entropy: world.entropy, deal: world.deal },
      storage: { live: redisLiveStore(world.store.connect(this)), database },
    });
    world.groups.watch(this.app.services.rooms);
  }

  /** Serves a request as the HTTP adapters do. `connection` gets the reply, or is cut by a crash. */
  async serve(endpoint, request, connection) {
    this.skew("clock stepped");
    this.connections.add(connection);
    const reply = await handle(this.app, endpoint, request);
    if (!this.isUp) return;
    if (this.world.faults.fires("crash before a reply", this.name)) return this.crash();
    this.connections.delete(connection);
    connection.answer(reply);
    for (const job of this.app.services.jobs) if (job.isDue) void job.runIfDue();
  }

  /** A round trip to the store or the database. After a crash it never settles. */
  call(peer, what, work) {
    const { faults } = this.world;
    const subject = `${this.name} ${what}`;
    return new Promise((resolve, reject) => {
      const fail = () => reject(storageFailure(peer, "no answer in time"));
      const cancel = this.time.after(STORAGE_TIMEOUT_MS, fail);
      faults.carry(`${peer} request`, subject, async () => {
        const { wrote, value } = await work();
        if (!this.isUp) return;
        if (wrote && faults.fires("crash after a write", subject)) return this.crash();
        faults.carry(`${peer} reply`, subject, () => {
          cancel();
          if (this.isUp) resolve(value);
        });
      });
    });
  }

  private query(run) {
    return this.call("database", "query", async () => {
      let wrote = false;
      const watched = (db) =>
        Object.assign(Object.create(db), {
          transaction(inside) {
            wrote = true;
            return db.transaction(inside);
          },
        });
      const value = await this.world.tables.query((db) => run(watched(db)));
      return { wrote, value };
    });
  }

  private async search(task) {
    await new Promise((resolve) => this.time.after(this.world.between(1, task.budgetMs), resolve));
    return this.world.faults.fires("search failed", this.name) ? null : think(task);
  }

  private skew(fault) {
    if (!this.world.faults.fires(fault, this.name)) return;
    this.skewMs = this.world.between(-LARGEST_SKEW_MS, LARGEST_SKEW_MS);
  }

  /** A store that fails, or a worker that is busy, is worth a warning. Nothing else is expected. */
  private logged({ msg, err }) {
    const error = Object.assign(new Error(), { name: err?.type });
    if (isStorageFailure(error) || err?.message === "Too many rooms are waiting") return;
    this.world.fail("no-error", `${this.name} logged: ${msg}: ${err?.message}\n${err?.stack}`);
  }

  private crash() {
    this.isUp = false;
    for (const connection of this.connections) connection.cut();
    this.world.replace(this);
  }
}
