import type { Browser, Page } from "@playwright/test";
import type { Weighed } from "./pages";

export type Visit = {
  /** As sent, without headers. */
  scriptBytes: number;
  workerBytes: number;
  otherHosts: string[];
  largestPaintMs: number;
  layoutShift: number;
};

/** Chrome's "Fast 3G". */
const LINK = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 180_000,
  uploadThroughput: 84_375,
};
const SLOWDOWN = 4;
const QUIET_MS = 2500;

/** A first visit on a slow phone, until nothing more has been asked for in a while. */
export async function visit(browser: Browser, baseURL: string, weighed: Weighed): Promise<Visit> {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    serviceWorkers: "block",
  });
  const path = await weighed.open(context.request);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", LINK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const hosts = new Set<string>();
  let lastHeard = Date.now();
  context.on("request", (request) => hosts.add(new URL(request.url()).host));
  context.on("requestfinished", () => (lastHeard = Date.now()));
  await page.goto(path);
  while (Date.now() < lastHeard + QUIET_MS) await page.waitForTimeout(100);

  const inWorkers = await Promise.all(page.workers().map((worker) => worker.evaluate(scriptBytes)));
  const measured = {
    scriptBytes: await page.evaluate(scriptBytes),
    workerBytes: inWorkers.reduce((sum, bytes) => sum + bytes, 0),
    otherHosts: [...hosts].filter((host) => host && host !== new URL(baseURL).host),
    largestPaintMs: (await entriesOf(page, "largest-contentful-paint")).at(-1)?.startTime ?? NaN,
    layoutShift: (await entriesOf(page, "layout-shift")).reduce((sum, { value }) => sum + value, 0),
  };
  await context.close();
  return measured;
}

/** What came from the cache is not counted again. */
function scriptBytes(): number {
  return performance
    .getEntriesByType("resource")
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    .filter(({ name, transferSize }) => /\.js(\?|$)/.test(name) && transferSize > 0)
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}

function entriesOf(page: Page, type: string): Promise<{ startTime: number; value: number }[]> {
  return page.evaluate((wanted) => {
    const observer = new PerformanceObserver(Object);
    observer.observe({ type: wanted, buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  }, type);
}
