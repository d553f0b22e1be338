import { setTimeout as pause } from "node:timers/promises";
import * as z from "zod";
import { cellsOf, coordsOf } from "../../../lib/games/y/board";
import type { Play, YAction } from "../../../lib/games/y/play";
import { positionOf, toYen } from "../../../lib/games/y/yen";
import { printable, quoted } from "../../printable";
import { Foul, type Entrant, type Pace } from "./entrant";

const MAX_BODY_BYTES = 65_536;
/** What `/play` takes as `time_ms`. */
const [MIN_TIME_MS, MAX_TIME_MS] = [10, 5000];

const reply = z.union([
  z.object({ coords: z.object({ x: z.int(), y: z.int(), z: z.int() }) }),
  z.object({ action: z.enum(["swap", "resign"]) }),
]);

/** A YOVI `/play` service as an entrant. */
export function service(address: URL, pace: Pace): Entrant {
  const url = new URL(address);
  if (url.pathname === "/") url.pathname = "/play";
  const timeMs = Math.min(Math.max(pace.timeMs, MIN_TIME_MS), MAX_TIME_MS);
  if (!url.searchParams.has("time_ms")) url.searchParams.set("time_ms", String(timeMs));
  const bot = url.searchParams.get("bot_id");
  return {
    // The name omits the rest of the query, which may hold a key, because saved games get shared.
    name: printable(`${url.origin}${url.pathname}${bot ? `?bot_id=${bot}` : ""}`),
    async choose(play: Play) {
      const yen = toYen(positionOf(play));
      url.searchParams.set("position", JSON.stringify(yen));
      return moveIn(await askInTime(url, pace), play.position.size);
    },
  };
}

async function askInTime(url: URL, { timeoutMs, signal }: Pace): Promise<string> {
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const timer = setTimeout(giveUp, timeoutMs);
  signal.addEventListener("abort", giveUp);
  try {
    return await ask(url, performance.now() + timeoutMs, waiting.signal);
  } catch (error) {
    if (error instanceof Foul) throw error;
    if (waiting.signal.aborted) throw new Foul(`did not answer in ${timeoutMs} ms`, "clock");
    throw new Foul(`gave no reply: ${printable(causeOf(error))}`);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}

async function ask(url: URL, deadline: number, signal: AbortSignal): Promise<string> {
  // A kept connection could be closed unnoticed while a level thinks, and fail the next move.
  const headers = { accept: "application/json", "accept-language": "en", connection: "close" };
  const response = await fetch(url, { headers, signal });
  const body = await textOf(response);
  if (response.ok) return body;
  // A fast match can outrun a rate limit, which is no fault of the bot behind it.
  const waitMs = 1000 * Number(response.headers.get("retry-after"));
  if (response.status === 429 && waitMs > 0 && performance.now() + waitMs < deadline) {
    await pause(waitMs, undefined, { signal });
    return ask(url, deadline, signal);
  }
  throw new Foul(`answered HTTP ${response.status}${body.trim() && `: ${quoted(body)}`}`);
}

async function textOf({ body, status }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    length += chunk.length;
    if (length > MAX_BODY_BYTES) {
      throw new Foul(`answered HTTP ${status} with more than ${MAX_BODY_BYTES} bytes`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function moveIn(body: string, size: number): YAction {
  const said = reply.safeParse(jsonIn(body)).data;
  if (!said) throw new Foul(`answered ${quoted(body)}, which is no move`);
  if ("action" in said) {
    if (said.action === "resign") throw new Foul("resigned", "resign");
    return { type: "swap" };
  }
  const coords = JSON.stringify(said.coords);
  const cell = cellsOf(size).find((each) => JSON.stringify(coordsOf(size, each)) === coords);
  if (!cell) throw new Foul(`played ${coords}, which is no cell of this board`);
  return { type: "place", ...cell };
}

function jsonIn(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** The root cause of an error. `fetch` says only that it failed, and nests the reason in `cause`. */
function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? causeOf(error.cause) : error.message.trim();
}
