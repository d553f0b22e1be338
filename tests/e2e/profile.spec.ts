import { signUp, winRated } from "./support/account";
import { button, heading, open } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

test("rated games fill a history, a chart and a leaderboard", async ({ page, newPhone }) => {
  const rival = await newPhone();
  const flor = await signUp(page, "Flor");
  const { id } = await signUp(rival, "<b>Gael</b>");
  await winRated(rival, page);
  for (let wins = 0; wins < 10; wins++) await winRated(page, rival);
  const { ratings } = await (await page.request.get("/api/me/stats")).json();

  await open(page, "/me");
  const history = page.getByRole("list", { name: "History" }).getByRole("listitem");
  await expect(history).toHaveCount(10);
  await expect(page.getByText("Won 10 of 11")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Rating over/ })).toHaveAccessibleName(
    new RegExp(`last 11 rated matches: from \\d+ to ${ratings.y.value}\\.`),
  );
  await page.route("**/api/me/history?*after=*", (route) => route.abort(), { times: 1 });
  await button(page, "Show older").click();
  await button(page, "Try again").click();
  await expect(history).toHaveCount(11);
  await expect(button(page, "Show older")).toHaveCount(0);
  await page.getByLabel("Result").selectOption("Lost");
  await page.reload();
  await expect(history).toHaveText([/Against <b>Gael<\/b>.*Lost.*provisional.*−\d+/]);
  await expect(history.locator("time")).toHaveText(/^\d+ \w+, \d+:\d\d$/);
  await history.getByRole("link", { name: "<b>Gael</b>" }).click();
  await expect(page).toHaveURL(`/u/${id}`);
  await expect(heading(page, "<b>Gael</b>")).toBeVisible();
  await expect(page.getByText("Won 1 of 11")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Profile, leaderboards and bots").click();
  await page.getByRole("link", { name: "Leaderboards" }).click();
  const { boards } = await (await page.request.get("/api/leaderboards")).json();
  const games = page.getByRole("combobox", { name: "Game" });
  await expect(games.getByRole("option")).toHaveCount(boards.length);
  await games.selectOption("y");
  const own = page.getByRole("row", { name: /Flor You/ });
  await expect(own).toContainText(String(ratings.y.value));
  await expectAccessible(page);

  await page.route("**/api/leaderboards/y?period=weekly", async (route) => {
    const leaders = await (await route.fetch()).json();
    const top = [{ rank: 1, player: { id, name: "Gael" }, value: 2400 }];
    const mine = { rank: 73, player: flor, value: 1200 };
    await route.fulfill({ json: { ...leaders, top, mine } });
  });
  await page.getByRole("radio", { name: "This week" }).check();
  await expect(page).toHaveURL("/leaderboards?board=y&period=weekly");
  await page.reload();
  await expect(page.getByRole("row")).toHaveText([/Player/, /^1Gael2400$/, /^73FlorYou1200$/]);
});
