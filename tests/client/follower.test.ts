import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Follower } from "@/lib/client/follower";
import { MINUTE, SECOND } from "../support/time";

const OFFLINE = { ok: false, reason: "offline" };
const LOBBY = { code: "AAAAA", phase: "waiting", deadline: null };

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A browser's tabs, and a server that holds each request until its rooms change or 25 s pass. */
function browser() {
  const [tabs, asked, held] = [[], [], new Set()];
  const server = { rooms: [LOBBY], refusal: null, holds: true };

  function ask(tab, query, signal) {
    asked.push({ tab, at: Date.now(), ...query });
    const reply = () =>
      server.refusal ?? {
        ok: true,
        value: { rooms: server.rooms, cursor: JSON.stringify(server.rooms) },
      };
    if (!server.holds || query.since !== reply().value?.cursor) return Promise.resolve(reply());
    return new Promise((resolve) => {
      const answer = () => held.delete(answer) && resolve(signal.aborted ? OFFLINE : reply());
      held.add(answer);
      signal.addEventListener("abort", answer);
      setTimeout(answer, query.wait * SECOND);
    });
  }

  async function openTab({ codes = ["AAAAA"], inBackground = false } = {}) {
    const tab = { id: `tab ${tabs.length}`, news: {}, frozen: false };
    tab.follower = new Follower({
      tab: tab.id,
      ask: (query, signal) => ask(tab.id, query, signal),
      tellOtherTabs(message) {
        if (tab.frozen) return;
        for (const other of tabs.filter((each) => each !== tab && !each.frozen))
          queueMicrotask(() => other.follower.hear(message));
      },
      onNews: (news) => Object.assign(tab.news, news),
      now: () => Date.now(),
      after(ms, run) {
        const timer = setTimeout(run, ms);
        return () => clearTimeout(timer);
      },
    });
    tabs.push(tab);
    tab.follower.follow(codes, null);
    if (inBackground) tab.follower.lead();
    else tab.follower.wake();
    await pass(0);
    return tab;
  }

  async function change(changes) {
    Object.assign(server, changes);
    for (const answer of [...held]) answer();
    await pass(0);
  }
  return { asked, held, openTab, change };
}

test("it asks once, holds one request after another, and passes on what changes", async () => {
  const { asked, openTab, change } = browser();
  const { news } = await openTab({ codes: ["AAAAA", "BBBBB"] });
  expect(news).toEqual({ AAAAA: LOBBY, BBBBB: null });
  await pass(MINUTE);
  expect(asked.map(({ at, wait }) => [at / SECOND, wait])).toEqual([
    [0, 0],
    [0, 25],
    [25, 25],
    [50, 25],
  ]);
  await change({ rooms: [{ ...LOBBY, phase: "battle" }] });
  expect(news.AAAAA.phase).toBe("battle");
});

test("with no room to ask about it asks nothing", async () => {
  const { asked, openTab } = browser();
  await openTab({ codes: [] });
  await pass(10 * MINUTE);
  expect(asked).toEqual([]);
});

test("a forgotten tab is present for 5 minutes, listens for 30, and rests until it is used", async () => {
  const { asked, openTab } = browser();
  const { follower } = await openTab();
  await pass(180 * MINUTE);
  expect(asked.findLast(({ active }) => active).at).toBe(5 * MINUTE - 25 * SECOND);
  expect(asked.at(-1).at).toBe(30 * MINUTE - 25 * SECOND);
  follower.touch();
  expect(asked.at(-1)).toMatchObject({ at: 180 * MINUTE, active: true });
});

test("using the tab keeps the player present, and costs no request", async () => {
  const { asked, openTab } = browser();
  const { follower } = await openTab();
  for (let minutes = 0; minutes < 50; minutes++) {
    await pass(MINUTE);
    follower.touch();
  }
  expect(asked.filter(({ active }) => active)).toHaveLength(2 + (50 * 60) / 25);
});

test("a tab that opens in the background is not presence", async () => {
  const { asked, openTab } = browser();
  await openTab({ inBackground: true });
  expect(asked.map(({ active }) => active)).toEqual([false, false]);
});

test("eight tabs hold one request between them, and all hear its news", async () => {
  const { asked, held, openTab, change } = browser();
  const tabs = [];
  for (let count = 0; count < 8; count++) tabs.push(await openTab());
  await pass(2 * MINUTE);
  expect(held.size).toBe(1);
  await change({ rooms: [{ ...LOBBY, phase: "battle" }] });
  expect(tabs.map(({ news }) => news.AAAAA.phase)).toEqual(Array(8).fill("battle"));

  tabs[2].follower.touch();
  await openTab({ inBackground: true });
  await pass(MINUTE);
  expect([held.size, asked.at(-1).tab]).toEqual([1, "tab 2"]);
});

test.each([
  ["at once when it closes", (tab) => tab.follower.stop(), 0],
  ["after 35 s when it falls silent", () => {}, 35 * SECOND],
])("another tab takes over from the leader %s", async (_, end, delayMs) => {
  const { asked, openTab } = browser();
  await openTab();
  await pass(10 * MINUTE);
  const leader = await openTab();
  asked.length = 0;
  end(leader);
  leader.frozen = true;
  await pass(MINUTE);
  expect(asked.find(({ tab }) => tab === "tab 0")).toMatchObject({
    at: 10 * MINUTE + delayMs,
    active: true,
  });
});

test("a tab that shows the only room keeps the others from asking, and tells them of it", async () => {
  const { asked, openTab } = browser();
  const home = await openTab();
  await pass(SECOND);
  const inRoom = await openTab({ codes: [] });
  asked.length = 0;
  await pass(3 * MINUTE);
  inRoom.follower.share({ AAAAA: { ...LOBBY, phase: "battle" } });
  await pass(0);
  expect([asked, home.news.AAAAA.phase]).toEqual([[], "battle"]);
});

test("after a failure it waits longer each time, keeps its news, and recovers", async () => {
  const { asked, openTab, change } = browser();
  const { news } = await openTab();
  asked.length = 0;
  await change({ refusal: OFFLINE });
  await pass(30 * SECOND);
  expect(asked.map(({ at }) => at / SECOND)).toEqual([1, 3, 7, 15, 25]);
  expect(news.AAAAA).toEqual(LOBBY);
  await change({ refusal: null, rooms: [{ ...LOBBY, phase: "battle" }] });
  await pass(5 * SECOND);
  expect(news.AAAAA.phase).toBe("battle");
});

test("while the player's clock runs, it tries again every 2 s", async () => {
  const { asked, openTab, change } = browser();
  await change({ rooms: [{ ...LOBBY, phase: "battle", deadline: 30 * SECOND }] });
  await openTab();
  asked.length = 0;
  await change({ refusal: OFFLINE });
  await pass(8 * SECOND);
  expect(asked.map(({ at }) => at / SECOND)).toEqual([1, 3, 5, 7]);
});

test("a player who has been signed out has no rooms", async () => {
  const { openTab, change } = browser();
  const { news } = await openTab();
  await change({ refusal: { ok: false, reason: "unauthorized" } });
  expect(news).toEqual({ AAAAA: null });
});

test("a server that will not hold a request is asked once a second", async () => {
  const { asked, openTab, change } = browser();
  await change({ holds: false });
  await openTab();
  await pass(3 * SECOND);
  expect(asked.map(({ at }) => at / SECOND)).toEqual([0, 0, 1, 2, 3]);
});
