import { expect, test, vi } from "vitest";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { CLOCK, resigned } from "../support/sites";
import { embeddedStorage, withRooms } from "../support/storage";
import { HOUR, MINUTE, SECOND } from "../support/time";

const storage = embeddedStorage();

function follow(player, query = {}, signal = undefined) {
  const search = new URLSearchParams({ codes: player.code, ...query });
  return player.site.request(`/api/me/rooms/follow?${search}`, { token: player.token, signal });
}

/** The player uses another page for that long, while the rival keeps the room open. */
async function elsewhere(player, ms, { rival = null, ...query } = {}) {
  for (let left = ms; left > 0; left -= 30 * SECOND) {
    await follow(player, { active: true, ...query });
    await rival?.state();
    player.site.time.pass(30 * SECOND);
  }
}

async function isPresent({ site, code }, seat = 0) {
  return (await site.spectator(code).view()).players[seat].present;
}

async function finished() {
  const site = new Site(storage());
  const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
  const { code, matchId } = await resigned(ana, bea);
  return { site, ana, bea: bea.in(code), matchId };
}

test("one held request hears of a start in any of the player's rooms", async () => {
  const site = new Site(storage());
  const { ana, bea, code } = await site.lobby({ game: "y", rules: { clock: CLOCK } });
  const codes = [(await ana.create()).code, code];
  const { rooms, cursor } = await follow(ana, { codes });
  expect(rooms.map(({ phase }) => phase)).toEqual(["waiting", "waiting"]);

  const held = follow(ana, { codes, since: cursor, wait: 25 });
  await site.holding(2, SLOW_RECHECK_MS);
  const { view } = await bea.post("join");
  expect((await held).rooms).toMatchObject([
    { code: codes[0], phase: "waiting" },
    { code, matchId: view.matchId, seat: 0, toAct: [0], deadline: site.time.now() + 30 * SECOND },
  ]);
});

test("a reaction is no news, and a wait that ends gives the same cursor", async () => {
  const site = new Site(storage());
  const { ana, bea } = await site.battle();
  const { cursor } = await follow(bea);
  const held = follow(bea, { since: cursor, wait: 7 });
  await site.holding(1, 7 * SECOND);
  expect((await ana.post("react", { reaction: "hello" })).status).toBe(200);
  site.time.pass(7 * SECOND);
  expect((await held).cursor).toBe(cursor);
});

test("a long wait ends on the same tick as its polls of the rooms", async () => {
  const site = new Site(storage());
  const { bea } = await site.battle();
  site.time.pass(150);
  const { cursor } = await follow(bea);
  const held = follow(bea, { since: cursor, wait: 20 });
  await site.holding(1, 20 * SECOND - 150);
  site.time.pass(20 * SECOND - 150);
  expect((await held).cursor).toBe(cursor);
});

test("a held request wakes for a fallen flag, with nobody else asking", async () => {
  const site = new Site(storage());
  const { bea } = await site.battle({ clock: { type: "turn", seconds: 8 } });
  const held = follow(bea, { since: (await follow(bea)).cursor, wait: 25 });
  await site.holding(1, 8 * SECOND);
  site.time.pass(8 * SECOND);
  expect((await held).rooms).toMatchObject([{ phase: "finished" }]);
});

test("a held request ends when its client goes, or the server stops", async () => {
  const site = new Site(storage());
  const { ana, bea } = await site.battle();
  const client = new AbortController();
  const gone = follow(ana, { since: (await follow(ana)).cursor, wait: 25 }, client.signal);
  const staying = follow(bea, { since: (await follow(bea)).cursor, wait: 25 });
  await site.holding(2, SLOW_RECHECK_MS);
  client.abort();
  expect((await gone).status).toBe(200);
  site.app.services.rooms.close();
  expect((await staying).status).toBe(200);
});

test("a host on another page stays present, until the lobby has been quiet for half an hour", async () => {
  const { ana } = await new Site(storage()).lobby();
  await elsewhere(ana, 30 * MINUTE);
  expect(await isPresent(ana)).toBe(true);
  await elsewhere(ana, MINUTE);
  expect(await isPresent(ana)).toBe(false);
});

test.each([
  ["following from a tab that nobody is using", (ana) => follow(ana)],
  ["listing the rooms", (ana) => ana.call("me/rooms")],
])("%s is not presence", async (_, ask) => {
  const site = new Site(storage());
  const { ana } = await site.lobby();
  site.time.pass(40 * SECOND);
  expect((await ask(ana)).rooms).toHaveLength(1);
  site.time.pass(20 * SECOND);
  expect(await isPresent(ana)).toBe(false);
});

test("a lobby forgotten hours ago tells its host of a friend, and starts once they open it", async () => {
  const site = new Site(storage());
  const { ana, bea } = await site.lobby({ game: "y", rules: { clock: CLOCK } });
  site.time.pass(3 * HOUR);
  await bea.post("join");
  expect((await follow(ana, { active: true })).rooms).toMatchObject([
    { phase: "waiting", players: [{ present: false }, { name: "Bea", present: true }] },
  ]);
  expect((await ana.view()).deadline).toBe(site.time.now() + 30 * SECOND);
});

test("a player who ignores their turn from another page cannot block the rival's claim", async () => {
  const { ana, bea } = await new Site(storage()).battle();
  await elsewhere(ana, 5 * MINUTE, { rival: bea });
  expect(await isPresent(ana)).toBe(true);
  await elsewhere(ana, 5 * MINUTE, { rival: bea });
  const { view } = await bea.act({ type: "claim" });
  expect(view.outcome).toEqual({ winners: [1], reason: "away" });
});

test("one who waits for a slow rival stays present, and is told of their turn", async () => {
  const { ana, bea } = await new Site(storage()).battle();
  await elsewhere(bea, 10 * MINUTE, { rival: ana });
  await ana.act(shoot(0, 0));
  const [room] = (await follow(bea, { active: true })).rooms;
  expect(room).toMatchObject({ toAct: [1], players: [{}, { present: true }] });
});

test("a Party in play does not wait for a player on another page", async () => {
  const { ana, bea } = await new Site(storage()).lobby({ game: "party" });
  await bea.post("join");
  await elsewhere(bea, 2 * MINUTE, { rival: ana });
  expect(await isPresent(bea, 1)).toBe(true);
  await ana.post("start");
  await elsewhere(bea, MINUTE, { rival: ana });
  expect((await ana.view()).outcome).toBeNull();
  expect(await isPresent(bea, 1)).toBe(false);
});

test("an offer of a rematch stands while its maker is on another page", async () => {
  const { ana, bea, matchId } = await finished();
  await ana.post("rematch");
  await elsewhere(ana, 10 * MINUTE, { rival: bea });
  const { view } = await bea.post("rematch");
  expect(view.matchId).not.toBe(matchId);
  expect((await follow(ana)).rooms).toMatchObject([{ matchId: view.matchId }]);
});

test("a result is followed for five minutes, and then let go", async () => {
  const { ana, bea } = await finished();
  await elsewhere(ana, 5 * MINUTE, { rival: bea });
  expect((await follow(ana)).rooms).toHaveLength(1);
  await elsewhere(ana, MINUTE, { rival: bea });
  expect((await follow(ana, { active: true })).rooms).toEqual([]);
});

test("reading the review is being in the room: it has no limit, and brings a player back", async () => {
  const { site, ana, bea, matchId } = await finished();
  await elsewhere(ana, 40 * MINUTE, { rival: bea, reviewing: matchId });
  expect(await isPresent(ana)).toBe(true);
  site.time.pass(2 * MINUTE);
  await bea.post("rematch");
  expect(await isPresent(ana)).toBe(false);
  await follow(ana, { active: true, reviewing: "another-match" });
  expect(await isPresent(ana)).toBe(false);
  const [{ players }] = (await follow(ana, { active: true, reviewing: matchId })).rooms;
  expect(players).toMatchObject([{ present: true }, { wantsRematch: true }]);
});

test("a table that either player has left is not followed, and nothing is held for it", async () => {
  const { ana, bea, matchId } = await finished();
  await ana.post("leave");
  const { rooms, cursor } = await follow(ana, { active: true, reviewing: matchId });
  expect(rooms).toEqual([]);
  expect((await follow(bea, { since: cursor, wait: 25 })).rooms).toEqual([]);
});

test("a guest who signs in goes on following their room", async () => {
  const site = new Site(storage());
  const { ana, code } = await site.lobby();
  const account = (await site.account("Ana", ana)).in(code);
  await elsewhere(account, 2 * MINUTE);
  expect((await follow(account)).rooms).toMatchObject([
    { seat: 0, players: [{ present: true }, null] },
  ]);
});

test("someone else's room is never read, so its code cannot be told from a wrong one", async () => {
  const { code } = await new Site(storage()).lobby();
  const read = vi.fn(storage().live.rooms.read);
  const stranger = await new Site(withRooms(storage(), () => ({ read }))).guest("Eve");
  expect((await follow(stranger, { codes: [code, "ZZZZZ"] })).rooms).toEqual([]);
  expect(read).not.toHaveBeenCalled();
});

test.each([
  [{ codes: "" }, "codes"],
  [{ codes: "ABCDE,nonsense" }, "codes"],
  [{ codes: Array(11).fill("ABCDE") }, "codes"],
  [{ active: "perhaps" }, "active"],
])("%j is refused by name", async (query, path) => {
  const { ana } = await new Site(storage()).lobby();
  expect(await follow(ana, query)).toMatchObject({ status: 400, issues: [{ path }] });
});
