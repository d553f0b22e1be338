import type { Logger } from "pino";
import type { Instant } from "../games/game";
import type { Time } from "./time";

const RETRY_AFTER_MS = 5000;

/**
 * Recurring work, such as deleting what has expired. A serverless host has no timers, so a job runs
 * after any response that finds it due. A long-running server also runs it from its heartbeat.
 */
export class BackgroundJob {
  private dueAt: Instant = 0;
  private running: Promise<void> | null = null;

  constructor(
    private readonly task: { name: string; everyMs: number; run(): Promise<void> },
    private readonly time: Time,
    private readonly log: Logger,
  ) {}

  get isDue(): boolean {
    return this.time.now() >= this.dueAt;
  }

  /** Brings the next run forward to that time, or to now. */
  makeDue(at: Instant = 0): void {
    this.dueAt = Math.min(this.dueAt, at);
  }

  /** Never rejects: a failed job is logged, and is due again a few seconds later. */
  runIfDue(): Promise<void> {
    return (this.running ??= this.run().finally(() => (this.running = null)));
  }

  private async run(): Promise<void> {
    while (this.isDue) {
      this.dueAt = this.time.now() + this.task.everyMs;
      try {
        await this.task.run();
      } catch (error) {
        this.dueAt = this.time.now() + RETRY_AFTER_MS;
        this.log.warn({ err: error }, `Could not ${this.task.name}; it will be tried again`);
      }
    }
  }
}
