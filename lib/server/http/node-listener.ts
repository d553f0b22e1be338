import type { IncomingMessage, ServerResponse } from "node:http";
import type { App } from "../app";
import type { Signal } from "../time";
import { compress } from "./compress";
import { PREFLIGHT_HEADERS, type Incoming } from "./headers";
import type { Endpoint } from "./endpoint";
import { handle } from "./handle";
import { routerFor } from "./router";

/** How long the sender of a refused body has to finish, or to notice the refusal. */
const LINGER_MS = 5000;

/** Returns false for a request that Next must answer: a HEAD, or one whose path is no endpoint's. */
export type Listener = (request: IncomingMessage, response: ServerResponse) => boolean;

/**
 * Serves the endpoints directly on Node's server. Next's routing and web streams cost several times
 * as much as a poll itself, so `npm start` bypasses them.
 */
export function listenerFor(app: App, endpoints: readonly Endpoint[]): Listener {
  const findEndpoint = routerFor(endpoints);
  return (request, response) => {
    const { method = "GET", url = "" } = request;
    const endpoint = findEndpoint(method, url);
    if (!endpoint || method === "HEAD") return false;
    if (method === "OPTIONS") {
      response.writeHead(204, PREFLIGHT_HEADERS).end();
      return true;
    }
    answer(app, endpoint, request, response).catch((error: unknown) => {
      app.log.error({ err: error, route: endpoint.path }, "A reply could not be made");
      response.destroy();
    });
    return true;
  };
}

async function answer(
  app: App,
  endpoint: Endpoint,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const asked = incoming(request, response);
  const reply = await handle(app, endpoint, asked);
  const { status, headers } = reply;
  // The rest of a refused body would otherwise be read as the next request.
  if (!request.complete || app.requests.isDraining) headers.connection = "close";
  const compressing = compress(reply, asked.headers);
  const sent = compressing ? await compressing : reply.body;
  if (sent !== null) headers["content-length"] = String(Buffer.byteLength(sent));
  response.writeHead(status, headers);
  if (request.complete || request.destroyed || status === 408) response.end(sent);
  else endAfterBody(app, request, response, sent);
  for (const job of app.services?.jobs ?? []) if (job.isDue) void job.runIfDue();
}

/**
 * Sends the reply at once, and drops the rest of the body before it closes. A connection that closes
 * with bytes unread is reset, and its sender would see a network error in place of the refusal.
 */
function endAfterBody(
  { time }: App,
  request: IncomingMessage,
  response: ServerResponse,
  reply: Uint8Array | string | null,
): void {
  response.write(reply ?? "");
  const cancel = time.after(LINGER_MS, () => response.end());
  response.once("close", cancel);
  request.once("end", () => response.end());
  // A reader that stopped halfway would keep the stream paused.
  request.resume();
}

function incoming(request: IncomingMessage, response: ServerResponse): Incoming {
  return {
    method: request.method ?? "GET",
    url: request.url ?? "/",
    headers: { get: (name) => request.headers[name]?.toString() ?? null },
    body: request,
    signal: new HangUp(response),
  };
}

/** Aborted once the response has closed. While an endpoint runs, that means its client has gone. */
class HangUp implements Signal {
  constructor(private readonly response: ServerResponse) {}

  get aborted(): boolean {
    return this.response.closed;
  }

  addEventListener(_: "abort", listener: () => void): void {
    this.response.on("close", listener);
  }

  removeEventListener(_: "abort", listener: () => void): void {
    this.response.off("close", listener);
  }
}
