import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createClient } from "redis";

export const TOKEN = "a-token-for-tests";

const encode = (reply) =>
  Array.isArray(reply)
    ? reply.map(encode)
    : typeof reply === "string" && reply !== "OK"
      ? Buffer.from(reply).toString("base64")
      : reply;

/** Upstash's REST protocol in front of a real Redis. */
export async function startUpstashFront(url) {
  const options = { url, RESP: 2, disableOfflineQueue: true, socket: { reconnectStrategy: 50 } };
  const connect = () =>
    createClient(options)
      .on("error", () => {})
      .connect();
  const [redis, subscriber] = [await connect(), await connect()];
  const front = { commands: [], streams: new Set(), dropNextReply: false };

  function run(path, body) {
    const commands = (path === "/" ? [body] : body).map((command) => command.map(String));
    front.commands.push(...commands);
    if (!redis.isReady) throw new Error("ERR no database");
    if (path !== "/multi-exec") return Promise.all(commands.map((each) => redis.sendCommand(each)));
    return commands.reduce((multi, command) => multi.addCommand(command), redis.multi()).exec();
  }

  async function stream(channel, response) {
    const send = (text) => response.write(`data: message,${channel},${text}\n\n`);
    await subscriber.subscribe(channel, send);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(`data: subscribe,${channel},1\n\n`);
    front.streams.add(response);
    await once(response, "close");
    front.streams.delete(response);
    await subscriber.unsubscribe(channel, send);
  }

  async function answer({ url, headers }, body, response) {
    if (headers.authorization !== `Bearer ${TOKEN}`) throw new Error("WRONGPASS invalid token");
    if (url.startsWith("/subscribe/")) return stream(url.slice("/subscribe/".length), response);
    const replies = await run(url, body);
    if (front.dropNextReply && url === "/pipeline") {
      front.dropNextReply = false;
      return response.destroy();
    }
    const encoded = headers["upstash-encoding"] === "base64" ? encode(replies) : replies;
    const results = encoded.map((result) => ({ result }));
    response.end(JSON.stringify(url === "/" ? results[0] : results));
  }

  const server = createServer(async (request, response) => {
    await answer(request, await json(request).catch(() => null), response).catch((error) => {
      if (!response.headersSent)
        response.writeHead(400).end(JSON.stringify({ error: error.message }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return Object.assign(front, {
    url: `http://127.0.0.1:${server.address().port}`,
    remove() {
      server.close().closeAllConnections();
      for (const client of [redis, subscriber]) client.destroy();
    },
  });
}
