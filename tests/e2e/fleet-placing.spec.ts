import type { Page } from "@playwright/test";
import { WEST } from "../support/fleets";
import { button, open } from "./support/app";
import { layoutOf, ship, square, startFrom } from "./support/fleet";
import { slideFinger } from "./support/finger";
import { expect, test } from "./support/test";

test.beforeEach(async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/solo/fleet");
  await startFrom(page, WEST);
});

/** The middle of a square such as "C4", in the window. */
async function pointOf(page: Page, name: string) {
  const sea = await ship(page, "Red Force").locator("..").boundingBox();
  const [col, row] = [name.charCodeAt(0) - "A".charCodeAt(0), Number(name.slice(1)) - 1];
  return { x: sea.x + (sea.width * (col + 0.5)) / 10, y: sea.y + (sea.height * (row + 0.5)) / 10 };
}

const POINTERS = {
  touch: (page: Page, from, to = from) => slideFinger(page, from, to),
  async mouse(page: Page, from, to = from) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
};

for (const [pointer, stroke] of Object.entries(POINTERS)) {
  test(`by ${pointer}, a drag moves a ship and a tap turns it, at an edge too`, async ({
    page,
  }) => {
    const drag = async (from: string, to: string) =>
      stroke(page, await pointOf(page, from), await pointOf(page, to));
    const force = ship(page, "Red Force");

    await drag("B9", "J10");
    await expect(force).toHaveAccessibleName("Red Force, I10 to J10");
    await drag("J10", "J10");
    await expect(force).toHaveAccessibleName("Red Force, J9 to J10");

    await drag("E1", "E1");
    await expect(ship(page, "Thousand Sunny")).toHaveAccessibleName("Thousand Sunny, F1 to F5");

    await drag("J9", "G6");
    await expect(page.getByText("Not there: ships can’t touch.")).toBeVisible();
    await expect(force).toHaveAccessibleName("Red Force, J9 to J10");

    const unsteady = await pointOf(page, "J9");
    await stroke(page, unsteady, { x: unsteady.x + 6, y: unsteady.y + 4 });
    await expect(force).toHaveAccessibleName("Red Force, I9 to J9");

    // A browser may take a quick drag for a fling, and spend the next tap on stopping it.
    const ready = await button(page, "Ready").boundingBox();
    await drag("J9", "G10");
    await stroke(page, { x: ready.x + ready.width / 2, y: ready.y + ready.height / 2 });
    await expect(page.getByRole("cell", { name: "G10, Red Force, not fired at" })).toBeAttached();
  });
}

test("the keyboard alone places a fleet and fires", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const sunny = ship(page, "Thousand Sunny");

  await press("Tab", "ArrowUp");
  await expect(sunny).toBeFocused();
  await expect(page.getByText("No room that way.")).toBeVisible();
  await press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowDown");
  await expect(sunny).toHaveAccessibleName("Thousand Sunny, G2 to G6");

  await press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab");
  await expect(button(page, "Ready")).toBeFocused();
  await press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(page.getByRole("cell", { name: "G6, Thousand Sunny, not fired at" })).toBeAttached();

  await press("ArrowDown", "ArrowDown", "End", "ArrowRight", "ArrowLeft", "Enter");
  await expect(square(page, "I2")).toHaveAccessibleName(/^I2, (miss|hit), last shot$/);
  await expect(square(page, "I2")).toBeFocused();
  await expect(page.getByRole("log")).toContainText("You fired at I2");
});

test("Random deals again and again, and the draft survives a reload", async ({ page }) => {
  const seen = [await layoutOf(page)];
  for (let deal = 0; deal < 3; deal++) {
    await button(page, "Random").tap();
    const layout = await layoutOf(page);
    expect(seen).not.toContainEqual(layout);
    seen.push(layout);
  }
  await page.reload();
  expect(await layoutOf(page)).toEqual(seen.at(-1));
});
