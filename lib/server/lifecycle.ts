import { setTimeout as pause } from "node:timers/promises";
import type { App } from "./app";
import { ENDPOINTS } from "./endpoints";
import { stampPeerAddresses } from "./http/address";
import { listenerFor, type Listener } from "./http/listener";
import { instance } from "./instance";

declare global {
  /** How the start script, which is outside Next's bundles, finds the endpoints. */
  var sobremesaApi: Listener | undefined;
}

/** Long enough for the answers to held requests to leave. */
const FAREWELL_MS = 150;

/** Opens storage before the first request, so that a wrong setting stops the start. */
export async function startServer(): Promise<void> {
  stampPeerAddresses();
  try {
    const app = await instance();
    console.log(`Storage: ${app.storage.description}.`);
    if (!app.config.serverless) globalThis.sobremesaApi = listenerFor(app, ENDPOINTS);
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
  app.online?.rooms.close();
  await pause(FAREWELL_MS);
  await app.storage.close();
}
