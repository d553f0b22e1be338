import type { Task } from "../games/thinker";

type Action = { type: string };

/** How long past its budget a search may stay silent, which covers fetching the worker's code. */
const GRACE_MS = 20_000;

/**
 * Runs the computer's searches in one web worker, a task at a time. The worker is kept between
 * moves, so that the engine keeps its tree.
 */
export class SearchWorker<Request extends { budgetMs: number } = Task, Result = Action> {
  private worker: Worker | null = null;

  constructor(private readonly spawn: () => Worker) {}

  /**
   * Starts the worker early, so that its code loads while the player thinks. A failure is reported
   * by the next task.
   */
  prepare(): void {
    try {
      this.ready();
    } catch {
      this.stop();
    }
  }

  /** Resolves to the answer, or to null if the worker fails. It never resolves once aborted. */
  think(task: Request, signal: AbortSignal): Promise<Result | null> {
    return new Promise((resolve) => {
      const listening = new AbortController();
      const whileBusy = { signal: listening.signal };
      const fail = (): void => {
        this.stop();
        answer(null);
      };
      const timer = setTimeout(fail, task.budgetMs + GRACE_MS);
      const release = (): void => {
        clearTimeout(timer);
        listening.abort();
      };
      const answer = (found: Result | null): void => {
        release();
        resolve(found);
      };
      // A search never yields, so ending its worker is the only way to stop it.
      signal.addEventListener("abort", () => this.stop(), whileBusy);
      signal.addEventListener("abort", release, whileBusy);
      try {
        const worker = this.ready();
        worker.addEventListener("message", ({ data }) => answer(data), whileBusy);
        worker.addEventListener("error", fail, whileBusy);
        worker.postMessage(task);
      } catch {
        fail();
      }
    });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  private ready(): Worker {
    if (this.worker) return this.worker;
    const worker = this.spawn();
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (this.worker === worker) this.stop();
    });
    return (this.worker = worker);
  }
}
