import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Hashing } from "../accounts/passwords";
import { WorkerPool, type Thinking } from "./pool";

const MAX_WORKERS = 4;
const workers = Math.min(Math.ceil((availableParallelism() - 1) / 2) || 1, MAX_WORKERS);

export function workerPools(): Thinking {
  const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url));
  return {
    // Each room waits for one move at most, so their limit is only a backstop.
    rooms: new WorkerPool(spawn, { workers, waitingTasks: 1000, waitingMs: Infinity }),
    callers: new WorkerPool(spawn, { workers, waitingTasks: 64, waitingMs: 8000 }),
  };
}

export function hashingPool(): Hashing {
  const spawn = (): Worker => new Worker(new URL("../accounts/worker.ts", import.meta.url));
  return new WorkerPool(spawn, { workers, waitingTasks: 128, waitingMs: 8000 });
}
