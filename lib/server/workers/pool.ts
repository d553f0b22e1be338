import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import type { Task, Task as Search } from "../../games/thinker";
import { requestIds } from "../monitoring/log";
import { secondsSince, type Metrics } from "../monitoring/metrics";

/** A worker holds its tree until it ends. */
const IDLE_MS = 5 * 60_000;
/** A worker that is this late is stuck, and is replaced. */
const OVERDUE_MS = 30_000;

type Budgeted = { budgetMs: number };

export interface Pool<Task = Search, Answer = { type: string }> {
  /** Null where the queue was full, or the caller went before its turn came. */
  run(task: Task, signal?: AbortSignal): Promise<Answer | null>;
}

/** Apart, so that neither can keep the other waiting. */
export type SearchPools = { rooms: Pool; callers: Pool };

/** How many workers there may be; and for each, how many tasks and how much thinking may wait. */
export type PoolLimits = { workers: number; waitingTasks: number; waitingMs: number };

type Job<Task, Answer> = {
  task: Task;
  resolve(answer: Answer | null): void;
  reject(error: unknown): void;
};
type Idle = { worker: Worker; timer: NodeJS.Timeout };

/** A few worker threads, started when first needed, so that no long task runs on the request thread. */
export class WorkerPool<Task extends Budgeted, Answer> implements Pool<Task, Answer> {
  private readonly queue = new Set<Job<Task, Answer>>();
  private readonly idle: Idle[] = [];
  private busy = 0;

  constructor(
    private readonly spawn: () => Worker,
    private readonly limits: PoolLimits,
    private readonly onQueue: (waiting: number) => void = () => undefined,
  ) {}

  async run(task: Task, signal?: AbortSignal): Promise<Answer | null> {
    if (this.isFull() || signal?.aborted) return null;
    return new Promise((resolve, reject) => {
      const job = { task, resolve, reject };
      this.queue.add(job);
      signal?.addEventListener("abort", () => this.dequeue(job) && resolve(null));
      this.onQueue(this.queue.size);
      this.dispatch();
    });
  }

  private isFull(): boolean {
    const { workers, waitingTasks, waitingMs } = this.limits;
    const queuedMs = [...this.queue].reduce((sum, job) => sum + job.task.budgetMs, 0);
    return this.queue.size >= waitingTasks * workers || queuedMs >= waitingMs * workers;
  }

  private dequeue(job: Job<Task, Answer>): boolean {
    const wasWaiting = this.queue.delete(job);
    this.onQueue(this.queue.size);
    return wasWaiting;
  }

  private dispatch(): void {
    const [job] = this.queue;
    if (!job || this.busy === this.limits.workers) return;
    this.dequeue(job);
    this.busy++;
    void this.runOnWorker(job.task)
      .then(job.resolve, job.reject)
      .finally(() => {
        this.busy--;
        this.dispatch();
      });
  }

  private async runOnWorker(task: Task): Promise<Answer> {
    const rested = this.idle.pop();
    clearTimeout(rested?.timer);
    const worker = rested?.worker ?? this.spawn();
    try {
      worker.ref();
      worker.postMessage(task);
      const signal = AbortSignal.timeout(task.budgetMs + OVERDUE_MS);
      const [answer] = await once(worker, "message", { signal });
      this.rest(worker);
      return answer;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }

  /** The last to rest is the first to work, so that a game finds its tree, and spare workers end. */
  private rest(worker: Worker): void {
    const retire = (): void => {
      this.idle.splice(this.idle.indexOf(idle), 1);
      void worker.terminate();
    };
    const idle = { worker, timer: setTimeout(retire, IDLE_MS).unref() };
    worker.unref();
    this.idle.push(idle);
  }
}

export type TracedTask = Task & { requestId?: string };

/** A worker's answer. Its line is logged from the main thread, so that no two lines can mix. */
export type Report = { action: { type: string }; requestId?: string; worker: number; ms: number };

export type Watching = { metrics: Metrics; log: Logger };

/** Sends the request's id into the worker with each search, and reports what comes back. */
export function traced(
  pool: keyof SearchPools,
  workers: Pool<TracedTask, Report>,
  { metrics, log }: Watching,
): Pool {
  for (const histogram of [metrics.searchTime, metrics.searchWait]) histogram.zero({ pool });
  metrics.searchQueue.set({ pool }, 0);
  return {
    async run(task, signal) {
      const began = performance.now();
      const report = await workers.run({ ...task, requestId: requestIds.getStore() }, signal);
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
