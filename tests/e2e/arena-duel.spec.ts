import { alterViews, button, heading, open, post } from "./support/app";
import { laneTab, listen, radio, result, UNHURRIED } from "./support/arena";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { expectToFit, items, options, PHONE, viewOf } from "./support/versus";

test.use({ viewport: PHONE.viewport });

const NAMES = ["Ana", "Bruno", "Carla", "Dani", "Elena", "Fer"];
const DUCKIES = ["sparky", "ember", "patch", "bastion", "ember", "patch"];
const LANES = ["TOP", "MID", "BOTTOM"];
const KEYS = "abcd";
const SEATS = [0, 1, 2, 3, 4, 5];

/** The window has seat 0. The other five are people too, who do only what the test has them do. */
async function table(page, playwright, duckies = DUCKIES, changes = {}) {
  const rules = { ...UNHURRIED, topics: ["sql", "javascript", "general"], ...changes };
  const { code } = await post(page, "room/create", { game: "arena", name: NAMES[0], rules });
  const people = [page];
  for (const name of NAMES.slice(1)) {
    people.push({ request: await playwright.request.newContext() });
    await post(people.at(-1), "room/join", { code, name });
  }
  const act = (seat, action) => post(people[seat], "room/act", { code, action });
  return {
    code,
    people,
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
  await expect(page.locator("input:enabled:focus")).toHaveCount(1);
  await page.keyboard.press("3");
  await expect(page.getByText("Removes two wrong options")).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  await expect(heading(page, "Choose your lane")).toBeVisible();
  await pick("lane", SEATS.slice(1));
  await expect(radio(page, /Carla/)).toBeDisabled();
  await expect(radio(page, /^Top/i)).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "Lock in: Top")).toBeEnabled();
  await expectToFit(page);
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  await expect(options(page)).toHaveCount(4);
  const before = await boxes(page);
  await page.keyboard.press("r");
  await expect(options(page).filter({ hasText: "Removed by Debugger" })).toHaveCount(2);
  await expectAccessible(page);
  const { removed } = (await viewOf(page, code)).state;
  const asked = (await duel(0)).question.options;
  const kept = asked.findIndex(({ id }) => !removed.includes(id));
  await page.keyboard.press(KEYS[asked.findIndex(({ id }) => removed.includes(id))]);
  // A digit may be the text of an option, so it is the key of none.
  await page.keyboard.press(`${asked.findLastIndex(({ id }) => !removed.includes(id)) + 1}`);
  await page.keyboard.press(KEYS[kept]);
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
  await button(page, /^Rematch with (a computer|\d computers)$/).click();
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
  await expect(options(page).first().locator("kbd")).toBeHidden();
  let deliver;
  const held = new Promise((resolve) => (deliver = resolve));
  await page.route("**/api/room/act?*", (route) => held.then(() => route.continue()));
  await options(page).first().tap();
  await expect(page.getByText("Sending…")).toBeVisible();
  deliver();
  await expect(page.getByText("Locked in. Waiting for your rival…")).toBeVisible();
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

test("a sudden death shows its times on a phone, and a guest waits for the host's rematch", async ({
  page,
  playwright,
  newPhone,
}) => {
  const { code, people, act, pick, duel, leave } = await table(page, playwright, DUCKIES, {
    rounds: 1,
    suddenDeathRounds: 1,
    combat: { speedBonus: 0 },
    autoStart: false,
  });
  await post(page, "room/start", { code });
  await pick("duckie", SEATS);
  await pick("lane", SEATS);
  const guest = await newPhone({ ...PHONE, storageState: await people[3].request.storageState() });
  await Promise.all([page, guest].map((each) => open(each, `/r/${code}`)));
  // The same answer from both is a tie, whether or not it is right.
  async function bothAnswer() {
    const optionId = (await duel(0)).question.options[0].id;
    for (const seat of [0, 3]) await act(seat, { type: "answer", optionId });
  }
  await expect(options(guest)).toHaveCount(4);
  await bothAnswer();
  await expect(guest.getByText("No abilities. The only right answer wins")).toBeVisible();
  await bothAnswer();
  await laneTab(guest, "Top").click();
  await expect(guest.getByText(/^\d+\.\d\d s$/).filter({ visible: true })).toHaveCount(2);
  await expectToFit(guest);

  await leave(4);
  await leave(5);
  await expect(guest.getByText(/^Waiting for the host to replace \d players/)).toBeVisible();
  await expect(button(guest, "Rematch")).toBeDisabled();
  await button(page, /^Rematch with \d computers$/).click();
  await expect(heading(guest, "Choose your Duckie")).toBeVisible();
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
