import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { cell, dispatch, importText, place, playOut, preset } from "./support/y";

test.use({ reducedMotion: "reduce" });

test("a guest is told Tabu's rule, cannot play on a barred cell, and draws", async ({
  page: ana,
  newPhone,
}) => {
  const bruno = await newPhone();
  const rule = bruno.getByText("No stone may go next to your rival’s last one.");
  const rules = { size: 3, swap: false, variant: "tabu" };
  const { code } = await post(ana, "room/create", { game: "y", name: "Ana", rules });
  await Promise.all([open(ana, `/r/${code}`), open(bruno, `/r/${code}`)]);
  await expect(rule).toBeVisible();
  await bruno.getByLabel("Your name").fill("Bruno");
  await button(bruno, "Take a seat").click();

  await place(ana, "a2");
  await expect(cell(bruno, "c1")).toBeEnabled();
  await expect(rule).toBeVisible();
  await expect(cell(bruno, "b1")).toHaveAccessibleName(/^b1, barred this turn/);
  await expect(cell(bruno, "b1")).toBeDisabled();
  await cell(bruno, "b1").press("Enter");
  await place(bruno, "c1");
  await place(ana, "a3");
  await place(bruno, "b1");
  await expect(ana.getByRole("alert").first()).toContainText(/draw.*Blue has nowhere to play/i);
});

test("Dice is chosen, imported, played a stone at a time and exported, and Why Not is lost", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "/pass/y");
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Coin" }).check();
  await expect(page.getByRole("radio", { name: "Red" })).toBeDisabled();
  const dice = page.getByRole("radio", { name: "Dice" });
  await dice.check();
  await expect(dice).toHaveAccessibleDescription(/^A die gives .* No swap\.$/);
  await expect(page.getByRole("switch", { name: "Swap rule" })).toBeDisabled();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(dispatch(page)).toContainText(/Blue.* to play The die gives [1-6]/);

  await importText(page, '[Size "5"][Variant "dice"] 1. (3) a1 b1 c1 2. (2)');
  await expect(dispatch(page)).toContainText(/Red.* to play.*a1, b1,? and c1\. The die gives 2/);
  await place(page, "b3");
  await expect(dispatch(page)).toContainText(/Red.* to play.*played b3\. 1 stone left/);
  await expect(cell(page, "a1")).toHaveAccessibleName(/Blue, just played/);
  await expect(page.getByRole("region", { name: "Moves" }).getByRole("listitem")).toHaveText([
    "1. Blue, rolled 3: a1 b1 c1",
    "2. Red, rolled 2: b3",
  ]);
  await expectAccessible(page);
  await button(page, "Export").click();
  await expect(page.getByRole("textbox")).toHaveValue(/\n1\. \(3\) a1 b1 c1 2\. \(2\) b3 \*/);
  await button(page, "Close").click();

  await importText(page, '[Size "2"][Variant "why-not"] a1 b1');
  await button(page, "Replace").click();
  await place(page, "a2");
  await expect(heading(page, "Red wins")).toBeVisible();
  await expect(page.getByText("Blue joined all three sides, and loses.")).toBeVisible();
  await expect(cell(page, "a1")).toHaveAccessibleName(/losing group/);
});

test("a Holey game against the computer is uploaded, and replayed with the same hole", async ({
  page,
}) => {
  await preset(page, { size: 4, swap: false, variant: "holey" });
  await open(page, "/solo/y");
  const hole = page.getByRole("button", { name: /^\w+, hole/ });
  await expect(hole).toBeDisabled();
  const name = await hole.getAttribute("aria-label");
  await playOut(page);
  await page.getByRole("link", { name: "Watch the replay" }).tap();
  await expect(page.getByRole("region", { name: "Replay", exact: true })).toBeVisible();
  await expect(hole).toHaveAccessibleName(name);
});
