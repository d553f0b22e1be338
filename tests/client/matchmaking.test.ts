import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ASK_EVERY_MS, Matchmaking } from "@/lib/client/matchmaking";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const ok = (value = {}) => ({ ok: true, value });
const refused = (reason, retryAfterMs = undefined) => ({ ok: false, reason, retryAfterMs });
const inRoom = (code, phase = "waiting") => ok({ code, view: { phase } });
const pass = (ms = ASK_EVERY_MS) => vi.advanceTimersByTimeAsync(ms);

/** The last reply is repeated. */
async function searching(replies, answer = ok()) {
  const api = {
    guest: vi.fn(async () => ok()),
    post: vi.fn(async () => (replies.length > 1 ? replies.shift() : replies[0])),
    command: vi.fn(async () => answer),
  };
  let ids = 0;
  const [onFound, onTrouble] = [vi.fn(), vi.fn()];
  const after = (ms, run) => clearTimeout.bind(null, setTimeout(run, ms));
  const search = new Matchmaking(
    { game: "y" },
    { api, newId: () => `id${ids++}`, after, onFound, onTrouble },
  );
  await pass(0);
  return { search, api, onFound, onTrouble };
}

test("it asks under one id until a match begins, in whichever room that is", async () => {
  const { api, onFound } = await searching([inRoom("A"), inRoom("A"), inRoom("B", "playing")]);
  await pass(10 * ASK_EVERY_MS);
  expect(api.post.mock.calls).toEqual(Array(3).fill(["/api/room/quick", { game: "y", id: "id0" }]));
  expect(api.guest).toHaveBeenCalledOnce();
  expect(onFound.mock.calls).toEqual([["B"]]);
});

test("cancelling waits for the request in flight, and leaves the room that it names", async () => {
  let answer;
  const { search, api } = await searching([inRoom("A"), new Promise((give) => (answer = give))]);
  await pass();
  const cancelled = search.cancel();
  await pass(0);
  expect(api.command).not.toHaveBeenCalled();
  answer(inRoom("B"));
  expect(await cancelled).toBe(true);
  await pass(10 * ASK_EVERY_MS);
  expect(api.command.mock.calls).toEqual([["B", { type: "leave", step: "waiting" }, "id1"]]);
  expect(api.post).toHaveBeenCalledTimes(2);
});

test("a rival who is found just before the cancel is played, and never left", async () => {
  const { search, api, onFound } = await searching([inRoom("A")], refused("too-late"));
  expect([await search.cancel(), await search.cancel()]).toEqual([false, false]);
  expect(api.command).toHaveBeenCalledOnce();
  expect(onFound.mock.calls).toEqual([["A"]]);
});

test("a search is cancelled even with no network", async () => {
  const { search, api } = await searching([inRoom("A")], refused("offline"));
  expect(await search.cancel()).toBe(true);
  await pass(10 * ASK_EVERY_MS);
  expect(api.post).toHaveBeenCalledOnce();
});

test.each([ok(), refused("wrong-phase")])(
  "the computer's seat leads to the room: %o",
  async (answer) => {
    const { search, api, onFound } = await searching([inRoom("A")], answer);
    expect(await search.playComputer("hard")).toBe(null);
    expect(api.command.mock.calls).toEqual([["A", { type: "fill", computer: "hard" }, "id1"]]);
    expect(onFound.mock.calls).toEqual([["A"]]);
  },
);

test("the search goes on where no computer could be seated", async () => {
  const { search, onFound } = await searching(
    [inRoom("A"), inRoom("A", "playing")],
    refused("offline"),
  );
  expect(await search.playComputer("easy")).toBe("offline");
  expect(onFound).not.toHaveBeenCalled();
  await pass();
  expect(onFound).toHaveBeenCalledOnce();
});

test("it waits as long as a limit asks, and gives up on a refusal that would only repeat", async () => {
  const replies = [refused("rate-limited", 9000), inRoom("A"), refused("multiplayer-unavailable")];
  const { api, onTrouble } = await searching(replies);
  await pass(8999);
  expect(api.post).toHaveBeenCalledOnce();
  await pass(60_000);
  expect(onTrouble.mock.calls.flat()).toEqual([
    { failure: "rate-limited", final: false },
    null,
    { failure: "multiplayer-unavailable", final: true },
  ]);
});
