import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fleet } from "@/lib/games/fleet";
import { SPECTATORS } from "@/lib/server/rooms/sleepers";
import { FAST_RECHECK_MS, SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { range } from "../support/sites";
import { embeddedStorage, withRooms } from "../support/storage";
import { SECOND } from "../support/time";

const storage = embeddedStorage();

async function battleOn(site, rules) {
  const battle = await site.battle(rules);
  const hold = (who, wait = 25, signal) => who.state({ since: battle.version, wait }, signal);
  return { ...battle, site, hold };
}

test("with no wait it answers at once: the view if it is newer, or else 204", async () => {
  const { ana, version } = await new Site(storage()).battle();
  expect((await ana.state({ since: version - 1 })).view.version).toBe(version);
  expect((await ana.state({ since: version - 1, wait: 25 })).view.version).toBe(version);
  expect(await ana.state({ since: version })).toMatchObject({ status: 204, reply: null });
  expect((await ana.state({ since: version + 9 })).status).toBe(204);
});

test("a move wakes every held request, each with its own view, and with no read", async () => {
  const read = vi.fn(storage().live.rooms.read);
  const { site, code, ana, bea, hold } = await battleOn(
    new Site(withRooms(storage(), () => ({ read }))),
  );
  const polls = [ana, bea, site.spectator(code)].map((each) => hold(each));
  await site.holding(3, SLOW_RECHECK_MS);
  read.mockClear();
  await ana.act(shoot(0, 0));
  const views = (await Promise.all(polls)).map(({ view }) => view);
  expect(views.map(({ seat, state }) => [seat, state.fleet[0]?.col])).toEqual([
    [0, 0],
    [1, 5],
    [null, undefined],
  ]);
  expect(read).not.toHaveBeenCalled();
});

test("a wait that ends is 204", async () => {
  const { site, bea, hold } = await battleOn(new Site(storage()));
  const poll = hold(bea, 7);
  await site.holding(1, 7 * SECOND);
  site.time.pass(7 * SECOND);
  expect((await poll).status).toBe(204);
});

test("a held request wakes for a deadline, with nobody else asking", async () => {
  const { site, bea, hold } = await battleOn(new Site(storage()), {
    clock: { type: "turn", seconds: 8 },
  });
  const poll = hold(bea);
  await site.holding(1, 8 * SECOND);
  site.time.pass(8 * SECOND);
  expect((await poll).view.outcome).toEqual({ winners: [1], reason: "clock" });
});

test("and for a computer's move", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  const { view } = await ana.create({ computers: ["easy"], rules: { computerPauseMs: 700 } });
  const poll = ana.state({ since: view.version, wait: 25 });
  await site.holding(1, 700);
  site.time.pass(700);
  expect((await poll).view.state.placed).toEqual([false, true]);
});

test("and for the rival's going away", async () => {
  const { site, ana, hold } = await battleOn(new Site(storage()));
  site.time.pass(45 * SECOND);
  const poll = hold(ana);
  await site.holding(1, 15 * SECOND);
  site.time.pass(15 * SECOND);
  expect((await poll).view.players.map(({ present }) => present)).toEqual([true, false]);
});

test("a rematch offer reaches the rival", async () => {
  const { site, ana, bea } = await battleOn(new Site(storage()));
  const { view } = await ana.act({ type: "resign" });
  const poll = bea.state({ since: view.version, wait: 25 });
  await site.holding(1, SLOW_RECHECK_MS);
  await ana.post("rematch");
  expect((await poll).view.players[0].wantsRematch).toBe(true);
});

test.each([
  ["a lost wake-up is covered by the slow re-check", async () => () => {}, SLOW_RECHECK_MS],
  ["with no subscription the re-check comes each second", async () => null, FAST_RECHECK_MS],
])("%s", async (_, subscribe, recheckMs) => {
  const deaf = new Site({ ...storage(), live: { ...storage().live, subscribe } });
  const { ana, bea, hold } = await battleOn(new Site(storage()));
  const poll = hold(bea.on(deaf));
  await deaf.holding(1, recheckMs);
  await ana.act(shoot(0, 0));
  deaf.time.pass(recheckMs);
  expect((await poll).view.toAct).toEqual([1]);
});

test("a `since` ahead of the cache forces a read", async () => {
  const other = new Site(storage());
  const { site, ana, bea, version, hold } = await battleOn(new Site(storage()));
  const first = hold(bea);
  await site.holding(1, SLOW_RECHECK_MS);
  for (const col of [5, 6]) await ana.on(other).act(shoot(9, col));
  expect((await bea.state({ since: version + 1, wait: 25 })).view.version).toBe(version + 2);
  expect((await first).view.version).toBe(version + 2);
});

test("a request whose client has gone lets go, and in the end so does its room's watcher", async () => {
  const { site, bea, hold } = await battleOn(new Site(storage()));
  const client = new AbortController();
  const poll = hold(bea, 25, client.signal);
  await site.holding(1, SLOW_RECHECK_MS);
  client.abort();
  await poll;
  site.time.pass(10 * SECOND);
  expect(site.time.waits).toEqual([]);
});

test("a server that is stopping answers what it holds", async () => {
  const { site, bea, hold } = await battleOn(new Site(storage()));
  const poll = hold(bea);
  await site.holding(1, SLOW_RECHECK_MS);
  site.app.services.rooms.close();
  expect((await poll).status).toBe(204);
});

describe("a poll with a `tab`", () => {
  /** Ana's poll is held for her tab "one". `act` sends a move from a named tab. */
  async function heldForTab(rules) {
    const { site, code, ana, bea, version } = await battleOn(new Site(storage()), rules);
    const poll = ana.state({ since: version, wait: 25, tab: "one" });
    await expect.poll(() => site.app.services.rooms.watchers.of(code)?.pollsWithTab.size).toBe(1);
    const act = (who, action, tab) => who.post(`act?tab=${tab}`, { action });
    return { site, ana, bea, version, poll, act };
  }

  test("stays held through its own move, and is answered for the rival's", async () => {
    const { ana, bea, version, poll, act } = await heldForTab();
    expect((await act(ana, shoot(0, 0), "one")).view.version).toBe(version + 1);
    await act(bea, shoot(9, 9), "two");
    expect((await poll).view.version).toBe(version + 2);
  });

  test("is answered for a move from the same player's other tab", async () => {
    const { ana, version, poll, act } = await heldForTab();
    await act(ana, shoot(0, 0), "other");
    expect((await poll).view.version).toBe(version + 1);
  });

  test("is answered for a rival who sends the same tab", async () => {
    const { bea, version, poll, act } = await heldForTab();
    await act(bea, { type: "resign" }, "one");
    expect((await poll).view.version).toBe(version + 1);
  });

  test("wakes for the deadline that its own move has started", async () => {
    const { site, ana, poll, act } = await heldForTab({ clock: { type: "turn", seconds: 8 } });
    site.time.pass(5 * SECOND);
    await act(ana, shoot(0, 0), "one");
    await site.holding(1, 8 * SECOND);
    site.time.pass(8 * SECOND);
    expect((await poll).view.outcome).toEqual({ winners: [0], reason: "clock" });
  });

  test("is answered for what its refused request found due, since a refusal has no view", async () => {
    const { site, ana, poll, act } = await heldForTab({ clock: { type: "turn", seconds: 8 } });
    vi.spyOn(site.time, "now").mockReturnValue(site.time.now() + 9 * SECOND);
    expect((await act(ana, shoot(0, 0), "one")).error).toBe("game-finished");
    expect((await poll).view.outcome).toEqual({ winners: [1], reason: "clock" });
  });
});

test("a crowd of spectators is answered a few at a time, after the players, from one view", async () => {
  const { site, code, ana, bea, version, hold } = await battleOn(new Site(storage()));
  const answered = [];
  const crowd = range(2 * SPECTATORS.atOnce + 1).map(() =>
    hold(site.spectator(code)).then(({ view }) => answered.push(view.seat) && view),
  );
  const rival = hold(bea).then(({ view }) => answered.push(view.seat));
  await site.holding(crowd.length + 1, SLOW_RECHECK_MS);
  const view = vi.spyOn(fleet, "view");
  onTestFinished(() => view.mockRestore());

  await Promise.all([ana.act(shoot(0, 0)), rival]);
  for (const turns of [1, 2]) {
    await expect.poll(() => answered.length).toBe(1 + turns * SPECTATORS.atOnce);
    site.time.pass(SPECTATORS.everyMs);
  }
  for (const seen of await Promise.all(crowd)) {
    expect([seen.version, seen.state.fleet]).toEqual([version + 1, []]);
  }
  expect(answered[0]).toBe(1);
  expect(view.mock.calls.filter(([, seat]) => seat === null)).toHaveLength(1);
});

test("spectators who hang up leave the line, and so delay nobody", async () => {
  const { site, code, ana, version, hold } = await battleOn(new Site(storage()));
  const client = new AbortController();
  const gone = range(3 * SPECTATORS.atOnce).map(() =>
    hold(site.spectator(code), 25, client.signal),
  );
  await site.holding(gone.length, SLOW_RECHECK_MS);
  await ana.act(shoot(0, 0));
  await site.holding(1, SPECTATORS.everyMs);
  client.abort();
  await Promise.all(gone);

  const turn = vi.spyOn(site.app.services.rooms.watchers.of(code).line, "turn");
  const late = hold(site.spectator(code));
  await expect.poll(() => turn.mock.calls.length).toBe(1);
  site.time.pass(SPECTATORS.everyMs);
  expect((await late).view.version).toBe(version + 1);
});

test("spectators who share a view still get their own language, and a player never gets theirs", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  const { code } = await ana.create({ computers: ["easy"] });
  const poll = (headers, token) =>
    site.request(`/api/room/state?code=${code}&since=1&wait=25`, { headers, token });
  const english = await poll({ "accept-language": "en" });
  const spanish = await poll({ "accept-language": "es" });
  expect(english.view.players[1].name).not.toBe(spanish.view.players[1].name);
  expect([english.view.seat, (await poll({}, ana.token)).view.seat]).toEqual([null, 0]);
});
