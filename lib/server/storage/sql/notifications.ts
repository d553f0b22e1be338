import type pg from "pg";
import type { Listener, Unsubscribe } from "../contract";
import { inTime } from "../failure";
import { CHANNEL } from "./database";

/** One `LISTEN` connection, shared by every room that this instance watches. */
export class Notifications {
  private readonly listeners = new Map<string, Listener>();
  private connection: Promise<pg.Client | null> | null = null;

  constructor(
    private readonly newClient: () => pg.Client,
    private readonly pool: pg.Pool,
  ) {}

  async subscribe(code: string, listener: Listener): Promise<Unsubscribe | null> {
    if (!(await (this.connection ??= this.connect()))) {
      this.connection = null;
      return null;
    }
    this.listeners.set(code, listener);
    return () => {
      if (this.listeners.get(code) === listener) this.listeners.delete(code);
    };
  }

  async close(): Promise<void> {
    await (await this.connection)?.end();
  }

  /** A pooler accepts `LISTEN` and then delivers nothing, so this waits to hear its own echo. */
  private async connect(): Promise<pg.Client | null> {
    const client = this.newClient().on("error", () => undefined);
    const echo = new Promise((resolve) => client.once("notification", resolve));
    try {
      await client.connect();
      await inTime(client.query(`listen ${CHANNEL}`));
      await this.pool.query("select pg_notify($1, '')", [CHANNEL]);
      await inTime(echo);
    } catch {
      void client.end();
      return null;
    }
    return client
      .on("notification", ({ payload = "" }) => {
        const [code = "", version] = payload.split(":");
        this.listeners.get(code)?.heard(Number(version));
      })
      .on("end", () => this.loseAll());
  }

  private loseAll(): void {
    const listeners = [...this.listeners.values()];
    this.connection = null;
    this.listeners.clear();
    for (const listener of listeners) listener.lost();
  }
}
