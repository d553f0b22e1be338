import { randomBytes, randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { pino } from "pino";
import { catalog } from "../games/catalog";
import { createApp, type App } from "./app";
import { readConfig } from "./config";
import { openStorage } from "./storage/open";
import { WorkerPool } from "./thinking/pool";
import { systemTime } from "./time";

const MAX_WORKERS = 4;

declare global {
  /** Next gives each bundle and each reload its own modules; they all share this. */
  var sobremesa: Promise<App> | undefined;
}

export function instance(): Promise<App> {
  return (globalThis.sobremesa ??= start());
}

async function start(): Promise<App> {
  const config = readConfig(process.env);
  return createApp({
    config,
    storage: await openStorage(config, console.log),
    catalog,
    time: systemTime,
    entropy: { id: () => randomUUID(), seed: () => randomBytes(16).toString("hex") },
    thinking: new WorkerPool(
      () => new Worker(new URL("./thinking/worker.ts", import.meta.url)),
      // One core is left for requests.
      Math.min(Math.max(availableParallelism() - 1, 1), MAX_WORKERS),
    ),
    log: pino(),
  });
}
