import { describe, expect, test } from "vitest";
import { startHeartbeat } from "@/lib/server/app";
import { HEARTBEAT_MS } from "@/lib/server/rooms/outages";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { storageFailure } from "@/lib/server/storage/failure";
import { redisLiveStore } from "@/lib/server/storage/redis/live";
import { isRead, MemoryRedis } from "../simulation/redis";
import { Site } from "../support/site";
import { CLOCK, openingMoves } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, MINUTE, SECOND, StillTime } from "../support/time";

const embedded = embeddedStorage();
const ON_TIME = { winners: [1], reason: "clock" };

/** A site's stores and clock. Each test has a Redis of its own, since an outage is the whole site's. */
class Host {
  time = new StillTime();
  redis = new MemoryRedis();
  isDown = false;
  isDatabaseDown = false;
  commands = [];
  servers = [];

  constructor() {
    const send = async (commands) => {
      if (this.isDown) throw storageFailure("Redis", "down");
      this.commands.push(...commands);
      return commands.map((command) => this.redis.run(command, this.time.now()));
    };
    const run = async (command) => (await send([command]))[0];
    const subscribe = async () => () => {};
    const live = redisLiveStore({ run, pipeline: send, transaction: send, subscribe });
    const { database } = embedded();
    const query = (work) =>
      this.isDatabaseDown ? Promise.reject(storageFailure("SQL", "down")) : database.query(work);
    this.storage = { live, database: { ...database, query } };
  }

  /** A serverless instance, which runs only while it has a request. */
  instance() {
    return new Site(this.storage, { time: this.time, env: { AUTH_SECRET: "the same for all" } });
  }

  /** A server of one's own. */
  async server() {
    const site = this.instance();
    this.servers.push(site);
    startHeartbeat(site.app);
    await this.settle();
    return site;
  }

  /** Time passes with every server running. */
  async run(ms) {
    for (let left = ms; left > 0; left -= HEARTBEAT_MS) {
      this.time.pass(Math.min(left, HEARTBEAT_MS));
      await this.settle();
    }
  }

  /** Waits for what a heartbeat has set off. This Redis answers at once, but a job may use the database. */
  async settle() {
    await new Promise((resolve) => setImmediate(resolve));
    await Promise.all(
      this.servers.flatMap(({ app }) => app.services.jobs).map((job) => job.running),
    );
  }
}

const kill = (site) => site.app.services.rooms.close();

/** A game of Y in which both have moved, and Ana's turn has just begun. */
async function game(site, clock = CLOCK) {
  const { ana, bea } = await site.lobby({ game: "y", rules: { clock } });
  await bea.post("join");
  await openingMoves(ana, bea);
  return { ana, bea };
}

async function secondsLeft(player) {
  const { deadline, serverNow, outcome } = await player.view();
  return outcome ?? (deadline - serverNow) / SECOND;
}

describe("time in which the site could take no move is given back", () => {
  test.each([35 * SECOND, 30 * HOUR])("after a restart of %i ms", async (downMs) => {
    const host = new Host();
    const before = await host.server();
    const { ana } = await game(before);
    await host.run(10 * SECOND);
    kill(before);
    host.time.pass(downMs);
    const after = await host.server();
    expect(await secondsLeft(ana.on(after))).toBe(20);
    await host.run(20 * SECOND);
    expect(await secondsLeft(ana.on(after))).toEqual(ON_TIME);
  });

  test("after a laptop's sleep, even to a request that is served before the heartbeat", async () => {
    const host = new Host();
    const { ana, bea } = await game(await host.server());
    await host.run(10 * SECOND);
    host.time.instant += HOUR;
    expect(await secondsLeft(ana)).toBe(20);
    expect((await bea.view()).players.map(({ present }) => present)).toEqual([true, true]);
  });

  test("after the store was down, with no request meanwhile", async () => {
    const host = new Host();
    const { ana } = await game(await host.server());
    await host.run(10 * SECOND);
    host.isDown = true;
    await host.run(MINUTE);
    host.isDown = false;
    expect(await secondsLeft(ana)).toBe(20);
  });

  test("on a serverless host, for an outage that a request met, and by any instance", async () => {
    const host = new Host();
    const [met, other] = [host.instance(), host.instance()];
    const { ana } = await game(met);
    await ana.on(other).view();
    host.time.pass(10 * SECOND);
    host.isDown = true;
    for (let tries = 0; tries < 12; tries++) {
      expect((await ana.state()).status).toBe(503);
      host.time.pass(5 * SECOND);
    }
    host.isDown = false;
    await met.runJobs();
    expect(await secondsLeft(ana.on(other))).toBe(20);
  });

  test("where only the database is down, in the room of an account that it cannot recognise, and no other", async () => {
    const host = new Host();
    const first = host.instance();
    const [ana, bea] = [await first.account("Ana"), await first.guest("Bea")];
    const { code } = await ana.create({ game: "y", rules: { clock: CLOCK } });
    await bea.in(code).post("join");
    const guests = await game(first, { type: "turn", seconds: 100 });
    const cold = host.instance();
    host.isDatabaseDown = true;
    for (let tries = 0; tries < 15; tries++) {
      host.time.pass(4 * SECOND);
      for (const room of [code, guests.ana.code]) {
        expect((await ana.on(cold).in(room).state()).status).toBe(503);
      }
    }
    host.isDatabaseDown = false;
    expect(await secondsLeft(ana.on(cold))).toBe(30);
    expect(await secondsLeft(guests.ana.on(cold))).toBe(40);
  });

  test("and in a room whose pack it cannot read", async () => {
    const host = new Host();
    const first = host.instance();
    const [ana, bea] = [await first.guest("Ana"), await first.guest("Bea")];
    const questions = [{ text: "Which is in Spain?", options: ["Po", "Ebro"], correct: [1] }];
    const { pack } = await ana.call("packs", { name: "Rivers", questions });
    const { code } = await ana.create({ game: "binary-duel", rules: { pack: pack.id, rounds: 2 } });
    await bea.in(code).post("join");
    await openingMoves(ana, bea.in(code));
    const guests = await game(first, { type: "turn", seconds: 100 });
    const cold = host.instance();
    host.isDatabaseDown = true;
    for (let tries = 0; tries < 10; tries++) {
      host.time.pass(4 * SECOND);
      expect((await ana.on(cold).state()).status).toBe(503);
    }
    host.isDatabaseDown = false;
    expect((await ana.on(cold).view()).state.round).toBe(2);
    expect(await secondsLeft(ana.on(cold))).toBe(15);
    expect(await secondsLeft(guests.ana.on(cold))).toBe(60);
  });

  test("but a short failure gives back only its own length, however long a poll had been held", async () => {
    const host = new Host();
    const site = host.instance();
    const { ana, bea } = await game(site);
    const poll = bea.state({ since: (await bea.view()).version, wait: 25 });
    await site.holding(1, SLOW_RECHECK_MS);
    host.isDown = true;
    host.time.pass(SLOW_RECHECK_MS);
    expect((await poll).status).toBe(503);
    host.time.pass(SECOND);
    host.isDown = false;
    expect(await secondsLeft(ana)).toBe(30 - SLOW_RECHECK_MS / SECOND);
  });

  test("but not the time in which a serverless instance was merely idle", async () => {
    const host = new Host();
    const { ana } = await game(host.instance(), { type: "turn", seconds: 3600 });
    host.isDown = true;
    await ana.state();
    host.isDown = false;
    host.time.pass(30 * MINUTE);
    expect(await secondsLeft(ana)).toBe(30 * 60 + 10);
  });

  test("nor a restart during which another server was taking moves", async () => {
    const host = new Host();
    const [first, second] = [await host.server(), await host.server()];
    const { ana } = await game(first);
    await ana.on(second).view();
    kill(first);
    await host.run(20 * SECOND);
    expect(await secondsLeft(ana.on(await host.server()))).toBe(10);
  });
});

test("a server with no clock running writes one heartbeat a minute", async () => {
  const host = new Host();
  await game(await host.server(), null);
  host.commands = [];
  await host.run(10 * MINUTE);
  expect(host.commands.filter((command) => !isRead(command))).toHaveLength(10);
});

describe("a match that nobody is looking at", () => {
  const recorded = async (site, { matchId }) =>
    (await site.request(`/api/matches/${matchId}`)).match;

  test("ends by a server's own timer, with no request at all", async () => {
    const host = new Host();
    const site = await host.server();
    const { ana } = await game(site);
    const { deadline } = await ana.view();
    await host.run(32 * SECOND);
    const log = await host.storage.live.rooms.read(ana.code, 1);
    expect(log.at(-1)).toMatchObject({ type: "forfeited", reason: "clock", at: deadline });
  });

  test.each([MINUTE, 25 * HOUR, 20 * 24 * HOUR])(
    "is recorded as of its deadline by a tick that comes %i ms later",
    async (lateMs) => {
      const host = new Host();
      const { ana } = await game(host.instance());
      const view = await ana.view();
      host.time.pass(lateMs);
      const next = host.instance();
      await next.runJobs();
      expect(await host.storage.live.due.earliest(10)).toEqual([]);
      expect(await recorded(next, view)).toMatchObject({ reason: "clock", endedAt: view.deadline });
      expect((await ana.on(next).state()).status).toBe(lateMs === MINUTE ? 200 : 404);
    },
  );

  test("plays out its rounds, if it is a Party", async () => {
    const host = new Host();
    const { ana, bea } = await host.instance().lobby({ game: "party" });
    await bea.post("join");
    const { view } = await ana.post("start");
    host.time.pass(25 * HOUR);
    const next = host.instance();
    await next.runJobs();
    expect(await recorded(next, view)).toMatchObject({ reason: "score" });
  });

  test("is found in time when a move hands the turn to a shorter clock, and moves write no entry", async () => {
    const host = new Host();
    const site = host.instance();
    const { ana, bea } = await game(site, { type: "total", seconds: 600 });
    host.time.pass(500 * SECOND);
    host.commands = [];
    await openingMoves(ana);
    expect(host.commands.filter(([name]) => name === "ZADD")).toEqual([]);
    host.time.pass(100 * SECOND);
    await site.runJobs();
    await openingMoves(bea);
    const [entry] = await host.storage.live.due.earliest(1);
    expect(entry.at).toBeLessThanOrEqual((await ana.view()).deadline);
  });

  test("keeps its entry while its start is still on the way", async () => {
    const host = new Host();
    const site = host.instance();
    const { code } = await site.lobby({ game: "y" });
    await host.storage.live.due.put({ code, number: 3, at: 0 });
    await site.runJobs();
    expect(await host.storage.live.due.earliest(10)).toMatchObject([{ code, number: 3 }]);
  });
});

describe("where the store loses its last writes", () => {
  async function lostMove(host, site) {
    const { ana, bea } = await game(site, null);
    await openingMoves(ana);
    const { version } = await bea.view();
    const lose = () => host.redis.run(["HDEL", `sobremesa:room:${ana.code}`, `e:${version}`]);
    return { bea, version, lose };
  }

  test("a held poll is told of the room as it now stands", async () => {
    const host = new Host();
    const site = host.instance();
    const { bea, version, lose } = await lostMove(host, site);
    const poll = bea.state({ since: version, wait: 25 });
    await site.holding(1, SLOW_RECHECK_MS);
    lose();
    host.time.pass(SLOW_RECHECK_MS);
    expect((await poll).view).toMatchObject({ version: version - 1, toAct: [0] });
  });

  test("so is a new one, on an instance that never knew of the lost move", async () => {
    const host = new Host();
    const { bea, version, lose } = await lostMove(host, host.instance());
    lose();
    const other = host.instance();
    const poll = bea.on(other).state({ since: version, wait: 25 });
    await expect.poll(() => host.time.waits.some((ms) => ms <= 3 * SECOND)).toBe(true);
    host.time.pass(3 * SECOND);
    expect((await poll).view).toMatchObject({ version: version - 1, toAct: [0] });
  });
});
