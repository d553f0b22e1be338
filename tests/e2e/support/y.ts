import { expect, type Page } from "@playwright/test";
import { button } from "./app";

export function cell(page: Page, name: string) {
  return page.locator(`[role=grid] button[aria-label^="${name},"]`);
}

/** The names of that colour's cells, from the apex down, as a screen reader is told. */
export function stonesOf(page: Page, colour: "Blue" | "Red") {
  return page
    .locator(`[role=grid] button[aria-label*=", ${colour}"]`)
    .evaluateAll((all) => all.map((each) => each.ariaLabel.split(",")[0]));
}

export async function expectStones(page: Page, blue: string[], red: string[]) {
  await expect
    .poll(async () =>
      [await stonesOf(page, "Blue"), await stonesOf(page, "Red")].map((names) => names.sort()),
    )
    .toEqual([blue.toSorted(), red.toSorted()]);
}

export function dispatch(page: Page) {
  return page.getByRole("main").getByRole("status");
}

/** Taps each cell once it may be played, and waits for its stone. */
export async function place(page: Page, ...names: string[]) {
  for (const name of names) {
    await cell(page, name).tap();
    await expect(cell(page, name)).not.toHaveAccessibleName(/free/);
  }
}

/** Takes the first free cell on each of this player's turns, until there is a result. */
export async function playOut(page: Page) {
  const free = page.locator('[role=grid] button[aria-disabled="false"]').first();
  const result = page.getByRole("alert").getByRole("heading");
  for (;;) {
    await expect(free.or(result)).toBeVisible();
    if ((await free.count()) === 0) return;
    await place(page, (await free.getAttribute("aria-label")).split(",")[0]);
  }
}

/** Settings as if chosen on an earlier visit. */
export async function preset(page: Page, rules: object, level = "easy", pace = "instant") {
  const settings = JSON.stringify({ version: 1, state: { pace, games: { y: { rules, level } } } });
  await page.addInitScript((text) => {
    if (location.host) localStorage["sobremesa.settings"] ??= text;
  }, settings);
}

export async function importText(page: Page, text: string) {
  await button(page, "Import").click();
  await page.getByRole("textbox").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
}
