import { alterViews, button, heading, open, post } from "./support/app";
import { laneTab, listen, radio, result, UNHURRIED } from "./support/arena";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { expectToFit, items, options, PHONE, viewOf } from "./support/versus";

test.use({ viewport: PHONE.viewport });

const NAMES = ["Ana", "Bruno", "Carla", "Dani", "Elena", "Fer"];
const DUCKIES = ["sparky", "ember", "patch", "bastion", "ember", "patch"];
const LANES = ["TOP", "MID", "BOTTOM"];
const SEATS = [0, 1, 2, 3, 4, 5];

/** The window has seat 0. The other five are people too, who do only what the test has them do. */
async function table(page, playwright, duckies = DUCKIES) {
  const rules = { ...UNHURRIED, topics: ["sql", "javascript", "general"] };
  const { code } = await post(page, "room/create", { game: "arena", name: NAMES[0], rules });
  const people = [page];
  for (const name of NAMES.slice(1)) {
    people.push({ request: await playwright.request.newContext() });
    await post(people.at(-1), "room/join", { code, name });
  }
  const act = (seat, action) => post(people[seat], "room/act", { code, action });
  return {
    code,
    act,
    leave: (seat) => post(people[seat], "room/leave", { code }),
    duel: async (lane) => (await viewOf(page, code)).state.lanes[lane].duel,
    async pick(type, seats) {
      for (const seat of seats)
        await act(seat, { type, duckie: duckies[seat], lane: LANES[seat % 3] });
    },
  };
}

const card = (page) => page.getByRole("region", { name: "Question" });
const boxes = (page) =>
  Promise.all([card(page), options(page).last()].map((each) => each.boundingBox()));

test("a match is played by keyboard, and followed to its end after resigning a lane", async ({
  page,
  playwright,
}) => {
  const { code, act, pick, duel, leave } = await table(page, playwright);
  await pick("duckie", SEATS.slice(1));
  await open(page, `/r/${code}`);
  await expect(button(page, "A teammate has it")).toBeDisabled();
  await page.keyboard.press("3");
  await expect(page.getByText("Removes two wrong options")).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  await expect(heading(page, "Choose your lane")).toBeVisible();
  await pick("lane", SEATS.slice(1));
  await expect(radio(page, /Carla/)).toBeDisabled();
  await page.keyboard.press("1");
  await expectToFit(page);
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  await expect(options(page)).toHaveCount(4);
  const before = await boxes(page);
  await page.keyboard.press("a");
  await expect(options(page).filter({ hasText: "Removed by Debugger" })).toHaveCount(2);
  await expectAccessible(page);
  const { removed } = (await viewOf(page, code)).state;
  const asked = (await duel(0)).question.options;
  const kept = asked.findIndex(({ id }) => !removed.includes(id));
  await page.keyboard.press(`${asked.findIndex(({ id }) => removed.includes(id)) + 1}`);
  await page.keyboard.press(`${kept + 1}`);
  await expect(page.getByRole("img", { name: "Has answered" })).toBeVisible();
  await expect(options(page).nth(kept)).toHaveAttribute("aria-pressed", "true");
  await act(3, { type: "answer", optionId: removed[0] });
  await expect(button(page, /^Debugger Back in \d/)).toBeDisabled();
  expect(await boxes(page)).toEqual(before);
  const { duellists, reveals } = await duel(0);
  await expect(page.getByRole("meter", { name: "Health: Dani" })).toHaveAttribute(
    "aria-valuenow",
    `${duellists[1].health}`,
  );

  await expect(laneTab(page, "Mid")).toBeDisabled();
  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toContainText("You give up your lane and watch");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(button(page, "Resign")).toBeDisabled();
  await laneTab(page, "Bottom").click();
  await expect(card(page)).toHaveText((await duel(2)).question.text);
  await expect(options(page).first()).toBeDisabled();
  await laneTab(page, "Top").click();
  const right = asked.findIndex(({ id }) => id === reveals[0].correctOptionId);
  await expect(options(page).nth(right)).toContainText("The right answer");
  await expect(options(page).nth(kept)).toContainText("Chosen by: You");
  await expectAccessible(page);

  await leave(1);
  await expect(page.getByRole("meter", { name: "Health: Bruno" })).toBeVisible();
  await expect(result(page)).toHaveText("Your team lost");
  await expect(items(page, "Lanes")).toHaveText([/Red wins.*resignation/, /Red wins/, /Cancelled/]);
  await expect(items(page, "Your questions")).toHaveText([
    /You: .*Debugger.*Dani: .*Wrong/s,
    /stopped before/,
  ]);
  await expectAccessible(page);
  await button(page, "Fill the gaps with computers").click();
  await expect(heading(page, "Choose your Duckie")).toBeVisible();
});

test("an armed ability travels with the answer, and a round's effects play once", async ({
  page,
  playwright,
}) => {
  const { code, act, pick, duel } = await table(page, playwright, DUCKIES.with(0, "bastion"));
  await pick("duckie", SEATS);
  await pick("lane", SEATS);
  const voices = await listen(page);
  await open(page, `/r/${code}`);
  await button(page, "Firewall Ready").tap();
  await expect(button(page, "Firewall Armed")).toHaveAttribute("aria-pressed", "true");
  await options(page).first().tap();
  await expect(page.getByRole("img", { name: "Has answered" })).toBeVisible();
  expect(await voices()).toBe(0);

  await act(3, { type: "answer", optionId: (await duel(0)).question.options[1].id });
  await expect(page.locator("[aria-live]").getByText(/You: .*Firewall/)).toBeAttached();
  await expect(page.locator("[data-live]")).toHaveCount(1);
  await expect.poll(voices).toBeGreaterThan(0);

  await page.reload();
  await expect(button(page, /^Firewall Back in \d/)).toBeVisible();
  await expect(page.locator("[data-live]")).toHaveCount(0);
  expect(await voices()).toBe(0);
});

test("the three duels, and the largest question there can be, fit a small phone", async ({
  page,
  playwright,
}) => {
  const { code, pick } = await table(page, playwright);
  await pick("duckie", SEATS);
  await pick("lane", SEATS);
  await alterViews(page, () => ({ phase: "reveal" }));
  await open(page, `/r/${code}`);
  await expect(items(page, "The duels")).toHaveText([/You.*Dani/, /Bruno.*Elena/, /Carla.*Fer/]);
  await expectToFit(page);
  await expectAccessible(page);

  const text = "Which of these does the query give, where some of the ducks have no known age?";
  const snippet = {
    language: "sql",
    text: Array(6).fill("WHERE name <> '<b>Pia</b>' AND 100").join("\n"),
  };
  const rows = [1, 2, 3, 4, 5].map((id) => [id, "Lola", null]);
  const tables = ["ducks", "ponds"].map((name) => ({ name, columns: ["id", "name", "age"], rows }));
  for (const [topic, exhibits] of Object.entries({ sql: { snippet, tables }, web: { snippet } })) {
    await alterViews(page, ({ state }) => {
      state.lanes[0].topic = topic;
      Object.assign(state.lanes[0].duel.question, { text, tables: undefined, ...exhibits });
      return { state };
    });
    await page.reload();
    await expect(card(page).locator("pre")).toHaveText(snippet.text);
    await expectToFit(page);
    expect(await card(page).evaluate((each) => each.scrollHeight - each.clientHeight), topic).toBe(
      0,
    );
    await expect(options(page).last()).toBeInViewport({ ratio: 1 });
  }
});
