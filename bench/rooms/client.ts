import { randomUUID } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Agent } from "undici";
import { PAGE_ORIGIN_HEADER } from "../../lib/api/constants";
import type { RoomView } from "../../lib/rooms/view";

export type Reply = { status: number; view?: RoomView; error?: string };

type RawReply = { status: number; headers: IncomingHttpHeaders; body: Buffer };

/** What Chrome on a phone adds to every request that the app makes. */
const BROWSER_HEADERS = Object.entries({
  accept: "*/*",
  "accept-encoding": "gzip, deflate, br, zstd",
  "accept-language": "en",
  "cache-control": "no-cache",
  pragma: "no-cache",
  "sec-ch-ua": '"Chromium";v="140", "Not=A?Brand";v="24", "Google Chrome";v="140"',
  "sec-ch-ua-mobile": "?1",
  "sec-ch-ua-platform": '"Android"',
  "sec-fetch-dest": "empty",
  "sec-fetch-mode": "cors",
  "sec-fetch-site": "same-origin",
  "user-agent":
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36",
}).flat();

/**
 * One player's browser: its connections, headers and cookie. It shares the machine with the server,
 * so it uses undici's lowest level, which takes about 60% of the CPU that `node:http` does.
 */
export class Client {
  private readonly agent = new Agent();
  /** The header that says who the player is, as a name and a value. */
  private identity: string[];

  constructor(
    public url: string,
    private readonly prefix = "/api/room/",
    token?: string,
  ) {
    this.identity = token ? ["authorization", `Bearer ${token}`] : [];
  }

  /** Makes a request, and leaves its reply compressed and unparsed. */
  raw(path: string, body?: object, method = body ? "POST" : "GET"): Promise<RawReply> {
    const { url } = this;
    const request = {
      origin: url,
      path: this.prefix + path,
      method,
      body: body && JSON.stringify(body),
      headers: BROWSER_HEADERS.concat(
        ["referer", `${url}/`, PAGE_ORIGIN_HEADER, url],
        body ? ["origin", url, "content-type", "application/json"] : [],
        this.identity,
      ),
    };
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let [status, headers]: [number, IncomingHttpHeaders] = [0, {}];
      this.agent.dispatch(request, {
        // undici knows this kind of handler from its older one by this method.
        onRequestStart: () => undefined,
        onResponseStart: (_, ...head) => void ([status, headers] = head),
        onResponseData: (_, chunk) => void chunks.push(chunk),
        onResponseEnd: () => resolve({ status, headers, body: Buffer.concat(chunks) }),
        onResponseError: (_, error) => reject(error),
      });
    });
  }

  async call(path: string, body?: object, method?: string): Promise<Reply> {
    const reply = await this.raw(path, body, method);
    const cookie = reply.headers["set-cookie"]?.toString().split(";")[0];
    if (cookie) this.identity = ["cookie", cookie];
    return { ...JSON.parse(decompress(reply).toString() || "{}"), status: reply.status };
  }

  /** Makes a request and returns its view. It throws if the reply has none. */
  async view(path: string, body?: object): Promise<RoomView> {
    return viewIn(await this.call(path, body), path);
  }

  /** Ends its connections, and fails any request that is held. */
  hangUp(): void {
    void this.agent.destroy();
  }
}

function decompress({ headers, body }: RawReply): Buffer {
  const encoding = headers["content-encoding"];
  if (!encoding) return body;
  return encoding === "br" ? brotliDecompressSync(body) : gunzipSync(body);
}

function viewIn({ view, status, error }: Reply, path: string): RoomView {
  if (!view) throw new Error(`${path} answered ${status} ${error}`);
  return view;
}

/** A player's open tab. As the app does, it keeps the newest view from its polls and its replies. */
export class Follower {
  private stopped = false;
  private waiting: { version: number; resolve(at: number): void }[] = [];
  private readonly query: string;

  constructor(
    readonly client: Client,
    public view: RoomView,
    { legal = false } = {},
  ) {
    this.query = `tab=${randomUUID()}${legal ? "&legal=1" : ""}`;
  }

  /** Keeps a held request open until `stop`. */
  async follow(): Promise<void> {
    while (!this.stopped) {
      const { code, version } = this.view;
      const path = `state?code=${code}&since=${version}&wait=25&${this.query}`;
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

  /** Sends a command to the room, which may refuse it. */
  async attempt(command: string, fields?: object): Promise<Reply> {
    const { code, step } = this.view;
    const id = randomUUID();
    const reply = await this.client.call(`${command}?${this.query}`, { code, step, id, ...fields });
    if (reply.view) this.take(reply.view);
    return reply;
  }

  /** Sends a command to the room, and throws if it is refused. */
  async send(command: string, fields?: object): Promise<RoomView> {
    return viewIn(await this.attempt(command, fields), command);
  }

  /** Resolves with the time at which this player has that version, or a later one. */
  sees(version: number): Promise<number> {
    if (version <= this.view.version) return Promise.resolve(performance.now());
    return new Promise((resolve) => this.waiting.push({ version, resolve }));
  }

  private take(view: RoomView): void {
    if (view.version <= this.view.version) return;
    this.view = view;
    const isMet = ({ version }: { version: number }): boolean => version <= view.version;
    for (const { resolve } of this.waiting.filter(isMet)) resolve(performance.now());
    this.waiting = this.waiting.filter((each) => !isMet(each));
  }
}

/** Resolves with the time at which the last of these players has that version. */
export async function allSee(players: readonly Follower[], version: number): Promise<number> {
  return Math.max(...(await Promise.all(players.map((player) => player.sees(version)))));
}
