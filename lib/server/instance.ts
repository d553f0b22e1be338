import { randomBytes, randomUUID } from "node:crypto";
import { collectDefaultMetrics } from "prom-client";
import { catalog } from "./games/catalog";
import { dealQuestion } from "../questions/deal";
import { createApp, type App } from "./app";
import { readConfig } from "./config";
import { openMailer } from "./mail";
import { openLog } from "./monitoring/log";
import { Metrics } from "./monitoring/metrics";
import { openStorage } from "./storage/open";
import { systemTime } from "./time";
import { openHashPool, openPackFilePool, openSearchPools } from "./workers/pools";

declare global {
  /** This is global because Next gives each bundle and each reload its own copy of a module. */
  var sobremesa: Promise<App> | undefined;
}

/** The process's one `App`, which the first call builds from the environment and real dependencies. */
export function instance(): Promise<App> {
  return (globalThis.sobremesa ??= start());
}

async function start(): Promise<App> {
  const config = readConfig(process.env);
  const [log, metrics] = [openLog(config), new Metrics()];
  if (config.metricsToken) {
    collectDefaultMetrics({ register: metrics.registry, eventLoopMonitoringPrecision: 50 });
  }
  return createApp({
    config,
    storage: await openStorage(config, console.log),
    catalog,
    time: systemTime,
    entropy: { id: () => randomUUID(), seed: () => randomBytes(16).toString("hex") },
    deal: dealQuestion,
    searchPools: openSearchPools({ log, metrics }),
    hashPool: openHashPool(),
    packFilePool: openPackFilePool(),
    mailer: openMailer(config, console.log),
    log,
    metrics,
  });
}
