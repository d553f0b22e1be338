import type { Task } from "../games/thinker";

type Action = { type: string };

/** How long past its budget a search may stay silent, which covers fetching the worker's code. */
const PATIENCE_MS = 20_000;

/** One worker, kept between moves so that the engine keeps its tree. It takes one task at a time. */
export class Thinking<Question extends { budgetMs: number } = Task, Answer = Action> {
  private worker: Worker | null = null;

  constructor(private readonly spawn: () => Worker) {}

  /** Fetches the worker's code while the player thinks. A failure waits for a task to report it. */
  prepare(): void {
    try {
      this.ready();
    } catch {
      this.stop();
    }
  }

  /** Resolves to null where the worker fails. Once aborted it never resolves. */
  think(task: Question, signal: AbortSignal): Promise<Answer | null> {
    return new Promise((resolve) => {
      const listening = new AbortController();
      const whileBusy = { signal: listening.signal };
      const fail = (): void => {
        this.stop();
        answer(null);
      };
      const timer = setTimeout(fail, task.budgetMs + PATIENCE_MS);
      const release = (): void => {
        clearTimeout(timer);
        listening.abort();
      };
      const answer = (found: Answer | null): void => {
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
