import type { Logger } from "pino";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Reason } from "../../api/errors";
import type { Storage } from "../storage/open";

const FAST_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];
const SLOW_BUCKETS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2.5, 5, 10, 20, 30];

/** One instance's Prometheus metrics. Every label takes its values from a fixed list in the source. */
export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Counter(
    this.named("requests_total", "Requests answered", ["route", "method", "status"]),
  );
  readonly errors = new Counter(
    this.named("errors_total", "Requests refused or failed", ["route", "reason"]),
  );
  readonly latency = new Histogram({
    ...this.named("request_seconds", "Time to answer a request that is not held", ["route"]),
    buckets: FAST_BUCKETS,
  });
  readonly holding = new Histogram({
    ...this.named("held_seconds", "Time for which a poll was held", ["route"]),
    buckets: SLOW_BUCKETS,
  });
  readonly heldPolls = new Gauge(this.named("held_polls", "Polls being held"));

  readonly liveRooms = new Gauge(
    this.named("live_rooms", "Unfinished rooms with a player here lately", ["game", "phase"]),
  );
  readonly moves = new Counter(this.named("moves_total", "Moves stored", ["game", "player"]));
  readonly conflicts = new Counter(
    this.named("write_conflicts_total", "Events that lost their number to another writer"),
  );
  readonly pendingResults = new Gauge(
    this.named("pending_results", "Finished matches that are not yet recorded"),
  );

  readonly storageUp = new Gauge(this.named("storage_up", "Whether a store answers", ["store"]));
  readonly storageTime = new Histogram({
    ...this.named("storage_seconds", "Time for a store to answer", ["operation"]),
    buckets: FAST_BUCKETS,
  });
  readonly storageFailures = new Counter(
    this.named("storage_failures_total", "Calls that a store failed", ["operation"]),
  );

  readonly searchTime = new Histogram({
    ...this.named("search_seconds", "Time that a worker spent on a search", ["pool"]),
    buckets: SLOW_BUCKETS,
  });
  readonly searchWait = new Histogram({
    ...this.named("search_wait_seconds", "Time that a search waited for its worker", ["pool"]),
    buckets: SLOW_BUCKETS,
  });
  readonly searchQueue = new Gauge(
    this.named("search_queue", "Searches that wait for a worker", ["pool"]),
  );

  private named<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[] = [],
  ): { name: string; help: string; labelNames: Label[]; registers: Registry[] } {
    return { name: `sobremesa_${name}`, help, labelNames, registers: [this.registry] };
  }
}

export function secondsSince(began: number): number {
  return (performance.now() - began) / 1000;
}

type RequestStart = { method: string; route: string; held: boolean };
type RequestEnd = { status: number; error?: Reason };

/** Counts and logs each request, and lets a stopping instance wait for those in progress. */
export class Requests {
  isDraining = false;
  private open = 0;
  private drained?: () => void;

  constructor(
    private readonly metrics: Metrics,
    private readonly log: Logger,
  ) {}

  /** Returns a callback for the reply. Only the route is logged, as a URL may hold a room's code. */
  begin({ method, route, held }: RequestStart): (ended: RequestEnd) => void {
    const { requests, errors, latency, holding, heldPolls } = this.metrics;
    const began = performance.now();
    this.open++;
    if (held) heldPolls.inc();
    return ({ status, error }) => {
      const seconds = secondsSince(began);
      requests.inc({ route, method, status });
      if (error) errors.inc({ route, reason: error });
      if (held) heldPolls.dec();
      (held ? holding : latency).observe({ route }, seconds);
      const ms = Math.round(seconds * 10_000) / 10;
      this.log[held && !error ? "debug" : "info"]({ method, route, status, error, ms }, "Answered");
      if (--this.open === 0) this.drained?.();
    };
  }

  /** New requests are refused from now on. Resolves once those under way are answered. */
  drain(): Promise<void> {
    this.isDraining = true;
    return new Promise((resolve) => (this.open === 0 ? resolve() : (this.drained = resolve)));
  }
}

/** Wraps the storage so that each call is timed, and each failure counted, under its method's name. */
export function metered(storage: Storage, metrics: Metrics): Storage {
  const { live, database } = storage;

  function timed<Args extends unknown[], Value>(
    operation: string,
    call: (...args: Args) => Promise<Value>,
  ): (...args: Args) => Promise<Value> {
    return (...args) => {
      const began = performance.now();
      const observe = (): void => metrics.storageTime.observe({ operation }, secondsSince(began));
      const answer = call(...args);
      answer.then(observe, () => {
        metrics.storageFailures.inc({ operation });
        observe();
      });
      return answer;
    };
  }

  function eachTimed<Part extends object>(prefix: string, part: Part): Part {
    const methods = Object.entries(part).map(([name, call]) => [
      name,
      timed(`${prefix}.${name}`, call),
    ]);
    return { ...part, ...Object.fromEntries(methods) };
  }

  return {
    ...storage,
    live: live && {
      ...live,
      rooms: eachTimed("rooms", live.rooms),
      matchQueue: eachTimed("seekers", live.matchQueue),
      inboxes: eachTimed("inboxes", live.inboxes),
      due: eachTimed("due", live.due),
      uptime: eachTimed("uptime", live.uptime),
      count: timed("limits.count", live.count),
    },
    database: database && { ...database, ...eachTimed("database", { query: database.query }) },
  };
}
