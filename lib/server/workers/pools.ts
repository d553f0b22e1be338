import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { requestIds } from "../monitoring/log";
import { secondsSince, type Metrics } from "../monitoring/metrics";
import { WorkerPool, type PoolLimits } from "./pool";
import type {
  HashPool,
  PackFilePool,
  SearchPool,
  SearchPools,
  SearchReport,
  SearchRequest,
} from "./tasks";

const MAX_WORKERS = 4;
/** Each pool has a worker for every two cores. */
const workers = Math.min(Math.ceil((availableParallelism() - 1) / 2) || 1, MAX_WORKERS);

type Monitoring = { metrics: Metrics; log: Logger };

export function openSearchPools(monitoring: Monitoring): SearchPools {
  return {
    // Each room waits for one move at most, so their limit is only a backstop.
    rooms: openSearchPool(
      "rooms",
      { workers, waitingTasks: 1000, waitingMs: Infinity },
      monitoring,
    ),
    callers: openSearchPool("callers", { workers, waitingTasks: 64, waitingMs: 8000 }, monitoring),
  };
}

/** A pool that times each search, and logs it under the id of the request that asked for it. */
function openSearchPool(
  pool: keyof SearchPools,
  limits: PoolLimits,
  { metrics, log }: Monitoring,
): SearchPool {
  const spawn = (): Worker => new Worker(new URL("./search-worker.ts", import.meta.url));
  const onQueue = (waiting: number): void => metrics.searchQueue.set({ pool }, waiting);
  const threads = new WorkerPool<SearchRequest, SearchReport>(spawn, limits, onQueue);
  for (const histogram of [metrics.searchTime, metrics.searchWait]) histogram.zero({ pool });
  onQueue(0);
  return {
    async run(task, signal) {
      const began = performance.now();
      const report = await threads.run({ ...task, requestId: requestIds.getStore() }, signal);
      if (!report) return null;
      const { action, requestId, worker, ms } = report;
      metrics.searchTime.observe({ pool }, ms / 1000);
      metrics.searchWait.observe({ pool }, secondsSince(began) - ms / 1000);
      const { game, level } = task;
      log.info({ requestId, worker, pool, game, strength: level, ms: Math.round(ms) }, "Searched");
      return action;
    },
  };
}

export function openHashPool(): HashPool {
  const spawn = (): Worker => new Worker(new URL("./hash-worker.ts", import.meta.url));
  return new WorkerPool(spawn, { workers, waitingTasks: 128, waitingMs: 8000 });
}

/** The queue fits a class that uploads at once, and no more: each task holds up to 2 MB. */
export function openPackFilePool(): PackFilePool {
  const spawn = (): Worker => new Worker(new URL("./pack-file-worker.ts", import.meta.url));
  return new WorkerPool(spawn, { workers, waitingTasks: 40, waitingMs: Infinity });
}
