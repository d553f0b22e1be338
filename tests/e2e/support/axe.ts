import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

/** Through the debugger, which the page's security policy does not bind. */
async function inject(page: Page) {
  if (await page.evaluate(() => "axe" in window)) return;
  const session = await page.context().newCDPSession(page);
  await session.send("Runtime.evaluate", { expression: `${AXE};0` });
  await session.detach();
}

/** Only the faults leave the page: describing each element that passes takes much of axe's time. */
function violations(page: Page, options = {}) {
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run({
      ...options,
      resultTypes: ["violations"],
      reporter: "no-passes",
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
  }, options);
}

/** Every axe rule in the light theme, contrast again in the dark one, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  await inject(page);
  // Without motion no colour is caught halfway through a transition.
  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  expect(await violations(page), "light").toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violations(page, { runOnly: ["color-contrast"] }), "dark").toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });

  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, "sideways scroll").toBe(0);
}
