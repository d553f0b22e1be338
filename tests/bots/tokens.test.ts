import { expect, test, vi } from "vitest";
import { ACCOUNT } from "@/lib/server/accounts/access";
import { ENDPOINTS } from "@/lib/server/endpoints";
import { LIMITS } from "@/lib/server/limits";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { storageFailure } from "@/lib/server/storage/failure";
import { bots } from "@/lib/server/storage/sql/schema";
import { EAST, shoot } from "../support/fleets";
import { PASSWORD, Site } from "../support/site";
import { range, tally, twoSites } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { MINUTE } from "../support/time";

const storage = embeddedStorage();

/** Calls each of those endpoints with a body that would suit any of them. */
function callEach(client, endpoints, body) {
  return Promise.all(
    endpoints.map(async ({ method, path }) => {
      const url = `${path.replace(/\{\w+\}/, client.id)}?code=${body.code}`;
      const request = { token: client.token, body: method === "POST" ? body : undefined };
      return client.site.request(url, request);
    }),
  );
}

test("an account has five bots at most, however fast it asks", async () => {
  const sites = twoSites(storage());
  const ana = await sites[0].account("Ana");
  const made = await Promise.all(
    range(8).map((n) => ana.on(sites[n % 2]).call("bots", { name: `Bot ${n}` })),
  );
  expect(tally(made)).toEqual({ ok: 5, "too-many-bots": 3 });
  await ana.call(`bots/${made.find(({ bot }) => bot).bot.id}/delete`, {});
  expect((await ana.call("bots", { name: "Sixth" })).status).toBe(200);
  expect((await (await sites[0].guest()).call("bots", { name: "Mine" })).status).toBe(403);
});

test("a token has 256 bits, is shown once, is stored only as a hash, and shows its last use", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  const secret = bot.token.slice("b1.".length);
  expect(Buffer.from(secret, "base64url")).toHaveLength(32);
  expect((await bot.owner.call("bots")).bots).toMatchObject([{ token: { usedAt: null } }]);

  site.time.pass(5 * MINUTE);
  expect((await bot.call("me")).player).toEqual({ id: bot.id, name: "Robi", kind: "bot" });
  const listed = await bot.owner.call("bots");
  expect(listed.bots[0].token.usedAt).toBe(site.time.now());
  const kept = [
    await storage().database.query((db) => db.select().from(bots)),
    listed.reply,
    (await bot.owner.call("account/export")).reply,
  ];
  for (const each of kept) {
    expect(JSON.stringify(each)).toContain("Robi");
    expect(JSON.stringify(each)).not.toContain(secret);
  }
});

test.each([
  ["revoked", (bot) => bot.owner.call(`bots/${bot.id}/revoke`, {})],
  ["replaced", (bot) => bot.owner.call(`bots/${bot.id}/token`, {})],
  ["of a deleted bot", (bot) => bot.owner.call(`bots/${bot.id}/delete`, {})],
  ["of a deleted account", (bot) => bot.owner.call("account/delete", { password: PASSWORD })],
])("a token that is %s opens nothing, at once and on every instance", async (_, end) => {
  const [here, there] = twoSites(storage());
  const bot = await here.bot("Robi");
  const { code, view } = await bot.on(there).create({ game: "y" });
  const held = [
    bot.on(there).call("bot/events?wait=25"),
    bot.on(there).in(code).state({ since: view.version, wait: 25 }),
  ];
  await there.holding(2, SLOW_RECHECK_MS);
  expect((await end(bot)).status).toBe(200);

  const guarded = ENDPOINTS.filter(({ access }) => /^(optional|required)$/.test(access.identity));
  const replies = await callEach(bot.on(there), guarded, { code });
  there.time.pass(MINUTE / 2);
  expect(tally([...replies, ...(await Promise.all(held))])).toEqual({
    unauthorized: guarded.length + held.length,
  });
  expect((await here.request("/api/bots/online")).bots.map(({ id }) => id)).not.toContain(bot.id);
});

test("a poll reads its token once, and again only if it may have been held", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  await bot.create({ game: "y", computers: ["easy"] });
  const reads = vi.spyOn(site.app.services.botTokens, "callerOf");
  await bot.call("bot/events");
  await bot.state({ wait: 0 });
  expect(reads).toHaveBeenCalledTimes(2);
  await bot.call("bot/events?wait=25");
  expect(reads).toHaveBeenCalledTimes(4);
  await bot.call("bot/events?wait=0&wait=25");
  expect(reads).toHaveBeenCalledTimes(6);
});

test("a new token carries on in the old one's seat", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  await bot.create({ game: "y", computers: ["easy"] });
  await bot.owner.call(`bots/${bot.id}/revoke`, {});
  bot.token = (await bot.owner.call(`bots/${bot.id}/token`, {})).token;
  expect((await bot.call("bot/events")).turns).toMatchObject([{ code: bot.code }]);
});

test("a bot reaches nothing of its owner's account, and nobody else reaches the bot", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  const before = (await bot.owner.call("account/export")).reply;
  const ofAccounts = ENDPOINTS.filter(
    ({ access, path }) => access === ACCOUNT || path.startsWith("/api/account/"),
  );
  const body = { name: "Taken", email: bot.owner.email, password: PASSWORD, current: PASSWORD };
  const replies = await callEach(bot, ofAccounts, body);
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([403]));
  expect(await bot.call("me")).not.toHaveProperty("email");
  expect((await bot.call("guest", { name: "Sly" })).reply).toEqual({
    player: { id: bot.id, name: "Robi" },
  });

  const stranger = await site.account("Sam");
  for (const route of ["name", "token", "revoke", "delete"]) {
    expect((await stranger.call(`bots/${bot.id}/${route}`, { name: "Taken" })).status).toBe(404);
  }
  const after = (await bot.owner.call("account/export")).reply;
  expect([after.account, after.sessions, after.bots[0].name]).toEqual([
    before.account,
    before.sessions,
    "Robi",
  ]);
  expect((await bot.call("me")).status).toBe(200);
});

test("a bot cannot act where it has no seat, not even in its owner's", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  const { code, view } = await bot.owner.create({ computers: ["easy"] });
  const body = { code, action: shoot(0, 0), placements: EAST, cell: { row: 0, col: 0 } };
  const commands = ENDPOINTS.filter(
    ({ method, path }) => method === "POST" && /^\/api\/(room|challenge)\/(?!create)/.test(path),
  );
  const replies = await callEach(bot, commands, {
    ...body,
    seat: 1,
    number: 1,
    name: "Other",
    to: 0,
    reaction: "hello",
  });
  expect(tally(replies)).toEqual({
    "not-a-player": commands.length - 4,
    "room-full": 1,
    "no-challenge": 2,
    "people-only": 1,
  });
  expect(await bot.in(code).view()).toMatchObject({ seat: null, version: view.version, legal: [] });
});

test("while the database is down a known bot plays on, and an unknown token opens nothing", async () => {
  let down = false;
  const { database } = storage();
  const query = (run) =>
    down ? Promise.reject(storageFailure("It", "down")) : database.query(run);
  const site = new Site({ ...storage(), database: { ...database, query } });
  const [known, unknown] = [await site.bot("Known"), await site.bot("Unknown")];
  await known.create({ game: "y", computers: ["easy"] });
  down = true;
  expect((await known.call("bot/events")).turns).toHaveLength(1);
  expect((await unknown.call("bot/events")).error).toBe("storage-unreachable");
});

test("limits are each token's own, and a 429 names the limit and the wait", async () => {
  const site = new Site(storage());
  const first = await site.bot("First");
  const second = await site.bot("Second", first.owner);
  const { max, name, windowMs } = LIMITS.roomsByPlayer;
  for (const _ of range(max)) expect((await first.create()).status, `room ${_}`).toBe(200);
  site.time.pass(18_000);
  const refused = await first.create();
  expect(refused).toMatchObject({
    status: 429,
    limit: { name, max, windowMs },
    retryAfterMs: 42_000,
    message: expect.stringContaining('"rooms-by-player" allows 30 in 60 s. Wait 42 s.'),
  });
  expect(refused.headers.get("retry-after")).toBe("42");
  expect([(await second.create()).status, (await first.owner.create()).status]).toEqual([200, 200]);

  for (const _ of range(LIMITS.wrongCodesByPlayer.max)) await first.in(`ZZZZZ${_}`).state();
  const tries = [first, second, first.owner].map((each) => each.in("ZZZZZ").state());
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([429, 404, 404]);
});

test("a token's requests are limited across instances, which count them in batches", async () => {
  const sites = twoSites(storage());
  const bot = await sites[0].bot("Robi");
  const { max, batch } = LIMITS.botRequests;
  const spend = (n) => sites[n % 2].app.services.limiter.spend(LIMITS.botRequests, bot.id);
  for (const n of range(max - batch)) expect(await spend(n)).toBeNull();
  const last = [];
  for (const n of range(batch + 2)) last.push(await bot.on(sites[n % 2]).call("me"));
  expect(tally(last)).toEqual({ ok: batch, "rate-limited": 2 });
  expect(last.at(-1).limit.name).toBe("bot-requests");
  sites[0].time.pass(MINUTE);
  expect((await bot.call("me")).status).toBe(200);
});
