import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { WorkerPool } from "@/lib/server/workers/pool";

/** Answers each task with its name and the thread's id, or dies of it. */
const SCRIPT = `
  const { parentPort, threadId } = require("node:worker_threads");
  parentPort.on("message", ({ game }) => {
    if (game === "fatal") throw new Error("the worker died");
    parentPort.postMessage({ type: game, threadId });
  });`;

const task = (game, budgetMs = 1000) => ({ game, budgetMs });

function newPool(size) {
  const workers = [];
  onTestFinished(() => Promise.all(workers.map((worker) => worker.terminate())));
  const spawn = () => workers[workers.push(new Worker(SCRIPT, { eval: true })) - 1];
  return {
    pool: new WorkerPool(spawn, { workers: size, waitingTasks: 64, waitingMs: 8000 }),
    workers,
  };
}

test("it starts workers only when needed, and never more than its size", async () => {
  const { pool, workers } = newPool(2);
  expect(workers).toEqual([]);
  const answers = await Promise.all([..."abcdef"].map((name) => pool.run(task(name))));
  expect(answers.map(({ type }) => type).join("")).toBe("abcdef");
  expect(new Set(answers.map(({ threadId }) => threadId)).size).toBe(2);
  expect(workers).toHaveLength(2);
});

test("a full queue refuses at once, and the rest are answered in order", async () => {
  const { pool } = newPool(1);
  const order = [];
  const note = (answer) => order.push(answer?.type ?? "refused");
  await Promise.all([..."abcd"].map((name) => pool.run(task(name, 5000)).then(note)));
  expect(order).toEqual(["refused", "a", "b", "c"]);
});

test("many short tasks fill the queue too", async () => {
  const { pool } = newPool(1);
  const tasks = Array.from({ length: 100 }, () => pool.run(task("short", 10)));
  expect((await Promise.all(tasks)).filter((answer) => answer === null)).toHaveLength(35);
});

test("a caller who has gone is not thought for", async () => {
  const { pool } = newPool(1);
  const caller = new AbortController();
  const answers = [pool.run(task("first")), pool.run(task("gone"), caller.signal)];
  caller.abort();
  expect(await Promise.all(answers)).toMatchObject([{ type: "first" }, null]);
});

test("a worker that dies fails its own task, and is replaced", async () => {
  const { pool } = newPool(1);
  const [fatal, next] = [pool.run(task("fatal")), pool.run(task("next"))];
  await expect(fatal).rejects.toThrow("the worker died");
  expect((await next).type).toBe("next");
});
