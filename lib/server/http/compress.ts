import { promisify } from "node:util";
import { constants, gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { HeaderSource, Outgoing } from "./headers";

/** A smaller reply, such as a view of Fleet, fits in a connection's first packets as it is. */
const COMPRESS_FROM_LENGTH = 12_000;
/** Finds gzip in `Accept-Encoding`, unless it has the weight 0, which means "not this one". */
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

const FASTEST = { level: constants.Z_BEST_SPEED };

const gzipOffThread = promisify(gzip);

/** A room's spectators are all sent the same text, so the last few results are kept. */
const recent = new LRUCache<string, Promise<Uint8Array<ArrayBuffer>>>({
  max: 32,
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (_, text) => text.length,
});

/** A picture is compressed already. */
export function isWorthCompressing({ body, headers }: Outgoing): boolean {
  const isLarge = body !== null && body.length >= COMPRESS_FROM_LENGTH;
  return isLarge && !headers["content-type"]?.startsWith("image/");
}

/** Gives a large reply's body in gzip, and says so in its headers. Null if it should go as it is. */
export function compress(
  reply: Outgoing,
  asked: HeaderSource,
): Promise<Uint8Array<ArrayBuffer>> | null {
  const { body, headers } = reply;
  if (body === null || !isWorthCompressing(reply)) return null;
  if (!TAKES_GZIP.test(asked.get("accept-encoding") ?? "")) return null;
  headers["content-encoding"] = "gzip";
  if (typeof body !== "string") return gzipInTurn(body);
  const compressed = recent.get(body) ?? gzipOffThread(body, FASTEST);
  recent.set(body, compressed);
  return compressed;
}

let lastInTurn: Promise<unknown> = Promise.resolve();

/** A reply in bytes may be many megabytes, and several at once would take every core from the moves. */
function gzipInTurn(body: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const compressed = lastInTurn.then(() => gzipOffThread(body, FASTEST));
  lastInTurn = Promise.allSettled([compressed]).then(() => undefined);
  return compressed;
}
