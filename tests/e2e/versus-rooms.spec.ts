import { button, heading, open, post, resign } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import {
  expectToFit,
  field,
  gather,
  guess,
  items,
  options,
  PHONE,
  question,
  revealed,
  SPANISH,
  viewOf,
} from "./support/versus";

test.use({ viewport: PHONE.viewport });

const round = (page, number) => page.getByText(new RegExp(`^(Round|Ronda) ${number} (of|de) `));

test("a Binary Duel is played in two languages, through a reload, to a knockout", async ({
  page,
  newPhone,
}) => {
  const rival = await newPhone(SPANISH);
  const code = await gather("binary-duel", { lives: 1 }, { Ana: page, Bruno: rival });
  await button(page, "Start the game").click();
  await expect(options(rival)).toHaveCount(2);
  await expect(question(rival)).toContainText("¿");
  await expect(question(page)).toHaveText((await viewOf(page, code)).state.question.text);

  await options(page).first().tap();
  await expect(
    items(rival, "Jugadores").last().getByRole("img", { name: "Ha respondido", exact: true }),
  ).toBeVisible();
  await expect(rival.getByRole("button", { pressed: true })).toHaveCount(0);
  await page.reload();
  await expect(options(page).first()).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("Waiting for Bruno")).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);

  await rival.keyboard.press("2");
  await Promise.all(
    [page, rival].map((each) => expect(revealed(each)).toContainText(/Source|Fuente/)),
  );
  const won = (await viewOf(page, code)).outcome.winners[0] === 0;
  await expect(heading(page, won ? "You won!" : "You lost")).toBeVisible();
  await expect(heading(rival, won ? "Has perdido" : "¡Has ganado!")).toBeVisible();
  await expect(page.getByText("By knockout.")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Rematch").click();
  await button(rival, "Aceptar revancha").click();
  await expect(options(page).first()).toHaveAttribute("aria-pressed", "false");
});

test("in a Precision Duel, time runs out by the server's clock, whatever the phone's says", async ({
  page,
  newPhone,
}) => {
  const rival = await newPhone(SPANISH);
  await rival.clock.setSystemTime(Date.now() + 3_600_000);
  const code = await gather(
    "precision-duel",
    { lives: 1, secondsPerQuestion: 5 },
    { Ana: page, Bruno: rival },
  );
  await post(page, "room/start", { code });
  await post(page, "room/act", { code, action: { type: "answer", value: 1234 } });
  await Promise.all([
    expect(rival.getByRole("timer")).toHaveText(/^[1-5]$/),
    expect(rival.getByText("Sin tiempo")).toBeVisible(),
    expect(revealed(page).getByRole("listitem")).toHaveText([/You.*1,234/, /Bruno.*No answer/]),
  ]);
  await rival.reload();
  await expect(heading(rival, "Has perdido")).toBeVisible();
  await expect(heading(page, "You won!")).toBeVisible();
});

test("in Sabotage, a streak buys a Fog that scrambles only the rival's options", async ({
  page,
  newPhone,
}) => {
  const phones = [page, await newPhone(PHONE)];
  const code = await gather(
    "sabotage",
    { lives: 10, rounds: 30, revealSeconds: 0 },
    { "Ana María Wojciechow": phones[0], "Bruno Wojciechowski": phones[1] },
  );
  await post(page, "room/start", { code });
  await expect(button(page, "Fog")).toBeDisabled();
  const lives = page.getByRole("img", { name: "10 of 10 lives" }).first();
  await expect(lives.getByText("10"), "too many for hearts").toBeVisible();
  // They always disagree, so one of them is right in every round.
  async function playRound() {
    const { state } = await viewOf(page, code);
    for (const [seat, phone] of phones.entries()) {
      await expect(round(phone, state.round)).toBeVisible();
      await options(phone).nth(seat).click();
    }
    await expect(round(page, state.round)).toBeHidden();
    return viewOf(page, code);
  }

  let holder = -1;
  while (holder < 0)
    holder = (await playRound()).state.sabotage.findIndex(({ tokens }) => tokens > 0);
  const [saboteur, victim] = [phones[holder], phones[1 - holder]];
  await expectAccessible(saboteur);
  await button(saboteur, "Fog").click();
  await expect(victim.getByText("Fog next round")).toBeVisible();
  await expect(victim.getByText("Fog next round").locator("bdi")).toBeInViewport({ ratio: 1 });
  await expect(button(saboteur, "Time Bomb")).toBeDisabled();

  let view = await playRound();
  await expect(victim.getByText("Fog! It lifts")).toBeVisible();
  const [plain] = (await viewOf(saboteur, code)).state.question.options;
  await expect(options(saboteur).first()).toContainText(plain.text);
  await expect(options(victim).first()).not.toContainText(plain.text);
  await expectToFit(victim);

  while (!view.outcome) {
    for (const [seat, phone] of phones.entries()) {
      const action = { type: "answer", optionId: view.state.question.options[seat].id };
      ({ view } = await post(phone, "room/act", { code, action }));
    }
  }
  await expect(heading(phones[view.outcome.winners[0]], "You won!")).toBeVisible();
  await expect(items(page, "Round by round")).toHaveCount(view.state.round);
});

test("the computer is one tap from the modes, and is said to be simulated", async ({ page }) => {
  await open(page, "/versus");
  await page.getByRole("region", { name: "Precision Duel" }).getByRole("button").tap();
  await expect(field(page)).toBeFocused();
  await expect(page.getByText("The computer is simulated")).toBeVisible();
  await expect(items(page, "Players").first(), "no guest's number").toHaveText(/^You/);
  await expectToFit(page);
  await resign(page);
  expect((await page.goto("/solo/sabotage")).status()).toBe(404);
});

test("a Party is played on four phones and a TV, to its podium", async ({ page, newPhone }) => {
  const phones = [page, await newPhone(SPANISH), await newPhone(PHONE), await newPhone(PHONE)];
  const [Ana, Bruno, Carla, Dani] = phones;
  const tv = await newPhone({ viewport: { width: 1280, height: 720 } });
  const code = await gather("party", { rounds: 2, revealSeconds: 4 }, { Ana, Bruno, Carla, Dani });
  await open(tv, `/r/${code}?watch`);
  await expect(tv.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expect(button(Ana, "Start the game 4 at the table")).toBeInViewport({ ratio: 1 });
  await button(Ana, "Start the game 4 at the table").click();

  for (const phone of [Ana, Bruno, Carla]) await options(phone).first().tap();
  await expect(tv.getByRole("img", { name: "Has answered" })).toHaveCount(3);
  await expect(tv.getByRole("button", { pressed: true })).toHaveCount(0);
  await expect(tv.getByText(code)).toBeInViewport({ ratio: 1 });
  await expect(Dani.getByText("3 of 4 answered")).toBeVisible();
  await expectToFit(tv);
  await expectAccessible(tv);
  await options(Dani).last().tap();
  // The standings are up for only a moment, so the page itself watches for them.
  await Promise.all([
    revealed(tv).getByRole("img", { name: "The right answer" }).waitFor(),
    Dani.waitForFunction(() =>
      [...document.querySelectorAll("ol[aria-label=Standings]")].some((list) =>
        list.checkVisibility(),
      ),
    ),
  ]);

  for (const [index, phone] of phones.entries()) await guess(phone, `${10 ** index}k`);
  await expect(items(tv, "Podium")).toHaveCount(3);
  const { state, players, outcome } = await viewOf(page, code);
  await expect(items(tv, "Podium").first()).toContainText(players[outcome.winners[0]].name);
  const scores = state.standings.map(({ score }) => score).sort((a, b) => b - a);
  await expect(items(Carla, "Standings")).toContainText(
    scores.map((score) => `${score.toLocaleString("en")} points`),
  );
  await expectAccessible(Carla);

  await post(Dani, "room/leave", { code });
  for (const phone of [Ana, Bruno]) await post(phone, "room/rematch", { code });
  await expect(Carla.getByText("2 of 3 ready")).toBeVisible();
  await button(Carla, "Accept rematch").click();
  await expect(Carla.getByText("0 of 3 answered")).toBeVisible();
});

test("a Party's form starts on the chosen categories, and has no room clock", async ({ page }) => {
  await open(page, "/versus");
  await page.getByText("Questions and difficulty").click();
  await page.getByRole("checkbox", { name: "Space" }).check();
  await page.getByRole("link", { name: "Host a party" }).click();
  await page.getByText("Rules", { exact: true }).click();
  await page.getByRole("group", { name: "Rounds" }).getByRole("radio", { name: "20" }).check();
  await expect(page.getByText("No clock")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Create the room").click();

  await button(page, "Seat a computer").click();
  await expect(page.getByRole("dialog")).toContainText("The computer is simulated");
  await button(page, "Max").click();
  await button(page, "Start the game 2 at the table").click();
  await expect(page.getByText("Round 1 of 20")).toBeVisible();
  await expect(page.getByText("Space", { exact: true })).toBeVisible();
});
