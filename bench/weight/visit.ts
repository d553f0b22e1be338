import { request, type APIRequestContext, type Browser, type Page } from "@playwright/test";
import { appMessages } from "../../lib/i18n/app";
import { ownersIn, type Owner } from "./owners";
import type { Post, MeasuredPage } from "./pages";

export type Visit = {
  /** The compressed size of the page's scripts and its workers', without headers. */
  scriptBytes: number;
  workerBytes: number;
  owners: Owner[];
  otherHosts: string[];
  largestPaintMs: number;
  /** When its own screen is drawn, and its buttons work. */
  readyMs: number;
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

/** Makes a first visit on a phone, and measures it once no request has finished for a while. */
export async function visit(
  browser: Browser,
  baseURL: string,
  target: MeasuredPage,
  isSlow: boolean,
): Promise<Visit> {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    locale: "en",
    serviceWorkers: "block",
  });
  const friend = await request.newContext({ baseURL });
  const path = await target.open({ visitor: postBy(context.request), friend: postBy(friend) });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  if (isSlow) {
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", LINK);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }

  const hosts = new Set<string>();
  let lastHeard = Date.now();
  context.on("request", (request) => hosts.add(new URL(request.url()).host));
  context.on("requestfinished", () => (lastHeard = Date.now()));
  await page.goto(path, { waitUntil: "commit" });
  const readyMs = await page.evaluate(whenReady, appMessages.en.loading);
  lastHeard = Date.now();
  while (Date.now() < lastHeard + QUIET_MS) await page.waitForTimeout(100);

  const inPage = await page.evaluate(loadedScripts);
  const inWorkers = (
    await Promise.all(page.workers().map((worker) => worker.evaluate(loadedScripts)))
  ).flat();
  const code = [...inPage, ...inWorkers].map(async ({ url }) => (await friend.get(url)).text());
  const measured = {
    scriptBytes: bytesOf([...inPage, ...inWorkers]),
    workerBytes: bytesOf(inWorkers),
    owners: ownersIn(await Promise.all(code)),
    readyMs,
    otherHosts: [...hosts].filter((host) => host && host !== new URL(baseURL).host),
    largestPaintMs: (await entriesOf(page, "largest-contentful-paint")).at(-1)?.startTime ?? NaN,
    layoutShift: (await entriesOf(page, "layout-shift")).reduce((sum, { value }) => sum + value, 0),
  };
  await Promise.all([context.close(), friend.dispose()]);
  return measured;
}

function postBy(client: APIRequestContext): Post {
  return async (path, data) =>
    (await client.post(`/api/${path}`, { data, failOnStatusCode: true })).json();
}

type Script = { url: string; bytes: number };

/** The scripts that were downloaded. One that came from the cache is not counted again. */
function loadedScripts(): Script[] {
  return performance
    .getEntriesByType("resource")
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    .filter(({ name, transferSize }) => /\.js(\?|$)/.test(name) && transferSize > 0)
    .map(({ name, encodedBodySize }) => ({ url: name, bytes: encodedBodySize }));
}

function bytesOf(scripts: readonly Script[]): number {
  return scripts.reduce((sum, { bytes }) => sum + bytes, 0);
}

async function whenReady(loading: string): Promise<number> {
  while (
    !document.querySelector("html[data-hydrated]") ||
    document.querySelector("h1")?.textContent === loading
  )
    await new Promise(requestAnimationFrame);
  return performance.now();
}

function entriesOf(page: Page, type: string): Promise<{ startTime: number; value: number }[]> {
  return page.evaluate((wanted) => {
    const observer = new PerformanceObserver(Object);
    observer.observe({ type: wanted, buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  }, type);
}
