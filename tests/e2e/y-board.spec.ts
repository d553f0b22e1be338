import { button, heading, open } from "./support/app";
import { expectAccessible } from "./support/axe";
import { slideFinger } from "./support/finger";
import { expect, test } from "./support/test";
import { cell, dispatch, expectStones, place, preset } from "./support/y";

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("on size 19 a finger only aims, and the stone goes where it is confirmed", async ({
  page,
}) => {
  await preset(page, { size: 19, swap: false });
  await open(page, "/pass/y");
  await cell(page, "g7").tap();
  await cell(page, "g7").tap();
  await expect(dispatch(page)).toContainText("Aiming at g7");
  await expectStones(page, [], []);
  await button(page, "Aim right").tap();
  await button(page, "Aim down").tap();
  await button(page, "Place h6").tap();
  await expectStones(page, ["h6"], []);

  await cell(page, "h6").tap({ force: true });
  await expect(button(page, "Place h6")).toBeDisabled();
  await expectAccessible(page);

  const path = await Promise.all(["d4", "c12", "a19"].map((name) => centreOf(cell(page, name))));
  await slideFinger(page, ...path);
  await button(page, "Place a19").tap();
  await expectStones(page, ["h6"], ["a19"]);

  await cell(page, "s1").click();
  await expectStones(page, ["h6", "s1"], ["a19"]);
});

test("a game is played by keyboard, and each cell says what it holds and touches", async ({
  page,
}) => {
  await preset(page, { size: 4 });
  await open(page, "/pass/y");
  await expect(page.getByRole("grid")).toBeFocused();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const focused = page.locator(":focus");

  await press("ArrowUp");
  await expect(focused).toHaveAccessibleName("b2, free");
  await press("Enter Tab");
  await expect(button(page, "Swap")).toBeFocused();
  await press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await press("ArrowUp Enter PageUp");
  await expectStones(page, [], ["b2"]);
  await expect(focused).toHaveAccessibleName("a4, free, on the left and right sides");
  await press("Space ArrowDown Enter");
  await expect(cell(page, "b2")).toHaveAccessibleName("b2, Red, its group touches the left side");
  await press("PageDown Home Enter ArrowRight Enter End Enter ArrowUp Enter");
  await expect(heading(page, "Red wins")).toBeVisible();
  await expect(focused).toHaveAccessibleName(
    "c2, Red, last move, winning group, its group touches the bottom, left, and right sides",
  );
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1280, 800],
]) {
  test(`at ${width}×${height} the board and the turn are in sight, and nothing shifts`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await preset(page, { size: 6 });
    await open(page, "/pass/y");
    const board = page.getByRole("grid");
    const box = await board.boundingBox();
    for (const name of "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1".split(" ")) {
      await expect(dispatch(page)).toBeInViewport({ ratio: 1 });
      await place(page, name);
      expect(await board.boundingBox()).toEqual(box);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });
    expect(box.height).toBeGreaterThan(0.8 * Math.min(width, height));
    if (width > height) await expectAccessible(page);
  });
}

test("the tutorial teaches the goal and the bridge, and helps after a wrong try", async ({
  page,
}) => {
  await open(page, "/");
  await page.getByRole("link", { name: "Tutorial" }).tap();
  await cell(page, "a1").tap();
  await expect(dispatch(page)).toContainText("Try d1");
  await expect(cell(page, "a1")).toHaveAccessibleName(/free/);
  await expect(button(page, "Next")).toBeDisabled();
  await expectAccessible(page);

  for (const [name, lesson] of [
    ["d1", "That wins!"],
    ["e1", "Another win"],
    ["c1", "That is a bridge"],
  ]) {
    await place(page, name);
    await expect(dispatch(page)).toContainText(lesson);
    await button(page, "Next").tap();
  }
  await expect(cell(page, "b2")).toHaveAccessibleName(/Red, last move/);
  await place(page, "c2");
  await expect(cell(page, "c1")).toHaveAccessibleName(/winning group/);
  await page.getByRole("link", { name: "Play the computer" }).tap();
  await expect(page.getByRole("grid", { name: "Board of size 9" })).toBeVisible();
});
