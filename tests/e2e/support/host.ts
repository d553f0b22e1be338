import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";

const TEXT = /html|javascript|x-component/;

/**
 * Stands before the test server, as a host that can be switched off or deploy again. After a deploy
 * a browser sees what a new build would show it: every script has a new name, the old names are
 * gone, and the build's id and the service worker differ. A real second build would take minutes.
 */
export async function startHost(upstream: string) {
  const worker = await (await fetch(`${upstream}/_next/static/service-worker/sw.js`)).text();
  const [, releaseId] = /"id":"(\w+)"/.exec(worker);
  const [, buildId] = /static\/([^/]+)\/_buildManifest/.exec(worker);
  // Each new name is as long as the old, since React's stream counts bytes.
  const renames = [
    ["static/chunks/", "static/second/"],
    [releaseId, "2".repeat(releaseId.length)],
    [buildId, "2".repeat(buildId.length)],
  ];
  const toNew = (text) => renames.reduce((all, [old, next]) => all.replaceAll(old, next), text);
  const toOld = (path) => renames.reduceRight((all, [old, next]) => all.replace(next, old), path);

  let deployed = false;
  let state = "up";
  const server = createServer((request, response) => {
    if (state === "down") return request.socket.destroy();
    if (state === "bad-gateway") return response.writeHead(502).end();
    if (state === "silent") return undefined;
    if (deployed && request.url.includes("static/chunks/")) return response.writeHead(404).end();

    const {
      "accept-encoding": _,
      "if-none-match": _tag,
      "if-modified-since": _date,
      ...headers
    } = request.headers;
    const relayed = forward(upstream + toOld(request.url), { method: request.method, headers });
    relayed.on("response", async (answer) => {
      const body = await buffer(answer).catch(() => Buffer.alloc(0));
      const rewrite = deployed && TEXT.test(answer.headers["content-type"] ?? "");
      // Nothing may come from the browser's own cache, or a test would pass with no worker.
      const kept = { ...answer.headers, "cache-control": "no-store" };
      response.writeHead(
        answer.statusCode,
        deployed ? JSON.parse(toNew(JSON.stringify(kept))) : kept,
      );
      response.end(rewrite ? toNew(body.toString()) : body);
    });
    relayed.on("error", () => response.destroy());
    response.on("close", () => relayed.destroy());
    return request.pipe(relayed);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    deploy() {
      deployed = true;
      server.closeAllConnections();
    },
    become(next: "up" | "down" | "bad-gateway" | "silent") {
      state = next;
      server.closeAllConnections();
    },
    stop: () => server.close().closeAllConnections(),
  };
}
