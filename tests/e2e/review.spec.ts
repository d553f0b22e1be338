import { button, heading, keptOffline, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { cell, expectStones, importText, place } from "./support/y";

test.use({ reducedMotion: "reduce" });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const ready = (page) => expect(page.getByText("The review is ready")).toBeAttached();

test("an online game is refused a review until it ends, and then tells why it was lost", async ({
  page,
  newPhone,
}) => {
  const rival = await newPhone();
  const rules = { size: 4, swap: false };
  const { code } = await post(page, "room/create", { game: "y", name: "Ana", rules });
  await post(rival, "room/join", { code, name: "Bruno" });
  await post(page, "room/act", { code, action: { type: "place", row: 0, col: 0 } });
  await post(rival, "room/act", { code, action: { type: "place", row: 2, col: 1 } });
  await open(page, `/review/y?room=${code}`);
  await expect(heading(page, "This game isn’t over")).toBeVisible();

  await post(page, "room/act", { code, action: { type: "resign" } });
  await link(page, "Back to the game").click();
  await link(page, "Review").click();
  await expect(page.getByText(/^You lost it at move 1, with a4 instead of \w\d\./)).toBeVisible();
  await expect(page.getByRole("group", { name: "Red’s mistakes" })).toContainText("No mistakes");
  await page.getByRole("group", { name: "Blue’s mistakes" }).getByRole("button").click();
  await expect(cell(page, "a4")).toHaveAccessibleName(/blunder/);
  const better = await page
    .getByRole("button", { name: "the better move" })
    .getAttribute("aria-label");
  await expectAccessible(page);

  await button(page, /Try it/).click();
  await place(page, "d1");
  await expect(page).toHaveURL(/line=\w\d-d1/);
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, "d1")).toHaveAccessibleName(/free/);
  await page
    .getByRole("group", { name: "Your line" })
    .getByRole("button", { name: "2. d1" })
    .click();
  await expect(cell(page, "d1")).toHaveAccessibleName(/Red/);
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, "d1")).toHaveAccessibleName(/free/);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/step=2/);
  await page.reload();
  await expectStones(page, [better.slice(0, 2)], ["d1"]);
  await expect(page.getByRole("group", { name: "best moves" })).toContainText("100%");
  await button(page, "Back to the game").click();
  const graph = page.getByRole("slider", { name: "Winning chances" });
  await expect(graph).toHaveAttribute("aria-valuetext", "The start. Blue 100%");
  await graph.press("ArrowRight");
  await expect(graph).toHaveAttribute("aria-valuetext", "Move 1: Blue, a4. Blue 0%");

  await link(page, "Close the review").click();
  await link(page, "Watch the replay").click();
  await button(page, "To the end").click();
  await link(page, "Review").click();
  await expect(page).toHaveURL(/review\/y\?match=[^&]+$/);
  await expect(page.getByText(/^You lost it at move 1/)).toBeVisible();
});

test("the analysis board explains bad text, takes a variant's position, and keeps it in its address", async ({
  page,
}) => {
  await open(page, `/analysis/y?game=${encodeURIComponent('[Size "4"] a1 a1')}`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/couldn’t be read.*a1/);
  await importText(page, '[Size "3"] [Variant "dice"] (1) a1');
  await button(page, "3").click();
  await expect(page.getByText("Red to play 3 stones")).toBeVisible();
  await place(page, "a2", "b2");
  await expect(button(page, /^[bc]1, free, engine’s choice 1, 100%/)).toBeVisible();
  await expect(page).toHaveURL(/line=3-a2-b2/);
  await page.reload();
  await button(page, "Export").click();
  await expect(page.getByRole("textbox")).toHaveValue(/1\. \(1\) a1 2\. \(3\) a2 b2 \*/);
  await button(page, "Close").click();

  await importText(page, '{"size":2,"turn":1,"players":["B","R"],"layout":"B/BR"}');
  await expect(page.getByText("Blue has won")).toBeVisible();
  await page.goBack();
  await expectStones(page, ["a1"], ["a2", "b2"]);

  await page.setViewportSize({ width: 360, height: 560 });
  await button(page, "New board").click();
  await expect(button(page, "Set it up")).toBeInViewport({ ratio: 1 });
});

test("an analysis whose worker has failed claims no work, and can be tried again", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(window.mended ? url : "/missing.js", options);
      }
    };
  });
  await open(page, `/analysis/y?game=${encodeURIComponent('[Size "3"] a1')}`);
  await expect(page.getByText("The analysis stopped before its end.")).toBeVisible();
  await expect(page.getByText(/^(Thinking…|Reviewing)$/)).toHaveCount(0);
  await page.evaluate(() => (window.mended = true));
  await button(page, "Try again").click();
  await ready(page);
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow" });

  test("an imported game is reviewed, and opens on the analysis board", async ({
    page,
    context,
  }) => {
    await open(page, "/pass/y");
    await importText(page, '[Size "4"] [Swap "off"] [Blue "Ana"] a4 b2 0-1');
    await keptOffline(page);
    await context.setOffline(true);
    await link(page, "Review").click();
    await expect(page.getByText(/^.Ana. lost it at move 1/)).toBeVisible();
    await expect(page.getByRole("group", { name: "Blue’s mistakes" })).toContainText("Ana");
    await link(page, "Analysis board").click();
    await expect(button(page, "New board")).toBeVisible();
    await ready(page);
    await expectStones(page, ["a4"], ["b2"]);
  });
});
