import { setTimeout as pause } from "node:timers/promises";
import { startHeartbeat, type App } from "./app";
import { ENDPOINTS } from "./endpoints";
import { stampPeerAddresses } from "./http/address";
import { listenerFor, type Listener } from "./http/node-listener";
import { instance } from "./instance";

declare global {
  /** How the start script, which is outside Next's bundles, finds the endpoints. */
  var sobremesaApi: Listener | undefined;
}

/** How long a stop waits for requests. Docker kills a process 10 s after asking it to stop. */
const DRAIN_MS = 7000;
/** Long enough for the last replies and log lines to leave. */
const FLUSH_MS = 100;

/** Opens storage before the first request, so that a wrong setting stops the start. */
export async function startServer(): Promise<void> {
  stampPeerAddresses();
  try {
    const app = await instance();
    console.log(`Storage: ${app.storage.description}.`);
    if (!app.config.serverless) {
      globalThis.sobremesaApi = listenerFor(app, ENDPOINTS);
      startHeartbeat(app);
    }
    let stopping: Promise<void> | undefined;
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.on(signal, () => void (stopping ??= stop(app).finally(() => process.exit())));
    }
  } catch (error) {
    console.error(`Sobremesa cannot start: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

async function stop(app: App): Promise<void> {
  app.log.info("Stopping");
  await Promise.race([finishWork(app), pause(DRAIN_MS)]);
  // A connection to a store that has hung never closes.
  await Promise.race([app.storage.close(), pause(2000)]);
  await pause(FLUSH_MS);
}

async function finishWork({ requests, services }: App): Promise<void> {
  const answered = requests.drain();
  services?.rooms.close();
  await answered;
  await services?.recordJob?.runIfDue();
}
