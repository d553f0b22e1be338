import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Poller } from "@/lib/client/poller";

const MINUTE = 60_000;
const OFFLINE = { ok: false, reason: "offline" };
const NOTHING_NEW = { ok: true, value: null };

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const viewAt = (version, more = {}) => ({
  version,
  phase: "battle",
  serverNow: Date.now(),
  ...more,
});
const news = (version, more) => ({ ok: true, value: { view: viewAt(version, more) } });

/** A poller that has its first view, and holds its first request. The test plays the server. */
async function started(first = {}) {
  const asked = [];
  const posted = [];
  const tab = { hidden: false };
  const poller = new Poller({
    post: () => new Promise((resolve) => posted.push(resolve)),
    ask: (query, signal) =>
      new Promise((resolve) => {
        asked.push({ query, signal, resolve });
        signal.addEventListener("abort", () => resolve(OFFLINE));
      }),
    now: () => Date.now(),
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
    hidden: () => tab.hidden,
    random: () => 0,
  });
  async function answer(reply) {
    asked.at(-1).resolve(reply);
    await pass(0);
  }
  /** Sends a command, and gives a function that delivers its reply. */
  function send() {
    const sent = poller.send({ type: "rematch" }, "id");
    const resolve = posted.at(-1);
    return (reply) => (resolve(reply), sent);
  }
  /** How long it is until the next request. */
  async function pause() {
    const [count, from] = [asked.length, Date.now()];
    while (asked.length === count && vi.getTimerCount() > 0)
      await vi.advanceTimersToNextTimerAsync();
    return asked.length > count ? Date.now() - from : Infinity;
  }
  async function idleFor(ms) {
    for (let left = ms; left > 0; left -= 25_000) {
      await pass(25_000);
      await answer(NOTHING_NEW);
    }
  }
  poller.wake();
  await answer(news(1, first));
  return { poller, asked, tab, answer, send, pause, idleFor };
}

test("it takes the whole view, then holds one request after another for what is newer", async () => {
  const { poller, asked, answer } = await started();
  await answer(news(4));
  expect(asked.map(({ query }) => query)).toEqual([
    { wait: 0 },
    { since: 1, wait: 25 },
    { since: 4, wait: 25 },
  ]);
  expect(poller.feed()).toMatchObject({ connection: "live", view: { version: 4 } });
});

test("a command shows the view in its reply, and leaves the same request held", async () => {
  const { poller, asked, answer, send } = await started();
  const reply = news(2);
  expect(await send()(reply)).toBe(reply);
  await pass(20_000);
  expect(poller.feed().view.version).toBe(2);
  expect([asked.length, asked[1].signal.aborted]).toEqual([2, false]);

  await answer(NOTHING_NEW);
  expect(asked.at(-1).query).toEqual({ since: 2, wait: 25 });
});

test("a refused command leaves the same request held", async () => {
  const { asked, send } = await started();
  await send()({ ok: false, reason: "too-late" });
  await pass(20_000);
  expect([asked.length, asked[1].signal.aborted]).toEqual([2, false]);
});

test("where a command's reply is lost, it asks for the view at once", async () => {
  const { poller, asked, answer, send } = await started();
  await send()(OFFLINE);
  expect([asked[1].signal.aborted, asked[2].query]).toEqual([true, { wait: 0 }]);
  await answer(news(2));
  expect(poller.feed()).toMatchObject({ connection: "live", view: { version: 2 } });
});

test("where a command's reply is late, it asks for the view without waiting for it", async () => {
  const { poller, answer, send, pause } = await started();
  send();
  expect(await pause()).toBe(1500);
  await answer(news(2));
  expect(poller.feed().view.version).toBe(2);
});

test("a reply that is late or lost does not start a poller that has stopped", async () => {
  const { poller, asked, send } = await started();
  const deliver = send();
  poller.stop();
  await pass(10_000);
  await deliver(OFFLINE);
  expect(asked).toHaveLength(2);
});

test("a poll's view that a command's reply has overtaken is ignored, and the next poll is not put off", async () => {
  const { poller, asked, answer, send } = await started();
  await send()(news(5));
  await answer(news(3));
  expect(poller.feed().view.version).toBe(5);
  expect(asked.at(-1).query).toEqual({ since: 5, wait: 25 });
});

test("a command's reply that a poll's view has overtaken is ignored", async () => {
  const { poller, answer, send } = await started();
  const deliver = send();
  await answer(news(3));
  await deliver(news(2));
  expect(poller.feed().view.version).toBe(3);
});

test("the room's time follows the server, whatever the device's clock says", async () => {
  const { poller } = await started({ serverNow: 7_000_000 });
  await pass(1500);
  expect(poller.now()).toBe(7_001_500);
});

test("offline it says so, backs off to 10 s, and recovers", async () => {
  const { poller, answer, pause } = await started();
  const [pauses, states] = [[], []];
  for (let failure = 0; failure < 7; failure++) {
    await answer(OFFLINE);
    states.push(poller.feed().connection);
    pauses.push(await pause());
  }
  expect(pauses).toEqual([500, 1000, 2000, 4000, 8000, 10_000, 10_000]);
  expect(states).toEqual(["live", ...Array(6).fill("offline")]);
  await answer(NOTHING_NEW);
  expect(poller.feed().connection).toBe("live");
});

test("it waits as long as a rate limit asks", async () => {
  const { poller, answer, pause } = await started();
  poller.wake();
  await answer({ ok: false, reason: "rate-limited", retryAfterMs: 42_000 });
  expect(poller.feed().connection).toBe("rate-limited");
  expect(await pause()).toBe(42_000);
});

test("waking drops the request in flight and asks at once", async () => {
  const { poller, asked, answer } = await started();
  poller.wake();
  expect(asked[1].signal.aborted).toBe(true);
  await answer(news(2));
  expect(asked.slice(2).map(({ query }) => query)).toEqual([{ wait: 0 }, { since: 2, wait: 25 }]);
});

test("a held request that never comes back is given up", async () => {
  const { asked, pause } = await started();
  expect(await pause()).toBe(35_500);
  expect(asked[1].signal.aborted).toBe(true);
});

test("a server that will not hold requests is asked once a second", async () => {
  const { answer, pause } = await started();
  await answer(NOTHING_NEW);
  expect(await pause()).toBe(1000);
});

test("where held requests keep failing it polls plainly, and tries them again later", async () => {
  const { asked, tab, answer, pause } = await started();
  for (let cut = 0; cut < 3; cut++) {
    expect(asked.at(-1).query.wait).toBe(25);
    await answer(OFFLINE);
    await pause();
    await answer(NOTHING_NEW);
  }
  expect([await pause(), asked.at(-1).query.wait]).toEqual([1000, 0]);
  tab.hidden = true;
  await answer(NOTHING_NEW);
  expect([await pause(), asked.at(-1).query.wait]).toEqual([5000, 0]);

  tab.hidden = false;
  for (let poll = 0; poll < 300 && asked.at(-1).query.wait === 0; poll++) {
    await answer(NOTHING_NEW);
    await pass(1000);
  }
  expect(asked.at(-1).query.wait).toBe(25);
});

test.each([
  ["hidden", true, "battle"],
  ["on a result", false, "finished"],
  ["on homework that is done", false, "done"],
  ["hidden on a question with no clock", true, "question"],
])("a tab left %s for 5 minutes stops asking until it is used", async (_, hidden, phase) => {
  const { poller, asked, tab, pause, idleFor } = await started({ phase });
  tab.hidden = hidden;
  await idleFor(5 * MINUTE - 25_000);
  expect(poller.feed().connection).toBe("live");
  await idleFor(25_000);
  expect(poller.feed().connection).toBe("paused");
  expect(await pause()).toBe(Infinity);

  poller.touch();
  expect(asked.at(-1).query).toEqual({ wait: 0 });
});

test("a game in sight is followed for as long as it lasts", async () => {
  const { poller, idleFor } = await started();
  await idleFor(30 * MINUTE);
  expect(poller.feed().connection).toBe("live");
});

test.each(["room-not-found", "multiplayer-unavailable"])("%s is final", async (reason) => {
  const { poller, answer, pause } = await started();
  await answer({ ok: false, reason });
  expect(poller.feed().connection).toBe(reason);
  expect(await pause()).toBe(Infinity);
});

test("once stopped it asks nothing more", async () => {
  const { poller, asked, pause } = await started();
  poller.stop();
  expect(await pause()).toBe(Infinity);
  expect(asked.at(-1).signal.aborted).toBe(true);
});

test("where the room has gone back to an older version, the page follows it", async () => {
  const { poller, asked, answer } = await started();
  await answer(news(9));
  await pass(3000);
  await answer(news(7));
  expect(poller.feed().view.version).toBe(7);
  expect(asked.at(-1).query).toEqual({ since: 7, wait: 25 });
});

test.each([
  ["the store has lost the player's own move", 1],
  ["it was a late view from an instance whose clock is ahead", 2],
])("an older view after a command's reply is checked at once: %s", async (_, version) => {
  const { poller, asked, answer, send } = await started();
  await send()(news(2));
  await pass(3000);
  await answer(news(1));
  expect([poller.feed().view.version, asked.at(-1).query]).toEqual([2, { wait: 0 }]);
  await answer(news(version));
  expect(poller.feed().view.version).toBe(version);
  expect(asked.at(-1).query).toEqual({ since: version, wait: 25 });
});

test("while a clock runs, it asks a server that is down at least every two seconds", async () => {
  const { answer, pause } = await started({ deadline: null, clocks: [{ deadline: MINUTE }] });
  const pauses = [];
  for (let tries = 0; tries < 5; tries++) {
    await answer(OFFLINE);
    pauses.push(await pause());
  }
  expect(pauses).toEqual([500, 1000, 2000, 2000, 2000]);
});
