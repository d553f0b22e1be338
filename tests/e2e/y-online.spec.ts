import { button, heading, joinRoom, open, post, watchRoom } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { cell, dispatch, expectStones, place, playOut } from "./support/y";

test.use({ reducedMotion: "reduce" });

test("two people play to the end with a swap, and a spectator follows and exports it", async ({
  page: ana,
  newPhone,
}) => {
  const [bruno, watcher] = [await newPhone(), await newPhone()];
  await open(ana, "/new/y");
  await ana.getByLabel("Your name").fill("Ana");
  await ana.getByText("Rules and clock").click();
  await ana.getByRole("slider", { name: "Board size" }).fill("3");
  await ana.getByRole("radio", { name: "My rival" }).check();
  await button(ana, "Create the room").click();
  await expect(heading(ana, "Invite your friends")).toBeVisible();
  await expect(ana.getByText("Guest starts")).toBeVisible();
  const code = ana.url().slice(-5);
  await joinRoom(bruno, code, "Bruno");
  await watchRoom(watcher, code);

  await expect(cell(ana, "a2")).toBeDisabled();
  await place(bruno, "a2");
  await expect(dispatch(watcher)).toContainText(/Ana.* to play.*Bruno.* played a2/);
  await expect(button(ana, "Swap")).toBeVisible();
  for (const page of [bruno, watcher]) await expect(button(page, "Swap")).toHaveCount(0);
  await expect(button(ana, /^(Undo|Hint|Import)$/)).toHaveCount(0);
  await button(ana, "Swap").tap();
  await expect(dispatch(bruno)).toContainText(/Your turn, Red.*Ana.* swapped, and took over a2/);
  await expectAccessible(watcher);

  await place(bruno, "a3");
  await place(ana, "b2");
  await place(bruno, "c1");
  await place(ana, "b1");
  await expect(heading(ana, "You won!")).toBeVisible();
  await expect(heading(bruno, "You lost")).toBeVisible();
  await expect(bruno.getByRole("button", { name: "Export" })).toBeInViewport({ ratio: 1 });
  await expect(heading(watcher, "Ana wins")).toBeVisible();
  await expectStones(watcher, ["a2", "b2", "b1"], ["a3", "c1"]);
  await button(watcher, "Export").click();
  await expect(watcher.getByRole("textbox")).toHaveValue(
    /\[Blue "Ana"]\n\[Red "Bruno"]\n\[First "Red"][^]*1\. a2 swap 2\. a3 b2 3\. c1 b1 1-0/,
  );

  await button(ana, "Rematch").tap();
  await button(bruno, "Accept rematch").tap();
  await expect(dispatch(bruno)).toContainText("Your turn");
  await expectStones(bruno, [], []);
});

test("online against a computer, a stone shows before the server answers, and the game ends", async ({
  page,
}) => {
  const rules = { size: 4, swap: false };
  const { code } = await post(page, "room/create", { game: "y", computers: ["hard"], rules });
  await open(page, `/r/${code}`);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/room/act?*", (route) => held.then(() => route.continue()));
  await cell(page, "a4").tap();
  await expect(page.locator("[aria-busy=true]")).toBeVisible();
  await expect(cell(page, "a1")).toBeDisabled();
  release();

  await expect(dispatch(page)).toContainText("The computer played");
  await expect(button(page, /^(Undo|Hint)$/)).toHaveCount(0);
  await playOut(page);
  await expect(heading(page, /^(You won!|You lost)$/)).toBeVisible();
  await expectAccessible(page);
});
