import { cpus, loadavg } from "node:os";
import { chromium, type Browser } from "@playwright/test";
import config from "../playwright.config";
import { scratchFolder } from "./rooms/scratch";
import { startServer } from "./rooms/server";

/** Runs a measurement with Chromium, against the production server on empty storage. */
export async function inBrowser(
  measure: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const data = scratchFolder();
  const server = await startServer({ DATA_DIR: data.path });
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    console.log(`${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]}\n`);
    await measure(browser, server.url);
  } finally {
    await browser.close();
    await server.stop();
    data.remove();
  }
}
