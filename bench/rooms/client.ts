import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import type { RoomView } from "@/lib/rooms/view";

type Reply = { status: number; token?: string; view?: RoomView; error?: string };

let clients = 0;

/** One player's connections. It uses `node:http`, as `fetch` would cost the shared machine more. */
export class Client {
  private readonly agent = new Agent({ keepAlive: true });
  /** A made-up `X-Forwarded-For` address, so that a server behind a proxy limits each player apart. */
  private readonly address = `10.0.${++clients >> 8}.${clients & 255}`;

  constructor(
    public url: string,
    private readonly prefix = "/api/room/",
    private token = "",
  ) {}

  async call(path: string, body?: object, method = body ? "POST" : "GET"): Promise<Reply> {
    const reply = await new Promise<Reply>((resolve, reject) => {
      const headers = {
        "x-forwarded-for": this.address,
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      };
      request(
        `${this.url}${this.prefix}${path}`,
        { agent: this.agent, method, headers },
        (response) => {
          text(response)
            .then((json) => resolve({ ...JSON.parse(json || "{}"), status: response.statusCode }))
            .catch(reject);
        },
      )
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
    this.token ||= reply.token ?? "";
    return reply;
  }

  /** Ends its connections, and fails any request that is held. */
  hangUp(): void {
    this.agent.destroy();
  }

  /** Makes a request and returns its view. It throws if the reply has none. */
  async view(path: string, body?: object): Promise<RoomView> {
    const { view, status, error } = await this.call(path, body);
    if (!view) throw new Error(`${path} answered ${status} ${error}`);
    return view;
  }
}

/** A player who keeps the newest view of a room by holding polls, as the app does. */
export class Follower {
  private stopped = false;
  private waiting: { version: number; resolve(at: number): void }[] = [];

  constructor(
    readonly client: Client,
    public view: RoomView,
    private readonly query = "",
  ) {}

  /** Keeps a held request open until `stop`. */
  async follow(): Promise<void> {
    while (!this.stopped) {
      const { code, version } = this.view;
      const path = `state?code=${code}&since=${version}&wait=25${this.query}`;
      const { view, status } = await this.client.call(path).catch((error: unknown) => {
        if (this.stopped) return { view: undefined, status: 204 };
        throw error;
      });
      if (view) this.take(view);
      else if (status !== 204) throw new Error(`A poll answered ${status}`);
    }
  }

  stop(): void {
    this.stopped = true;
    this.client.hangUp();
  }

  take(view: RoomView): void {
    if (view.version > this.view.version) this.view = view;
    const isMet = ({ version }: { version: number }): boolean => version <= this.view.version;
    for (const { resolve } of this.waiting.filter(isMet)) resolve(performance.now());
    this.waiting = this.waiting.filter((each) => !isMet(each));
  }

  /** Resolves with the time at which this player has that version, or a later one. */
  sees(version: number): Promise<number> {
    return new Promise((resolve) => {
      this.waiting.push({ version, resolve });
      this.take(this.view);
    });
  }
}
