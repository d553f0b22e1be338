import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import * as z from "zod";
import { startServer, type Server } from "./server";

/** From the command line. */
export function sizeOfLoad(usualMatches = 100): { matches: number; seconds: number } {
  const text = { type: "string" } as const;
  const amount = z.coerce.number().int().min(1);
  const { values } = parseArgs({ options: { matches: text, seconds: text } });
  return z
    .object({ matches: amount.default(usualMatches), seconds: amount.max(3600).default(60) })
    .parse(values);
}

/** The production server, on a new embedded database and with no rate limits. */
export async function withServer(
  run: (server: Server, dataDir: string) => Promise<void>,
  prepare?: (dataDir: string) => Promise<void>,
): Promise<void> {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, embedded storage`);
  const folder = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
  await prepare?.(folder);
  const server = await startServer({ DATA_DIR: folder, RATE_LIMITS: "off" });
  try {
    await run(server, folder);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives what each call measured. */
export async function everySecond<Measured>(
  from: number,
  seconds: number,
  measure: () => Promise<Measured>,
): Promise<Measured[]> {
  const delays: Measured[] = [];
  for (let second = 0; second < seconds; second++) {
    await pause(Math.max(0, from + second * 1000 - performance.now()));
    delays.push(await measure());
  }
  return delays;
}

/** Gives its value, and the milliseconds that it took. */
export async function timed<Value>(request: Promise<Value>): Promise<[Value, number]> {
  const began = performance.now();
  return [await request, performance.now() - began];
}

export function percentile(delays: readonly number[], share: number): string {
  const sorted = delays.toSorted((a, b) => a - b);
  return `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1)} ms`;
}
