import { randomUUID } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { constants, gunzipSync } from "node:zlib";
import { Agent } from "undici";
import { PAGE_ORIGIN_HEADER } from "../../lib/api/constants";
import type { RoomView } from "../../lib/rooms/view";

type Reply = { status: number; view?: RoomView; key?: string; error?: string };

export type RawReply = { status: number; headers: IncomingHttpHeaders; body: Buffer };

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
    return { ...JSON.parse(textOf(reply) || "{}"), status: reply.status };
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

/** A reply's text, or as much of it as its first `bytes` hold. The server compresses only with gzip. */
export function textOf({ headers, body }: RawReply, bytes = body.length): string {
  const head = body.subarray(0, bytes);
  if (!headers["content-encoding"]) return head.toString();
  return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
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

  /** Asks for the whole view, then keeps a held request open until `stop`. */
  async follow(): Promise<void> {
    await nextTurn();
    const room = `state?code=${this.view.code}&${this.query}`;
    // The first reply has the invitation's key, which the app sends with every later poll.
    const { key } = await this.poll(room);
    while (!this.stopped) {
      // undici frees a connection just after its reply. A browser would use it again, not open another.
      await nextTurn();
      await this.poll(`${room}&key=${key}&wait=25&since=${this.view.version}`);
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

  private async poll(path: string): Promise<Reply> {
    const reply = await this.client.call(path).catch((error: unknown): Reply => {
      if (this.stopped) return { status: 204 };
      throw error;
    });
    if (reply.view) this.take(reply.view);
    else if (reply.status !== 204) throw new Error(`A poll answered ${reply.status}`);
    return reply;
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

/** Opens a room and fills its seats. Its players hold polls, and have all seen the match begin. */
export async function openRoom(
  url: string,
  plan: { game: string; rules: object },
  { legal = false } = {},
): Promise<Follower[]> {
  const host = new Client(url);
  const view = await host.view("create", plan);
  const players = [new Follower(host, view, { legal })];
  while (players.length < view.players.length) {
    const guest = new Client(url);
    const joined = await guest.view(legal ? "join?legal=1" : "join", { code: view.code });
    players.push(new Follower(guest, joined, { legal }));
  }
  for (const player of players) void player.follow();
  await allSee(players, Math.max(...players.map((player) => player.view.version)));
  return players;
}
