import { button, heading, open, post } from "./support/app";
import {
  BRIEF,
  fightToTheEnd,
  lockLane,
  pickDuckie,
  radio,
  result,
  UNHURRIED,
} from "./support/arena";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { gather, items, PHONE, viewOf } from "./support/versus";

test.use({ viewport: PHONE.viewport });

test("six windows play a whole match, and a rematch begins", async ({ page, newPhone }) => {
  const guests = await Promise.all([1, 2, 3, 4, 5].map(() => newPhone(PHONE)));
  const [Bruno, Carla, Dani, Elena, Fer] = guests;
  const all = [page, ...guests];
  const each = (step) => Promise.all(all.map(step));
  const code = await gather(
    "arena",
    { ...UNHURRIED, ...BRIEF },
    { Ana: page, Bruno, Carla, Dani, Elena, Fer },
  );
  await button(page, /^Start the game/).click();

  await pickDuckie(page, "Patch");
  await expect(radio(Bruno, "Patch")).toBeDisabled();
  await expect(items(Dani, "Blue team").first()).toHaveText("AnaPatch · Locked in");
  const duckies = ["Ember", "Sparky", "Patch", "Bastion", "Ember"];
  await Promise.all(guests.map((guest, index) => pickDuckie(guest, duckies[index])));

  await lockLane(page, "Mid");
  await expect(radio(Bruno, /^Mid.*Ana/i)).toBeDisabled();
  await expect(items(Dani, "Blue team")).toHaveText([/Locked in/, /Choosing/, /Choosing/]);
  await expect(Dani.getByRole("radiogroup")).not.toContainText("Ana");
  const lanes = ["Top", "Bottom", "Bottom", "Mid", "Top"];
  await Promise.all(guests.map((guest, index) => lockLane(guest, lanes[index])));

  await expect(page.getByRole("meter", { name: "Health: Elena" })).toBeVisible();
  await each((player, seat) => fightToTheEnd(player, seat < 3 ? "a" : "b"));
  const { winners } = (await viewOf(page, code)).outcome;
  expect(winners).toHaveLength(3);
  await each((player, seat) =>
    expect(result(player)).toHaveText(
      winners.includes(seat) ? "Your team wins!" : "Your team lost",
    ),
  );
  await expect(items(page, "Lanes")).toHaveText([
    /Top.*Bruno.*Fer/,
    /Mid.*You.*Elena/,
    /Bottom.*Carla.*Dani/,
  ]);

  await each((player) => button(player, /^(Rematch|Accept rematch)$/).click());
  await each((player) => expect(heading(player, "Choose your Duckie")).toBeVisible());
});

test("one person plays with five computers, by their own set-up, and it is on their record", async ({
  page,
}) => {
  await open(page, "/arena");
  await expect(page.getByText("Nothing yet.")).toBeVisible();
  await page.getByText("Set-up", { exact: true }).click();
  await page.getByRole("combobox", { name: "Top" }).selectOption("General knowledge");
  await page.getByRole("group", { name: "Time to see the answer" }).getByLabel("3 s").check();
  await radio(page, "Max").check();

  await page.route("**/api/room/create", (route) => {
    const plan = route.request().postDataJSON();
    return route.continue({ postData: { ...plan, rules: { ...plan.rules, ...BRIEF } } });
  });
  await open(page, "/");
  await button(page, "Play now").tap();
  await pickDuckie(page, "Ember");
  // Watched from inside the page, since it is on the screen for only three seconds.
  const showdown = page.waitForFunction(
    () => document.querySelector("[data-live][role=list]")?.textContent,
  );
  await lockLane(page, "Top");
  expect(await (await showdown).jsonValue()).toMatch(
    /^Top General knowledge.*Your duel You \(Ember\) against CPU [4-6].*Mid.*Bottom/,
  );
  await fightToTheEnd(page, "a");

  const view = await viewOf(page, page.url().slice(-5));
  expect(view.players.map(({ level }) => level)).toEqual([undefined, ...Array(5).fill("max")]);
  await expect(items(page, "Your questions").first()).toContainText("Source:");

  // A match is recorded after its last answer has been acknowledged.
  const stats = async () => (await (await page.request.get("/api/me/stats")).json()).games.arena;
  await expect.poll(stats).toMatchObject({ played: 1 });
  const { emberWon = 0, topWon = 0 } = await stats();
  await open(page, "/arena");
  await expect(items(page, "Matches won as a team, by Duckie")).toHaveText([
    `Ember${emberWon} of 1`,
    /—/,
    /—/,
    /—/,
  ]);
  await expect(items(page, "Matches won as a team, by lane")).toHaveText([
    `Top${topWon} of 1`,
    /—/,
    /—/,
  ]);
  await expect(page.getByText("A match from a pack")).toHaveCount(0);
  await page.getByText("Set-up", { exact: true }).click();
  await expectAccessible(page);

  const games = { arena: { ...(await stats()), played: 2 } };
  await page.route("**/api/me/stats", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), games } }),
  );
  await page.reload();
  await expect(page.getByText("A match from a pack")).toBeVisible();
});

test("players choose their teams, and whoever resigns before the duels becomes a spectator", async ({
  page,
  newPhone,
}) => {
  await open(page, "/");
  await page.getByRole("link", { name: "With friends" }).click();
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Create the room").click();
  await expect(heading(page, "Invite your friends")).toBeVisible();
  const code = page.url().slice(-5);
  const guest = await newPhone(PHONE);
  await post(guest, "room/join", { code, name: "Bruno" });
  await open(guest, `/r/${code}`);

  await items(guest, "Red team").last().getByRole("button").click();
  await expect(items(page, "Red team")).toHaveText(["Move here", "Move here", /Bruno/]);
  await expect(items(page, "Red team").last()).toBeInViewport({ ratio: 1 });
  await button(page, "Swap with Bruno").click();
  await expect(items(guest, "Blue team").first()).toHaveText("BrunoYou");
  await expect(items(page, "Red team").last()).toContainText("Ana");
  await radio(page, "Hard").check();
  await button(page, "Seat a computer: Blue team").first().click();
  await expect(items(guest, "Blue team").nth(1)).toContainText("CPU 2Hard");
  await expect(button(page, "Start with 3 computers")).toBeEnabled();
  await expectAccessible(page);
  await button(page, "Free CPU 2’s seat").click();
  await expect(button(page, "Start with 4 computers")).toBeEnabled();
  await expect(button(guest, "Shuffle the teams")).toHaveCount(0);
  const shuffled = page.waitForResponse("**/api/room/shuffle?*");
  await button(page, "Shuffle the teams").click();
  const { seat } = (await (await shuffled).json()).view;
  await expect(items(guest, seat < 3 ? "Blue team" : "Red team").nth(seat % 3)).toContainText(
    "Ana",
  );

  await button(page, "Start with 4 computers").click();
  await button(guest, "Resign").click();
  await expect(guest.getByRole("dialog")).toContainText("A computer takes your seat for good");
  await guest.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(heading(guest, "The teams choose their Duckies")).toBeVisible();
  await expect(guest).toHaveURL(/\?watch$/);
  await expect(page.getByRole("listitem").filter({ hasText: /CPU \d/ })).toHaveCount(5);

  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toContainText("Only computers would be left");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page).toHaveURL("/arena");
});
