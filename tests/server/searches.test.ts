import { expect, test, vi } from "vitest";
import { THINKING_MS } from "@/lib/games/y/engine/levels";
import { TAKE_OVER_AFTER_MS } from "@/lib/server/rooms/searches";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
const STONE = { type: "place", row: 0, col: 0 };
const TAKE_OVER_MS = THINKING_MS + TAKE_OVER_AFTER_MS;
const settled = (site) => Promise.all(site.app.services.rooms.searches.underWay());

/** Ana has moved, and the computer is thinking until it is told to go on. */
async function thinkingRoom(rules = {}) {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  site.app.searchPools.paused = true;
  await ana.create({ game: "y", computers: ["hard"], rules });
  const { view } = await ana.act(STONE);
  return { site, ana, view, pools: site.app.searchPools };
}

test("a move is answered before the computer's reply, which then comes by polling", async () => {
  const { ana, view, pools } = await thinkingRoom();
  expect(view.toAct).toEqual([1]);
  const poll = ana.state({ since: view.version, wait: 25 });
  await ana.view();
  pools.resume();
  expect((await poll).view).toMatchObject({ toAct: [0], version: view.version + 1 });
  expect(pools.tasks).toMatchObject([{ game: "y", level: "hard", budgetMs: THINKING_MS }]);
});

test("a search keeps only one request alive on a serverless host", async () => {
  const { site, pools } = await thinkingRoom();
  const { searches } = site.app.services.rooms;
  const handed = searches.handOver();
  expect([handed.length, searches.handOver().length]).toEqual([1, 0]);
  pools.resume();
  await handed[0];
  expect(searches.underWay()).toEqual([]);
});

test("a computer that starts moves with nobody asking", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  const { code } = await ana.create({ game: "y", computers: ["easy"], rules: { first: "guest" } });
  await settled(site);
  expect((await storage().live.rooms.read(code, 3))[0]).toMatchObject({ type: "acted", seat: 1 });
});

test("its move waits out the room's pause", async () => {
  const { site, ana, pools } = await thinkingRoom({ computerPauseMs: 700 });
  pools.resume();
  await site.holding(1, 700);
  expect((await ana.view()).toAct).toEqual([1]);
  site.time.pass(700);
  await settled(site);
  expect((await ana.view()).toAct).toEqual([0]);
});

test("another instance takes over only after the budget and 2 s, and the late move is dropped", async () => {
  const { site, ana, view, pools } = await thinkingRoom();
  const other = new Site(storage());
  other.time.pass(TAKE_OVER_MS - 1);
  const poll = ana.on(other).state({ since: view.version, wait: 25 });
  await other.holding(1, 1);
  expect(other.app.searchPools.tasks).toEqual([]);
  other.time.pass(1);
  const taken = (await poll).view;
  expect(taken.state.moves).toHaveLength(2);

  pools.resume();
  await settled(site);
  expect((await ana.view()).state).toEqual(taken.state);
});

test("a move found after a resignation is dropped", async () => {
  const { site, ana, pools } = await thinkingRoom();
  const { view } = await ana.act({ type: "resign" });
  pools.resume();
  await settled(site);
  expect((await ana.view()).version).toBe(view.version);
  expect(site.logged).toEqual([]);
});

test("a search that fails is logged, and a held request has it tried again", async () => {
  const site = new Site(storage());
  vi.spyOn(site.app.searchPools, "run").mockRejectedValueOnce(new Error("the worker died"));
  const ana = await site.guest("Ana");
  const { view } = await ana.create({ game: "y", computers: ["easy"], rules: { first: "guest" } });
  await settled(site);
  const poll = ana.state({ since: view.version, wait: 25 });
  await site.holding(1, TAKE_OVER_AFTER_MS);
  site.time.pass(TAKE_OVER_AFTER_MS);
  expect((await poll).view.toAct).toEqual([0]);
  expect(site.logged).toMatchObject([{ err: { message: "the worker died" } }]);
});
