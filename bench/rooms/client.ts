import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import type { RoomView } from "@/lib/rooms/view";

type Reply = { status: number; token?: string; view?: RoomView; error?: string };

/** One player's connections. It uses `node:http`, as `fetch` would cost the shared machine more. */
export class Client {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(
    private readonly url: string,
    private readonly prefix = "/api/room/",
    private token = "",
  ) {}

  async call(path: string, body?: object): Promise<Reply> {
    const reply = await new Promise<Reply>((resolve, reject) => {
      const method = body ? "POST" : "GET";
      const headers = this.token ? { authorization: `Bearer ${this.token}` } : {};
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

  /** The view that a request must answer with. */
  async view(path: string, body?: object): Promise<RoomView> {
    const { view, status, error } = await this.call(path, body);
    if (!view) throw new Error(`${path} answered ${status} ${error}`);
    return view;
  }
}
