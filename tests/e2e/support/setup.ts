import { startServer } from "./server";

/** One server for the whole run, unless `E2E_URL` names one that is already running. */
export default async function setup() {
  if (process.env.E2E_URL) return undefined;
  const { url, outbox, stop } = await startServer();
  process.env.E2E_URL = url;
  process.env.E2E_OUTBOX = outbox;
  return stop;
}
