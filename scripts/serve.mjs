import { once } from "node:events";
import { createServer, get } from "node:http";
import { networkInterfaces } from "node:os";
import { text } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { lanAddress } from "./lan.mjs";
import { stop } from "./project.mjs";

/** Longer than any proxy's, so that a connection never closes under a request being sent. */
const KEEP_ALIVE_MS = 75_000;
const EVERYWHERE = ["0.0.0.0", "::"];

/**
 * Serves the build in the working folder. It takes the port before it opens storage, so that the
 * commonest mistake is reported at once.
 * @param {{ lan: boolean, lanCommand: string }} options `lanCommand` is what to type for `lan`.
 * @returns {Promise<void>}
 */
export async function serve({ lan: onLan, lanCommand }) {
  const host = onLan ? "0.0.0.0" : process.env.HOST || "127.0.0.1";
  const wanted = wantedPort();
  // Where memory is plentiful, V8 would let garbage grow to four times the live heap.
  setFlagsFromString("--heap-growing-percent=30");

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  await once(server.listen(wanted, host), "listening").catch((error) => {
    stop(
      error.code === "EADDRINUSE"
        ? `Port ${wanted} is in use. Stop the other program, or set PORT to another.`
        : `Cannot listen on ${host}:${wanted} (${error.code}). Check HOST and PORT.`,
    );
  });
  const address = server.address();
  const port = typeof address === "object" && address ? address.port : wanted;
  const lan = lanAddress(host, networkInterfaces());
  if (lan) process.env.LAN_URL ||= urlOf(lan, port);

  console.log("Starting the server.");
  const ready = prepareApp(port);
  server.on("request", async (request, response) => {
    if (!globalThis.sobremesaApi?.(request, response)) (await ready)(request, response);
  });
  await ready;
  await reportHealth(host, port);
  await announce(host, port, lanCommand);
}

/** @returns {number} */
function wantedPort() {
  const port = process.env.PORT || "3000";
  if (!/^\d+$/.test(port) || Number(port) > 65535) stop("PORT must be a number up to 65535.");
  return Number(port);
}

/**
 * @param {number} port
 * @returns {Promise<import("node:http").RequestListener>}
 */
async function prepareApp(port) {
  Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { default: next } = await import("next");
  const app = next({ dev: false, dir: process.cwd(), hostname: "localhost", port });
  await app.prepare();
  return app.getRequestHandler();
}

/**
 * Next opens storage in the background, so only an answer shows that the server is ready.
 * @param {string} host
 * @param {number} port
 * @returns {Promise<void>}
 */
async function reportHealth(host, port) {
  const request = get(`${urlOf(EVERYWHERE.includes(host) ? "127.0.0.1" : host, port)}/api/health`);
  const [response] = await once(request, "response");
  const { message } = JSON.parse(await text(response));
  if (message) console.log(message);
}

/**
 * @param {string} host
 * @param {number} port
 * @param {string} lanCommand
 * @returns {Promise<void>}
 */
async function announce(host, port, lanCommand) {
  console.log(
    `\nSobremesa is ready at ${urlOf(EVERYWHERE.includes(host) ? "localhost" : host, port)}`,
  );
  if (process.env.LAN_URL) {
    const { renderUnicodeCompact } = await import("uqr");
    console.log(`On your network: ${process.env.LAN_URL}\n`);
    console.log(renderUnicodeCompact(process.env.LAN_URL, { border: 2 }));
  } else if (EVERYWHERE.includes(host)) {
    console.log("This machine has no network address, so no other device can join.");
  } else {
    console.log(`Only this computer can open it. For phones on your network: ${lanCommand}`);
  }
}

/**
 * @param {string} hostname
 * @param {number} port
 * @returns {string}
 */
function urlOf(hostname, port) {
  return `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`;
}
