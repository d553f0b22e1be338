import { expect, type Page } from "@playwright/test";
import { button } from "./app";
import { options } from "./versus";

/** No clock runs out under a slow test, and no reveal is waited for. */
export const UNHURRIED = { pickSeconds: 120, secondsPerQuestion: 60, revealSeconds: 0 };
/** A duel takes one round, or two after a tie. */
export const BRIEF = { rounds: 1, suddenDeathRounds: 1 };

export const radio = (page: Page, name: string | RegExp) => page.getByRole("radio", { name });
export const result = (page: Page) =>
  page.getByRole("heading", { name: /^(Your team (wins!|lost)|(Blue|Red) team wins)$/ });
export const laneTab = (page: Page, lane: string) =>
  page.getByRole("group", { name: "Lanes" }).getByRole("button", { name: new RegExp(`^${lane}`) });

export async function pickDuckie(page: Page, duckie: string) {
  await radio(page, duckie).check();
  await button(page, `Pick ${duckie}`).click();
}

export async function lockLane(page: Page, lane: string) {
  await radio(page, new RegExp(`^${lane}`, "i")).check();
  await button(page, `Lock in: ${lane}`).click();
}

/** Presses that key at each of this player's questions. Other lanes may end the match at any time. */
export async function fightToTheEnd(page: Page, key: string) {
  const open = options(page).and(page.locator("[aria-disabled=false]")).first();
  while (!(await result(page).isVisible())) {
    await expect(open.or(result(page))).toBeVisible({ timeout: 60_000 });
    await page.keyboard.press(key);
  }
}

/** Counts the voices that this window plays. */
export async function listen(page: Page) {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.voices = `${Number(document.documentElement.dataset.voices ?? 0) + 1}`;
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => Number(document.documentElement.dataset.voices ?? 0));
}
