import { readFileSync } from "node:fs";
import { open } from "./support/app";
import { expect, test } from "./support/test";
import { dispatch, place, preset } from "./support/y";

// Where WebAssembly is refused, max falls back on playouts and nothing on the screen shows it.
test("max thinks with its network in the browser's worker", async ({ page }) => {
  await preset(page, { size: 8, swap: false }, "max");
  const started = page.waitForEvent("worker");
  await open(page, "/solo/y");
  const worker = await started;
  await worker.evaluate(() => {
    const { Instance } = WebAssembly;
    globalThis.kernelCalls = 0;
    WebAssembly.Instance = function (module, imports) {
      const { forward } = new Instance(module, imports).exports;
      return { exports: { forward: (...range) => (globalThis.kernelCalls++, forward(...range)) } };
    };
  });
  await place(page, "b2");
  await expect(dispatch(page)).toContainText("The computer played");
  expect(await worker.evaluate(() => globalThis.kernelCalls)).toBeGreaterThan(0);
});

test("max plays on by playouts when its network cannot be fetched", async ({ page, context }) => {
  await preset(page, { size: 8, swap: false }, "max");
  const packed = JSON.parse(readFileSync("lib/games/y/engine/network/weights.json", "utf8"));
  // A stretch that no bundler would escape.
  const [someWeights] = /[\w#%&()*+,.:;=?@-]{16}/.exec(packed);
  let refused = 0;
  await context.route("**/_next/static/chunks/*.js", async (route) => {
    const response = await route.fetch();
    if (!(await response.text()).includes(someWeights)) return route.fulfill({ response });
    refused++;
    return route.abort();
  });
  await open(page, "/solo/y");
  await place(page, "b2");
  await expect(dispatch(page)).toContainText("The computer played");
  expect(refused).toBeGreaterThan(0);
  await context.unrouteAll({ behavior: "wait" });
});
