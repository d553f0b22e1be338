import { button, fire, heading, keptOffline, open, post, shots } from "./support/app";
import { startHost } from "./support/host";
import { test as base, expect } from "./support/test";

const test = base.extend({
  async host({}, provide) {
    const host = await startHost(process.env.E2E_URL);
    await provide(host);
    host.stop();
  },
  baseURL: ({ host }, provide) => provide(host.url),
  serviceWorkers: "allow",
});

const releasesKept = (page) => page.evaluate(() => caches.keys());
const isSecondRelease = (page) =>
  page.evaluate(() => !!document.querySelector("script[src*='/second/']"));

test("the manifest has what installing needs", async ({ page, context }) => {
  await open(page, "/");
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Sobremesa", start_url: "/", display: "standalone" });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512", "512x512"]);
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("after one visit to any page, the app opens with no server", async ({ page, host }) => {
  await open(page, "/r/22222");
  await keptOffline(page);
  host.become("down");

  await open(page, "/r/22222");
  await expect(heading(page, "No connection")).toBeVisible();
  const games = page.getByRole("group", { name: "Play the computer" }).getByRole("link");
  await expect(games).toHaveText(["Davy Back Fleet", "The Game of Y"]);
  await games.first().click();
  await button(page, "Ready").click();
  await fire(page);

  for (const state of ["bad-gateway", "silent"]) {
    host.become(state);
    await page.goto("/solo/fleet", { waitUntil: "commit" });
    await expect(shots(page)).toHaveCount(1);
  }

  host.become("down");
  await open(page, "/settings");
  await page.getByRole("radio", { name: "Español" }).check();
  await open(page, "/");
  await expect(page.getByRole("link", { name: "En este dispositivo" })).toBeVisible();
  await expect(page.getByText("no se ven las partidas en línea")).toBeVisible();
});

test("the service worker never answers for the API", async ({ page, host }) => {
  await open(page, "/");
  await keptOffline(page);
  const ask = () =>
    page.evaluate(() =>
      fetch("/api/health").then(
        ({ status }) => status,
        () => "failed",
      ),
    );
  expect(await ask()).toBe(200);
  host.become("down");
  expect(await ask()).toBe("failed");
  await expect(page.goto("/api/health")).rejects.toThrow(/ERR_/);
});

test("a new release takes over without breaking the games in progress", async ({
  page,
  context,
  host,
}) => {
  await open(page, "/solo/fleet");
  await keptOffline(page);
  await button(page, "Ready").click();
  await fire(page);
  const online = await context.newPage();
  const { code } = await post(page, "room/create", { computers: ["easy"] });
  await open(online, `/r/${code}`);
  await button(online, "Ready").click();
  await fire(online);
  const [first] = await releasesKept(page);

  host.deploy();
  await page.evaluate(async () => {
    const replaced = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await online.reload();
  expect(await isSecondRelease(online)).toBe(true);
  await fire(online);
  await expect(shots(online)).toHaveCount(2);

  // The old tab plays on, and can still load a part of its own release that the server has lost.
  await fire(page);
  await button(page, "Options").click();
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText("Thousand Sunny");
  expect(await isSecondRelease(page)).toBe(false);

  await online.close();
  host.become("down");
  await page.reload();
  await expect(shots(page)).toHaveCount(2);
  expect(await isSecondRelease(page)).toBe(true);
  await expect.poll(() => releasesKept(page)).not.toContain(first);
});
