import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import * as z from "zod";
import { describeMachine } from "../machine";
import { scratchFolder } from "./scratch";
import { startServer, type Server } from "./server";

export type Size = { matches: number; seconds: number };

const amount = z.coerce.number().int().min(1);

/** Reads the size of the load from the command line. Positional arguments name the parts to run. */
export function sizeOfLoad(usualMatches = 100): Size & { parts: string[] } {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    options: { matches: text, seconds: text },
    allowPositionals: true,
  });
  const size = z
    .object({ matches: amount.default(usualMatches), seconds: amount.max(3600).default(60) })
    .parse(values);
  return { ...size, parts: positionals };
}

/** Runs the parts of a benchmark that the command line names, or else all of them. */
export async function runParts(
  all: Record<string, (size: Size) => Promise<void>>,
  usualMatches?: number,
): Promise<void> {
  const { parts, ...size } = sizeOfLoad(usualMatches);
  if (parts.some((name) => !Object.hasOwn(all, name))) {
    console.error(`The parts are ${Object.keys(all).join(", ")}. With none named, all are run.`);
    process.exit(1);
  }

  console.log(describeMachine());
  for (const [name, measure] of Object.entries(all)) {
    if (parts.length > 0 && !parts.includes(name)) continue;
    console.log(`\n== ${name}`);
    await measure(size);
  }
}

type Launch = { command?: string[]; settings?: Record<string, string> };

/** The production server on a new embedded database. Unless `settings` are given, it has no rate limits. */
export async function withServer(
  run: (server: Server, dataDir: string) => Promise<void>,
  prepare?: (dataDir: string) => Promise<void>,
  { command, settings = { RATE_LIMITS: "off" } }: Launch = {},
): Promise<void> {
  const { path, remove } = scratchFolder();
  await prepare?.(path);
  const server = await startServer({ DATA_DIR: path, METRICS_TOKEN, ...settings }, command);
  try {
    await visitHome(server);
    await run(server, path);
  } finally {
    await server.stop();
    remove();
  }
}

/** A real server has served pages. The first turns on Next's async hooks, which slow every promise. */
export async function visitHome({ url }: Server): Promise<void> {
  const page = await fetch(url);
  await page.arrayBuffer();
  if (!page.ok) throw new Error(`The home page answered ${page.status}`);
}

/** Calls `measure` once in `every` seconds from `from`, and returns all its results. */
export async function everySecond<Measured>(
  from: number,
  seconds: number,
  measure: () => Promise<Measured>,
  every = 1,
): Promise<Measured[]> {
  const delays: Measured[] = [];
  for (let second = 0; second < seconds; second += every) {
    await pause(Math.max(0, from + second * 1000 - performance.now()));
    delays.push(await measure());
  }
  return delays;
}

/** Awaits a request, and returns its value and the milliseconds that it took. */
export async function timed<Value>(request: Promise<Value>): Promise<[Value, number]> {
  const began = performance.now();
  return [await request, performance.now() - began];
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function percentile(delays: readonly number[], share: number): string {
  return `${quantile(delays, share).toFixed(1)} ms`;
}

export const METRICS_TOKEN = "for-the-benchmark";

export type Gauges = { cpuSeconds: number; residentMb: number; heapMb: number; moves: number };

/** Reads a server's CPU time, memory and count of moves from `/metrics`. */
export async function gaugesOf({ url }: { url: string }): Promise<Gauges> {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  const sum = (name: string): number =>
    [...text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, "gm"))].reduce(
      (total, [, value]) => total + Number(value),
      0,
    );
  return {
    cpuSeconds: sum("process_cpu_seconds_total"),
    residentMb: sum("process_resident_memory_bytes") / 2 ** 20,
    heapMb: sum("nodejs_heap_size_used_bytes") / 2 ** 20,
    moves: sum("sobremesa_moves_total"),
  };
}
