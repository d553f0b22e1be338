import { button, heading, open, resign } from "./support/app";
import { listen } from "./support/arena";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { place } from "./support/y";

// Each test seeks a game of its own, or they would be paired with each other.
test.use({ reducedMotion: "reduce" });

const seated = (page) => page.waitForResponse("**/api/room/quick");
const roomsOf = async (page) => (await (await page.request.get("/api/me/rooms")).json()).rooms;
const bubble = (page, text) => page.locator("[aria-live=polite] > p").filter({ hasText: text });

async function say(page, text) {
  await button(page, "Say something").tap();
  await button(page, text).tap();
}

test("two seekers are paired, are told whose turn it is, and react", async ({
  page: ana,
  newPhone,
}) => {
  const bruno = await newPhone();
  const voices = await listen(ana);
  await open(ana, "/");
  const card = ana.getByRole("region", { name: "The Game of Y" });
  await Promise.all([seated(ana), card.getByRole("link", { name: "Quick match" }).tap()]);
  await expect(heading(ana, "Looking for a rival…")).toBeVisible();
  await open(bruno, "/quick/y");
  await expect(ana).toHaveTitle(/^Your turn/);
  await expect(bruno).toHaveURL(ana.url());
  await expect(bruno).toHaveTitle(/^The Game of Y/);
  await expect(ana.getByRole("timer")).toHaveCount(2);

  // A reaction that has yet to be answered does not hold up a move.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await ana.route("**/api/room/react?*", (route) => held.then(() => route.continue()), {
    times: 1,
  });
  await say(ana, "Good luck!");
  await place(ana, "c3");
  await expect(bruno).toHaveTitle(/^Your turn/);
  await expect(ana).toHaveTitle(/^The Game of Y/);
  release();
  await expect(bubble(bruno, "Good luck!")).toBeVisible();
  await bruno.reload();
  await expect(button(bruno, "Say something")).toBeVisible();
  expect(await bubble(bruno, "Good luck!").count()).toBe(0);

  await button(ana, "Say something").tap();
  await ana.getByRole("switch", { name: "Show others’ reactions" }).tap();
  await expectAccessible(ana);
  await ana.keyboard.press("Escape");
  const before = await voices();
  await say(bruno, "Thanks!");
  await expect(bubble(bruno, "Thanks!")).toBeVisible();
  await place(bruno, "d4");
  await expect(ana).toHaveTitle(/^Your turn/);
  expect(await bubble(ana, "Thanks!").count()).toBe(0);
  // One voice for the stone, and two for the chime.
  await expect.poll(voices).toBe(before + 3);

  await resign(ana);
  await bruno.getByRole("link", { name: "Watch the replay" }).tap();
  await expect(bruno.getByRole("slider")).toHaveAttribute("aria-valuetext", "Step 0 of 3");
});

test("after 15 s a computer is offered, and takes the seat", async ({ page }) => {
  await page.clock.install();
  await Promise.all([seated(page), open(page, "/quick/fleet")]);
  await page.clock.fastForward(15_000);
  await expect(heading(page, "Nobody yet. Play the computer?")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Hard").tap();
  await expect(button(page, "Ready")).toBeVisible();
  await expect(button(page, "Say something")).toHaveCount(0);
  expect((await roomsOf(page))[0].players[1]).toMatchObject({ kind: "computer", level: "hard" });
});

test("a search ends with its button, or with its page", async ({ page }) => {
  await Promise.all([seated(page), open(page, "/quick/sabotage")]);
  expect(await roomsOf(page)).toHaveLength(1);
  await button(page, "Cancel").tap();
  await expect(heading(page, "Versus")).toBeVisible();
  expect(await roomsOf(page)).toEqual([]);

  const card = page.getByRole("region", { name: "Sabotage" });
  await Promise.all([seated(page), card.getByRole("link", { name: "Quick match" }).tap()]);
  await page.goBack();
  await expect.poll(() => roomsOf(page)).toEqual([]);
});
