import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { ENDPOINTS } from "@/lib/server/endpoints";
import { listenerFor } from "@/lib/server/http/node-listener";

/** Puts a site on a loopback port, until the test ends. Gives its address. */
export async function listening(site) {
  const listener = listenerFor(site.app, ENDPOINTS);
  const server = createServer((request, response) => {
    if (!listener(request, response)) response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
