import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

async function violations(page: Page, options = {}) {
  // Sending axe to the page again, and describing each element that passes, take half of its time.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "axe" : undefined;
  const results = await new AxeBuilder({ page, axeSource })
    .options({ ...options, resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}

/** Every axe rule in the light theme, contrast again in the dark one, and no sideways scroll. */
export async function expectAccessible(page: Page) {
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
