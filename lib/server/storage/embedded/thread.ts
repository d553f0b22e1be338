import { Duplex } from "node:stream";
import { Worker } from "node:worker_threads";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import pg from "pg";
import { STORAGE_TIMEOUT_MS, TIMED_OUT } from "../failure";
import type { Drizzle } from "../sql/database";
import type { FromWorker, ToWorker, WorkerData } from "./worker.mjs";

const CHECK_EVERY_MS = 1000;
/** A thread that owes an answer, and has touched no file for this long, has hung. */
export const HUNG_AFTER_MS = 30_000;

/** The first byte of the message with which a client ends its connection. */
const TERMINATE = "X".charCodeAt(0);

/** PostgreSQL's compiled WebAssembly, kept for the next thread: compiling is most of a start. */
let program: WorkerData["program"];

/**
 * One run of the embedded database, on a thread of its own. It is reached with the same driver as
 * a PostgreSQL server, over a connection that sends each statement to the thread as one message.
 */
export class DatabaseThread {
  readonly db: NodePgDatabase;
  /** Resolves once the database has started, and rejects if it cannot open its folder. */
  readonly started: Promise<void>;
  /** Why the database has stopped, or null while it runs. */
  failure: Error | null = null;
  /** When the thread ended, after which it writes nothing more. */
  endedAt: number | null = null;

  private readonly worker: Worker;
  private readonly pool: pg.Pool;
  private readonly ended: Promise<void>;
  private readonly activity = new Int32Array(new SharedArrayBuffer(4));
  /** A callback for each message that the thread has not yet answered, oldest first. */
  private readonly unanswered: ((answer: Uint8Array | Error) => void)[] = [];
  /** The `reject` of each call to `run` that is still waiting. */
  private readonly callers = new Set<(error: unknown) => void>();
  private lastActivity = 0;
  private silentMs = 0;

  constructor(folder: string) {
    const workerData: WorkerData = { folder, activity: this.activity, program };
    this.worker = new Worker(new URL("./worker.mjs", import.meta.url), { workerData });
    this.started = new Promise((resolve, reject) => {
      this.unanswered.push((answer) => (answer instanceof Error ? reject(answer) : resolve()));
    });
    // Whoever does not wait for the start meets the same error in their query.
    this.started.catch(() => undefined);

    const watch = setInterval(() => this.checkForHang(), CHECK_EVERY_MS).unref();
    this.worker.on("message", (message: FromWorker) => this.receive(message));
    this.worker.on("error", (error) => this.fail(error));
    this.ended = new Promise((resolve) => {
      this.worker.once("exit", () => {
        clearInterval(watch);
        this.fail(Object.assign(new Error("the database is closed"), { code: "closed" }));
        this.endedAt = performance.now();
        resolve();
      });
    });

    // PGlite has one session, so a transaction keeps every other statement waiting in this pool.
    this.pool = new pg.Pool({
      max: 1,
      idleTimeoutMillis: 0,
      stream: () => new Connection((request, onAnswer) => this.send(request, onAnswer)),
      // The driver would otherwise take these from the environment.
      user: "postgres",
      ssl: false,
      sslnegotiation: "postgres",
    });
    // A broken connection also fails its query, which is where it gets reported.
    this.pool.on("error", () => undefined);
    this.pool.on("connect", (client) => client.on("error", () => undefined));
    this.db = drizzle({ client: this.pool });
  }

  /** Runs queries. It rejects as soon as the database stops or stalls, even while it is queued. */
  async run<Value>(work: (db: Drizzle) => PromiseLike<Value>): Promise<Value> {
    if (this.failure) throw this.failure;
    if (this.silentMs >= STORAGE_TIMEOUT_MS) throw TIMED_OUT;
    const result = work(this.db);
    return new Promise((resolve, reject) => {
      this.callers.add(reject);
      result.then(resolve, reject).then(() => this.callers.delete(reject));
    });
  }

  /** Closes the database, after the statements that are already waiting. */
  async close(): Promise<void> {
    // Taking the pool's one connection waits for everyone who asked before.
    await Promise.race([this.pool.connect().catch(() => undefined), this.ended]);
    this.send("close", () => undefined);
    await this.ended;
  }

  private send(request: ToWorker, onAnswer: (answer: Uint8Array | Error) => void): void {
    if (this.failure) return onAnswer(this.failure);
    this.unanswered.push(onAnswer);
    this.worker.ref();
    this.worker.postMessage(request);
  }

  private receive(message: FromWorker): void {
    if (this.failure) return;
    if ("code" in message) {
      return this.fail(Object.assign(new Error(message.message), { code: message.code }));
    }
    if ("program" in message) program = message.program;
    this.silentMs = 0;
    const onAnswer = this.unanswered.shift();
    // An idle database does not keep the process alive.
    if (this.unanswered.length === 0) this.worker.unref();
    onAnswer?.(message instanceof Uint8Array ? message : new Uint8Array());
  }

  /**
   * Detects a hang. A long vacuum or replay keeps touching files, so it is not taken for one. Nor
   * is a laptop's sleep, because this counts checks and does not read a clock.
   */
  private checkForHang(): void {
    const activity = Atomics.load(this.activity, 0);
    const isSilent = this.unanswered.length > 0 && activity === this.lastActivity;
    this.lastActivity = activity;
    this.silentMs = isSilent ? this.silentMs + CHECK_EVERY_MS : 0;
    if (this.silentMs >= STORAGE_TIMEOUT_MS) this.failCallers(TIMED_OUT);
    if (this.silentMs >= HUNG_AFTER_MS) {
      this.fail(Object.assign(new Error("it stopped answering"), { code: TIMED_OUT }));
    }
  }

  private fail(failure: Error): void {
    if (this.failure) return;
    this.failure = failure;
    void this.worker.terminate();
    this.failCallers(failure);
    for (const onAnswer of this.unanswered.splice(0)) onAnswer(failure);
  }

  private failCallers(error: unknown): void {
    for (const reject of this.callers) reject(error);
    this.callers.clear();
  }
}

type Send = (request: Uint8Array, onAnswer: (answer: Uint8Array | Error) => void) => void;

/** The driver's stand-in for a socket. The driver writes all the parts of a statement together. */
class Connection extends Duplex {
  constructor(private readonly send: Send) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  // The driver calls these two on its socket.
  setNoDelay(): void {}
  ref(): void {}

  override _read(): void {}

  override _writev(parts: { chunk: Buffer }[], done: (error?: Error) => void): void {
    // This makes a copy, since a small Buffer is a view of 8 KB, all of which would be sent.
    const request = new Uint8Array(Buffer.concat(parts.map(({ chunk }) => chunk)));
    if (request[0] === TERMINATE) return done();
    this.send(request, (answer) => {
      if (answer instanceof Error) return done(answer);
      done();
      this.push(answer);
    });
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }
}
