import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SearchWorker } from "@/lib/client/searchWorker";

const TASK = { budgetMs: 1000 };
const SWAP = { type: "swap" };
const { signal: never } = new AbortController();

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const workers = [];
  const thinking = new SearchWorker(() => {
    const worker = Object.assign(new EventTarget(), {
      postMessage: vi.fn(),
      terminate: vi.fn(),
      say: (type, data) => worker.dispatchEvent(new MessageEvent(type, { data })),
    });
    workers.push(worker);
    return worker;
  });
  return { workers, thinking };
}

test("one worker answers move after move, and a late abort leaves it alone", async () => {
  const { workers, thinking } = setUp();
  for (const searching of [new AbortController(), new AbortController()]) {
    const found = thinking.think(TASK, searching.signal);
    workers[0].say("message", SWAP);
    expect(await found).toEqual(SWAP);
    searching.abort();
  }
  await vi.runAllTimersAsync();
  expect(workers).toHaveLength(1);
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

test("an abort ends the worker, and its answer reaches nobody", async () => {
  const { workers, thinking } = setUp();
  const searching = new AbortController();
  const heard = vi.fn();
  void thinking.think(TASK, searching.signal).then(heard);
  searching.abort();
  const next = thinking.think(TASK, never);
  workers[0].say("message", { type: "place" });
  workers[1].say("message", SWAP);
  await vi.runAllTimersAsync();
  expect(await next).toEqual(SWAP);
  expect(heard).not.toHaveBeenCalled();
  expect(workers[0].terminate).toHaveBeenCalled();
});

test.each([
  ["fails", (worker) => worker.say("error")],
  ["stays silent", () => vi.runAllTimers()],
])("a worker that %s gives no move, and the next task gets a new one", async (_, fail) => {
  const { workers, thinking } = setUp();
  const found = thinking.think(TASK, never);
  fail(workers[0]);
  expect(await found).toBeNull();
  void thinking.think(TASK, never);
  expect(workers[1].postMessage).toHaveBeenCalledWith(TASK);
});

test("a worker that failed to load before any task is replaced", () => {
  const { workers, thinking } = setUp();
  thinking.prepare();
  workers[0].say("error");
  void thinking.think(TASK, never);
  expect(workers[1].postMessage).toHaveBeenCalledWith(TASK);
});

test("a browser that refuses workers gives no move", async () => {
  const thinking = new SearchWorker(() => {
    throw new DOMException("Refused");
  });
  thinking.prepare();
  expect(await thinking.think(TASK, never)).toBeNull();
});
