import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { decodeSaved } from "../../api/saved-text";
import type { Instant } from "../../games/game";
import { accept, refuse, type Accepted } from "../../games/result";
import type { Time } from "../time";
import { wrongField, type Endpoint, type Failure } from "./endpoint";
import type { Incoming } from "./headers";

export const MAX_BODY_BYTES = 64 * 1024;

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

type Read<Value> = Accepted<Value> | Failure;

/** The body in the form that the endpoint takes. As JSON, no body reads as `{}`. */
export function readBody(
  { body: form, maxBodyBytes = MAX_BODY_BYTES }: Endpoint,
  { headers, body }: Incoming,
  time: Time,
): Promise<Read<unknown>> {
  // It stops reading at the limit, whatever length was declared, and when the body stalls.
  return new Promise((resolve) => {
    if (Number(headers.get("content-length")) > maxBodyBytes) return resolve(refuse("too-large"));
    if (!body) return resolve(decode(new Uint8Array(), form));
    const chunks: Uint8Array[] = [];
    let size = 0;
    let isOver = false;

    const finish = (read: Read<unknown>): void => {
      isOver = true;
      // A read that never ends would otherwise keep them for as long as the connection is open.
      chunks.length = 0;
      limiter.end();
      resolve(read);
    };
    const limiter = new BodyLimiter(time, () => finish(refuse("too-slow")));
    readChunks(body, {
      chunk(bytes) {
        size += bytes.length;
        if (size > maxBodyBytes) finish(refuse("too-large"));
        if (isOver) return false;
        chunks.push(bytes);
        limiter.received(bytes.length);
        return true;
      },
      end: () => finish(decode(Buffer.concat(chunks), form)),
      fail: () => finish(refuse("invalid-request")),
    });
  });
}

/** `chunk` returns whether to read on. */
type Reader = { chunk(bytes: Uint8Array): boolean; end(): void; fail(): void };

/**
 * Never destroys the stream, since a refusal must travel on its connection. Node's own streams are
 * read by their events, which cost a fraction of what iterating does.
 */
function readChunks(body: AsyncIterable<Uint8Array>, { chunk, end, fail }: Reader): void {
  if (body instanceof Readable) {
    if (body.destroyed) return fail();
    const onData = (bytes: Buffer): void => void (chunk(bytes) || body.off("data", onData).pause());
    body.on("data", onData).on("end", end).on("error", fail);
    return;
  }
  const iterator = body[Symbol.asyncIterator]();
  const next = (): void =>
    void iterator.next().then(({ done, value }) => (done ? end() : chunk(value) && next()), fail);
  next();
}

function decode(bytes: Uint8Array, form: Endpoint["body"]): Read<unknown> {
  if (form === "bytes") return accept(bytes);
  if (form === "text") return accept(decodeSaved(bytes));
  try {
    const text = UTF_8.decode(bytes);
    return accept(text.trim() === "" ? {} : JSON.parse(text));
  } catch {
    return wrongField("", "Expected JSON, in UTF-8");
  }
}

/** The paths that `handle` reads the body of. It is strict, since Next resolves `..` and `%` in a path. */
const ENDPOINT = /^\/((api(?!\/auth\/)|v1)\/[\w/-]*|play|metrics)(\?|$)/;

/**
 * Bounds a body that Next reads by itself: one sent to a page, of which it would keep 10 MB for five
 * minutes, or to next-auth, which has no limit at all. None of them has a use for a large one.
 */
export function boundPageBody(request: IncomingMessage, time: Time): void {
  const { headers, socket, url = "" } = request;
  const declared = Number(headers["content-length"] ?? 0);
  if ((declared === 0 && !headers["transfer-encoding"]) || ENDPOINT.test(url)) return;

  const hangUp = (status: string): void => {
    limiter.end();
    // Next has the response, and may write to it at any moment, so this goes round it.
    socket.write(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);
    socket.destroy();
  };
  const limiter = new BodyLimiter(time, () => request.complete || hangUp("408 Request Timeout"));
  let size = 0;
  // Unlike `on`, this does not start the stream flowing, so Next still gets all of it.
  request.prependListener("data", (chunk: Buffer) => {
    size += chunk.length;
    if (Math.max(size, declared) > MAX_BODY_BYTES) hangUp("413 Content Too Large");
    else limiter.received(chunk.length);
  });
  request.once("close", () => limiter.end());
}

/** The longest gap between two chunks of a body. */
export const SILENCE_MS = 15_000;
/** The longest that a whole body may take. */
export const LONGEST_MS = 120_000;
/** For all the bodies that are on their way in. A class of 40 can send the largest file at once. */
export const ARRIVING_BYTES = 96 * 1024 * 1024;
/** About what a chunk takes besides its bytes, so that one-byte chunks cannot outgrow the count. */
const CHUNK_OVERHEAD = 256;

/** These are shared by all requests, because the limit on memory is for the whole process. */
const arriving = new Set<BodyLimiter>();
let arrivingBytes = 0;

/**
 * Bounds the time and the memory of one request's body while it comes in. When the memory is used up,
 * no new body is turned away: the one that has held the most for the longest is given up. So stalled
 * uploads make room for honest ones, and never for each other at the cost of a move.
 */
class BodyLimiter {
  private bytes = 0;
  private readonly beganAt: Instant;
  private heardAt: Instant;
  private cancelTimer: () => void;

  constructor(
    private readonly time: Time,
    private readonly onGivenUp: () => void,
  ) {
    this.beganAt = this.heardAt = time.now();
    arriving.add(this);
    // Nearly every body comes with its headers, and has ended before it needs a timer.
    const soon = setImmediate(() => this.watch());
    this.cancelTimer = () => clearImmediate(soon);
  }

  received(length: number): void {
    if (!arriving.has(this)) return;
    this.heardAt = this.time.now();
    this.bytes += length + CHUNK_OVERHEAD;
    arrivingBytes += length + CHUNK_OVERHEAD;
    while (arrivingBytes > ARRIVING_BYTES) {
      [...arriving].reduce((worst, each) => (each.cost > worst.cost ? each : worst)).giveUp();
    }
  }

  /** It has come whole, or nobody waits for it any more. */
  end(): void {
    if (arriving.delete(this)) arrivingBytes -= this.bytes;
    this.cancelTimer();
  }

  /** Its size times its age. Each starts a second old, so that among new ones size decides. */
  private get cost(): number {
    return this.bytes * (Math.max(this.time.now() - this.beganAt, 0) + 1000);
  }

  private watch(): void {
    const dueAt = Math.min(this.heardAt + SILENCE_MS, this.beganAt + LONGEST_MS);
    const leftMs = dueAt - this.time.now();
    if (leftMs <= 0) this.giveUp();
    else this.cancelTimer = this.time.after(leftMs, () => this.watch());
  }

  private giveUp(): void {
    this.end();
    this.onGivenUp();
  }
}
