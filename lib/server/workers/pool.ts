import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { Signal } from "../time";

/** An idle worker ends after this long, which frees its memory, such as a search tree. */
const IDLE_MS = 5 * 60_000;
/** A worker that is this far past its task's budget is stuck, and is replaced. */
const OVERDUE_MS = 30_000;

type Budgeted = { budgetMs: number };

export interface Pool<Task, Answer> {
  /** Returns the answer, or null if the queue was full or the signal aborted before the task began. */
  run(task: Task, signal?: Signal): Promise<Answer | null>;
}

/** The most workers, and for each of them the most tasks and milliseconds of work that may wait. */
export type PoolLimits = { workers: number; waitingTasks: number; waitingMs: number };

type Queued<Task, Answer> = {
  task: Task;
  resolve(answer: Answer | null): void;
  reject(error: unknown): void;
};
type Idle = { worker: Worker; timer: NodeJS.Timeout };

/** A few worker threads, started when first needed, so that no long task runs on the request thread. */
export class WorkerPool<Task extends Budgeted, Answer> implements Pool<Task, Answer> {
  private readonly queue = new Set<Queued<Task, Answer>>();
  private readonly idle: Idle[] = [];
  private busy = 0;

  constructor(
    private readonly spawn: () => Worker,
    private readonly limits: PoolLimits,
    private readonly onQueue: (waiting: number) => void = () => undefined,
  ) {}

  async run(task: Task, signal?: Signal): Promise<Answer | null> {
    if (this.isFull() || signal?.aborted) return null;
    return new Promise((resolve, reject) => {
      const queued = { task, resolve, reject };
      this.queue.add(queued);
      signal?.addEventListener("abort", () => this.dequeue(queued) && resolve(null));
      this.onQueue(this.queue.size);
      this.dispatch();
    });
  }

  private isFull(): boolean {
    const { workers, waitingTasks, waitingMs } = this.limits;
    const queuedMs = [...this.queue].reduce((sum, queued) => sum + queued.task.budgetMs, 0);
    return this.queue.size >= waitingTasks * workers || queuedMs >= waitingMs * workers;
  }

  private dequeue(queued: Queued<Task, Answer>): boolean {
    const wasWaiting = this.queue.delete(queued);
    this.onQueue(this.queue.size);
    return wasWaiting;
  }

  private dispatch(): void {
    const [queued] = this.queue;
    if (!queued || this.busy === this.limits.workers) return;
    this.dequeue(queued);
    this.busy++;
    void this.runOnWorker(queued.task)
      .then(queued.resolve, queued.reject)
      .finally(() => {
        this.busy--;
        this.dispatch();
      });
  }

  private async runOnWorker(task: Task): Promise<Answer> {
    const reused = this.idle.pop();
    clearTimeout(reused?.timer);
    const worker = reused?.worker ?? this.spawn();
    try {
      worker.ref();
      worker.postMessage(task);
      const signal = AbortSignal.timeout(task.budgetMs + OVERDUE_MS);
      const [answer] = await once(worker, "message", { signal });
      this.release(worker);
      return answer;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }

  /** Workers are reused last in, first out, so that a game finds its search tree and spare ones end. */
  private release(worker: Worker): void {
    const retire = (): void => {
      this.idle.splice(this.idle.indexOf(idle), 1);
      void worker.terminate();
    };
    const idle = { worker, timer: setTimeout(retire, IDLE_MS).unref() };
    worker.unref();
    this.idle.push(idle);
  }
}
