import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { Task } from "../../games/thinker";

/** For each worker: how much thinking, and how many tasks, callers may have waiting. */
const WAITING_MS = 8000;
const WAITING_TASKS = 64;
/** Each room waits for one move at most, so this is only a backstop. */
const WAITING_ROOMS = 1000;

/** A worker holds its tree until it ends. */
const IDLE_MS = 5 * 60_000;
/** A worker that is this late is stuck, and is replaced. */
const OVERDUE_MS = 30_000;

type Action = { type: string };

/** Null where the queue was full, or the caller went before its turn came. */
export type Thought = Action | null;

export interface Thinking {
  /** A room's move goes before every caller's. */
  forRoom(task: Task): Promise<Thought>;
  forCaller(task: Task, signal: AbortSignal): Promise<Thought>;
}

type Job = { task: Task; resolve(thought: Thought): void; reject(error: unknown): void };
type Idle = { worker: Worker; timer: NodeJS.Timeout };

/** A few worker threads, started when first needed, so that no search runs on the request thread. */
export class WorkerPool implements Thinking {
  private readonly rooms = new Set<Job>();
  private readonly callers = new Set<Job>();
  private readonly idle: Idle[] = [];
  private busy = 0;

  constructor(
    private readonly spawn: () => Worker,
    private readonly size: number,
  ) {}

  async forRoom(task: Task): Promise<Thought> {
    return this.rooms.size < WAITING_ROOMS ? this.enqueue(this.rooms, task) : null;
  }

  async forCaller(task: Task, signal: AbortSignal): Promise<Thought> {
    const waitingMs = [...this.callers].reduce((sum, job) => sum + job.task.budgetMs, 0);
    const isFull =
      waitingMs >= WAITING_MS * this.size || this.callers.size >= WAITING_TASKS * this.size;
    return isFull || signal.aborted ? null : this.enqueue(this.callers, task, signal);
  }

  private enqueue(queue: Set<Job>, task: Task, signal?: AbortSignal): Promise<Thought> {
    return new Promise((resolve, reject) => {
      const job = { task, resolve, reject };
      queue.add(job);
      signal?.addEventListener("abort", () => queue.delete(job) && resolve(null));
      this.dispatch();
    });
  }

  private dispatch(): void {
    const queue = this.rooms.size > 0 ? this.rooms : this.callers;
    const [job] = queue;
    if (!job || this.busy === this.size) return;
    queue.delete(job);
    this.busy++;
    void this.run(job.task)
      .then(job.resolve, job.reject)
      .finally(() => {
        this.busy--;
        this.dispatch();
      });
  }

  private async run(task: Task): Promise<Action> {
    const rested = this.idle.pop();
    clearTimeout(rested?.timer);
    const worker = rested?.worker ?? this.spawn();
    try {
      worker.ref();
      worker.postMessage(task);
      const signal = AbortSignal.timeout(task.budgetMs + OVERDUE_MS);
      const [action] = await once(worker, "message", { signal });
      this.rest(worker);
      return action;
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
