import { expect, test } from "vitest";
import { Metrics } from "@/lib/server/monitoring/metrics";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { storageFailure } from "@/lib/server/storage/failure";
import { shoot, WEST } from "../support/fleets";
import { PASSWORD, Site } from "../support/site";
import { range, twoSites } from "../support/sites";
import { embeddedStorage, withRooms } from "../support/storage";
import { MINUTE } from "../support/time";

const storage = embeddedStorage();
const env = { METRICS_TOKEN: "for the operator", LOG_LEVEL: "debug" };

/** Each series, by its name and labels without the prefix. */
async function figures(site) {
  const { reply } = await site.request("/metrics", { token: env.METRICS_TOKEN });
  const lines = reply.matchAll(/^sobremesa_(\S+) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
}

test("/metrics is not there until a token is set, and then takes only that token", async () => {
  const site = new Site(storage(), { env });
  const { token } = await site.guest();
  const replies = [
    await new Site(storage()).request("/metrics", { token: env.METRICS_TOKEN }),
    await site.request("/metrics"),
    await site.request("/metrics", { token }),
    await site.request("/metrics", { token: env.METRICS_TOKEN }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 401, 401, 200]);
  expect(replies[3].headers.get("content-type")).toBe(new Metrics().registry.contentType);
});

test("the figures follow a match: rooms, held polls, moves, refusals and results", async () => {
  const site = new Site(storage(), { env });
  const { ana, bea, version } = await site.battle();
  await site.lobby({ game: "y" });
  const poll = bea.state({ since: version, wait: 25 });
  await site.holding(1, SLOW_RECHECK_MS);
  expect(await figures(site)).toMatchObject({
    held_polls: 1,
    'live_rooms{game="fleet",phase="playing"}': 1,
    'live_rooms{game="y",phase="waiting"}': 1,
    'moves_total{game="fleet",player="guest"}': 2,
    pending_results: 0,
  });

  await bea.act(shoot(0, 0));
  await ana.act({ type: "resign" });
  await poll;
  await bea.state();
  site.time.pass(2 * MINUTE);
  expect(await figures(site)).toMatchObject({
    held_polls: 0,
    'live_rooms{game="fleet",phase="playing"}': 0,
    'live_rooms{game="y",phase="waiting"}': 0,
    'errors_total{route="/api/room/act",reason="not-your-turn"}': 1,
    'requests_total{route="/api/room/act",method="POST",status="200"}': 3,
    'held_seconds_count{route="/api/room/state"}': 1,
    'request_seconds_count{route="/api/room/state"}': 1,
    'storage_seconds_count{operation="rooms.open"}': 2,
    pending_results: 1,
  });
  await site.runJobs();
  expect((await figures(site)).pending_results).toBe(0);
});

test("a write that loses its number is a conflict", async () => {
  const [here, there] = twoSites(storage(), { env });
  const { ana } = await here.battle();
  await ana.on(there).post("react", { reaction: "hello" });
  await ana.act(shoot(0, 0));
  expect((await figures(here)).write_conflicts_total).toBe(1);
});

test("a store that is down is a figure, and the scrape still succeeds", async () => {
  const pending = () => Promise.reject(storageFailure("It", "down"));
  const broken = withRooms(storage(), () => ({ pending }));
  expect(await figures(new Site(broken, { env }))).toMatchObject({
    'storage_up{store="rooms"}': 0,
    'storage_up{store="database"}': 1,
    'storage_failures_total{operation="rooms.pending"}': 1,
  });
});

test("no code, id or name that a caller chooses makes a new series", async () => {
  const site = new Site(storage(), { env });
  async function traffic(number) {
    const { ana } = await site.battle();
    await ana.create({ game: `game-${number}` });
    await ana.in(`code-${number}`).state();
    for (const path of ["players", "matches", "leaderboards"]) await ana.call(`${path}/${number}`);
    await figures(site);
    return Object.keys(await figures(site));
  }
  const first = await traffic(0);
  for (const number of range(3)) expect(await traffic(number + 1)).toEqual(first);
});

test("each line has its request's id, which a trusted proxy may choose", async () => {
  const headers = { "x-request-id": "from-the-proxy" };
  const [direct, behind] = ["0", "1"].map(
    (TRUST_PROXY) => new Site(storage(), { env: { ...env, TRUST_PROXY } }),
  );
  const idFrom = async (site, sent) =>
    (await site.request("/api/me", { headers: sent })).headers.get("x-request-id");
  const ids = [
    await idFrom(direct, headers),
    await idFrom(behind, headers),
    await idFrom(behind, { "x-request-id": 'a "quoted" one' }),
  ];
  expect(ids.map((id) => /^[0-9a-f-]{36}$/.test(id) || id)).toEqual([true, "from-the-proxy", true]);
  expect([...direct.logged, ...behind.logged]).toMatchObject(
    ids.map((requestId) => ({ level: "info", requestId, route: "/api/me", status: 200 })),
  );
});

test("no token, code, password, address or fleet is logged, even when a parser quotes one", async () => {
  let damaged = false;
  const flaky = withRooms(storage(), (rooms) => ({
    async read(code, from) {
      if (damaged) JSON.parse(`${WEST[0].shipId} ${code}`);
      return rooms.read(code, from);
    },
  }));
  const site = new Site(flaky, { env });
  const bot = await site.bot("Robi");
  const { email, token } = bot.owner;
  await site.request("/api/account/login", { body: { email, password: `not ${PASSWORD}` } });
  const { code, ana } = await site.battle();
  await bot.in(code).state();
  damaged = true;
  expect((await ana.state()).status).toBe(500);

  const logged = JSON.stringify(site.logged.map(({ time, pid, requestId, ...line }) => line));
  expect(logged).toContain("SyntaxError");
  const secrets = [PASSWORD, email, site.codeFor(email), token, bot.token, ana.token, code];
  for (const secret of [...secrets, WEST[0].shipId.slice(0, 8), site.address]) {
    expect(logged).not.toContain(secret);
  }
});

test("an instance that is stopping answers its held polls, finishes a write, and takes nothing new", async () => {
  let release;
  let gate = null;
  const slow = withRooms(storage(), (rooms) => ({
    append: async (...write) => (await gate, rooms.append(...write)),
  }));
  const site = new Site(slow);
  const [first, second] = [await site.battle(), await site.battle()];
  const poll = first.bea.state({ since: first.version, wait: 25 });
  await site.holding(1, SLOW_RECHECK_MS);
  gate = new Promise((resolve) => (release = resolve));
  const move = second.ana.act(shoot(0, 0));

  let isDrained = false;
  const drained = site.app.requests.drain().then(() => (isDrained = true));
  site.app.services.rooms.close();
  expect((await poll).status).toBe(204);
  expect(await first.ana.state()).toMatchObject({ status: 503, error: "server-stopping" });
  expect(isDrained).toBe(false);
  release();
  expect((await move).status).toBe(200);
  await drained;
});

test("a room that nobody has visited for a minute leaves memory, and is read again when wanted", async () => {
  const wholeReads = [];
  const counting = withRooms(storage(), (rooms) => ({
    read: (code, from) => (from === 1 && wholeReads.push(code), rooms.read(code, from)),
  }));
  const site = new Site(counting);
  const [left, used] = [await site.battle(), await site.battle()];
  wholeReads.length = 0;
  site.time.pass(MINUTE + 1);
  await used.ana.state();
  await site.runJobs();
  for (const { ana } of [left, used]) expect((await ana.view()).phase).toBe("battle");
  expect(wholeReads.filter((code) => [left.code, used.code].includes(code))).toEqual([left.code]);
});
