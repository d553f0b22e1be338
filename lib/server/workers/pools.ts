import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { HashPool } from "../accounts/passwords";
import {
  traced,
  WorkerPool,
  type Pool,
  type PoolLimits,
  type SearchPools,
  type Watching,
} from "./pool";
import type { PackFilePool } from "./tasks";

const MAX_WORKERS = 4;
const workers = Math.min(Math.ceil((availableParallelism() - 1) / 2) || 1, MAX_WORKERS);

export function openSearchPools(watching: Watching): SearchPools {
  const spawn = (): Worker => new Worker(new URL("./search-worker.ts", import.meta.url));
  const open = (pool: keyof SearchPools, limits: Omit<PoolLimits, "workers">): Pool => {
    const onQueue = (waiting: number): void => watching.metrics.searchQueue.set({ pool }, waiting);
    return traced(pool, new WorkerPool(spawn, { workers, ...limits }, onQueue), watching);
  };
  return {
    // Each room waits for one move at most, so their limit is only a backstop.
    rooms: open("rooms", { waitingTasks: 1000, waitingMs: Infinity }),
    callers: open("callers", { waitingTasks: 64, waitingMs: 8000 }),
  };
}

export function openHashPool(): HashPool {
  const spawn = (): Worker => new Worker(new URL("./hash-worker.ts", import.meta.url));
  return new WorkerPool(spawn, { workers, waitingTasks: 128, waitingMs: 8000 });
}

/** Each task that waits holds a file of up to 2 MB. A class may all drop theirs at once. */
export function openPackFilePool(): PackFilePool {
  const spawn = (): Worker => new Worker(new URL("./pack-file-worker.ts", import.meta.url));
  return new WorkerPool(spawn, { workers, waitingTasks: 40, waitingMs: Infinity });
}
