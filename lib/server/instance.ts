import { randomBytes, randomUUID } from "node:crypto";
import { pino } from "pino";
import { catalog } from "../games/catalog";
import { dealQuestion } from "../questions/deal";
import { createApp, type App } from "./app";
import { readConfig } from "./config";
import { openMailer } from "./mail/mailer";
import { openStorage } from "./storage/open";
import { hashingPool, workerPools } from "./thinking/pools";
import { systemTime } from "./time";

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
    deal: dealQuestion,
    thinking: workerPools(),
    hashing: hashingPool(),
    mailer: openMailer(config, console.log),
    log: pino(),
  });
}
