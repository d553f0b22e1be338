import { button, heading, keptOffline, open } from "./support/app";
import { expectAccessible } from "./support/axe";
import { startHost } from "./support/host";
import { expect, test } from "./support/test";
import {
  cell,
  dispatch,
  expectStones,
  importText,
  place,
  playOut,
  preset,
  stonesOf,
} from "./support/y";

test.use({ reducedMotion: "reduce" });

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a whole game against the computer is played with no server, and resumes after a reload", async ({
    page,
  }) => {
    const host = await startHost(process.env.E2E_URL);
    try {
      await preset(page, { size: 5, swap: false });
      await open(page, `${host.url}/`);
      await keptOffline(page);
    } finally {
      host.stop();
    }
    await open(page, `${host.url}/solo/y`);
    await place(page, "b3");
    await expect(dispatch(page)).toContainText("The computer played");
    const red = await stonesOf(page, "Red");
    await page.reload();
    await expectStones(page, ["b3"], red);

    await playOut(page);
    await expect(heading(page, /^(You won!|You lost)$/)).toBeVisible();
    await expect(page.getByRole("button", { name: /last move, winning group/ })).toHaveCount(1);
    await button(page, "Play again").tap();
    await expect(dispatch(page)).toContainText("Your turn");
    await expectStones(page, [], []);

    for (const path of ["/pass/y", "/learn/y"]) {
      await open(page, host.url + path);
      await expect(page.getByRole("grid")).toBeVisible();
    }
  });
});

test("a new visitor has a stone down in two taps, and changes the game from its table", async ({
  page,
}) => {
  await open(page, "/");
  await page
    .getByRole("region", { name: "The Game of Y" })
    .getByRole("link", { name: "Play the computer" })
    .tap();
  await place(page, "a1");
  await expect(dispatch(page)).toContainText("The computer played");
  await expectAccessible(page);

  await button(page, "New game").tap();
  await page.getByRole("slider", { name: "Board size" }).fill("3");
  await button(page, "Close").tap();
  await expect(cell(page, "a1")).toHaveAccessibleName(/Blue/);

  await button(page, "New game").tap();
  await expect(page.getByText("This ends the game in progress.")).toBeVisible();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Smaller board").tap();
  await page.getByRole("radio", { name: "My rival" }).check();
  await expectAccessible(page);
  await button(page, "Start").tap();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Board of size 8");
  await expect(button(page, "Swap")).toBeVisible();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Hard");
  expect(await stonesOf(page, "Red")).toHaveLength(1);
});

test("a hint shows the winning cell, and undo takes back a move with its answer", async ({
  page,
}) => {
  await preset(page, {}, "max");
  await open(page, "/solo/y");
  await importText(page, '{"size":5,"turn":0,"layout":"./BB/RBR/.RB./..R.."}');
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Hint").tap();
  await expect(dispatch(page)).toContainText("Hint: try d1.");
  await expect(cell(page, "d1")).toHaveAccessibleName(/marked/);

  await place(page, "a5");
  await expect(cell(page, "d1")).toHaveAccessibleName(/Red, last move/);
  await button(page, "Undo").tap();
  await expectStones(page, ["a4", "b4", "b3", "c2"], ["a3", "c3", "b2", "c1"]);
  await expect(page.getByRole("button", { name: "marked" })).toHaveCount(0);
  await place(page, "d1");
  await expect(heading(page, "You won!")).toBeVisible();
  await expect(button(page, "Hint")).toBeDisabled();
});

test("undo ends a search, whose move never lands", async ({ page }) => {
  await preset(page, { swap: false }, "max");
  // The first worker is never told its task, so it is still thinking however slow the test is.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage);
  });
  const started = page.waitForEvent("worker");
  await open(page, "/solo/y");
  const ended = (await started).waitForEvent("close");
  await place(page, "c4");
  await expect(dispatch(page)).toContainText("The computer is thinking");
  await button(page, "Undo").tap();
  await ended;
  await expectStones(page, [], []);
  await place(page, "d4");
  await expect(dispatch(page)).toContainText("The computer played");
  expect([await stonesOf(page, "Blue"), (await stonesOf(page, "Red")).length]).toEqual([["d4"], 1]);
});

test("over plain HTTP, a computer that cannot load says so, and plays once it can", async ({
  page,
  context,
}) => {
  await preset(page, { swap: false });
  await context.route(/turbopack-worker/, (route) => route.abort());
  await open(page, `${process.env.E2E_URL.replace("127.0.0.1", "lan.test")}/solo/y`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await place(page, "c4");
  await expect(dispatch(page)).toContainText("The computer didn’t load");
  await context.unrouteAll();
  await button(page, "Try again").tap();
  await expect(dispatch(page)).toContainText("The computer played");
  expect(await stonesOf(page, "Blue")).toEqual(["c4"]);
});

test("pass-and-play is a saved game of its own, with a swap and a winner", async ({ page }) => {
  await preset(page, { size: 3 });
  await open(page, "/");
  await page.getByRole("link", { name: "Pass and play" }).tap();
  await place(page, "a2");
  await expect(dispatch(page)).toContainText(/Red.* to play.*swap to make a2 yours/);
  await expect(button(page, "Hint")).toHaveCount(0);
  await button(page, "Swap").tap();
  await expectStones(page, [], ["a2"]);
  await place(page, "a3");

  await open(page, "/solo/y");
  await expect(cell(page, "a2")).toHaveAccessibleName(/free/);
  await open(page, "/");
  await page.getByRole("link", { name: /Pass and play.*On this device/ }).tap();
  await place(page, "b2", "a1");
  await button(page, "Undo").tap();
  await expectStones(page, ["a3"], ["a2", "b2"]);
  await place(page, "c1", "b1");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText(
    /Red wins.*Red joined all three sides/,
  );
  await expectAccessible(page);
  await button(page, "Play again").tap();
  await expect(dispatch(page)).toContainText(/Blue.* to play/);
  await expectStones(page, [], []);
});

test("a game has no page for a way to play that it does not offer", async ({ request }) => {
  for (const path of ["/pass/fleet", "/learn/fleet"]) {
    expect((await request.get(path)).status()).toBe(404);
  }
});
