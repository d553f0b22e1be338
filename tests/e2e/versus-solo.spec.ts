import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { button, heading, open } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import {
  expectToFit,
  field,
  guess,
  items,
  options,
  PHONE,
  question,
  revealed,
} from "./support/versus";

test.use({ viewport: PHONE.viewport });

const onward = (page) => button(page, /^(Next|Summary|Seguir|Resumen)$/);
const ACT = "**/api/game/*/act";
const nextView = async (page) => (await (await page.waitForResponse(ACT)).json()).view;

test("Survival is played from the home page to its summary, through a double tap and a reload", async ({
  page,
}) => {
  await open(page, "/");
  await page.getByRole("link", { name: "Ask me a question" }).tap();
  await expect(page.getByRole("img", { name: "3 of 3 lives" })).toBeVisible();
  await expectToFit(page);

  const sent = [];
  page.on("request", (request) => request.url().endsWith("/act") && sent.push(request));
  const replied = nextView(page);
  await options(page)
    .first()
    .evaluate((option) => [option.click(), option.click()]);
  const { reveals, standings, question: nextQuestion } = (await replied).state;
  const [reveal] = reveals;
  await expect(onward(page)).toBeFocused();
  for (const { text, source } of reveal.figures) {
    await expect(revealed(page)).toContainText(text);
    await expect(revealed(page)).toContainText(`${source.name}, ${source.year}`);
  }
  await expect(revealed(page)).toContainText(reveal.gap);
  await expectToFit(page);
  await expectAccessible(page);
  expect(sent).toHaveLength(1);

  await page.reload();
  await expect(question(page)).toHaveText(nextQuestion.text);
  await expect(page.getByRole("img", { name: `${standings[0].lives} of 3 lives` })).toBeVisible();
  await expectAccessible(page);

  let last;
  do {
    await expect(options(page)).toHaveCount(2);
    [last] = await Promise.all([nextView(page), page.keyboard.press("2")]);
    await expect(onward(page)).toBeFocused();
    await page.keyboard.press("Enter");
  } while (!last.outcome);
  const [{ score }] = last.state.standings;

  await expect(page.getByText(`points in ${sent.length} rounds`)).toBeVisible();
  await page.reload();
  await expect(items(page, "Round by round")).toHaveCount(sent.length);
  await expectAccessible(page);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.locator("a[href^='/replay/']").click();
  await expect(options(page)).toHaveCount(2);
  await page.keyboard.press("ArrowRight");
  await expect(revealed(page)).toContainText(reveal.gap);
  await page.keyboard.press("End");
  await expect(items(page, "Round by round")).toHaveCount(sent.length);
  await expectAccessible(page);
  await page.goBack();

  await page.getByRole("link", { name: "All modes" }).click();
  await expect(page.getByRole("region", { name: "Survival" })).toContainText(
    // One game in eight has no right answer, and so no best score.
    score > 0 ? `of 1 Best score ${score.toLocaleString("en")}` : "Won 0 of 1 Play",
  );
});

test.describe("in Spanish", () => {
  test.use({ locale: "es-ES" });

  test("Precision shows how it reads a number, loses nothing to a lost reply, and ends", async ({
    page,
  }) => {
    await open(page, "/versus");
    await page.getByText("Preguntas y dificultad").click();
    await page.getByRole("checkbox", { name: "Geografía" }).check();
    await expectAccessible(page);
    const starting = page.waitForRequest("**/precision/start");
    await page.getByRole("region", { name: "Precisión", exact: true }).getByRole("link").tap();
    expect((await starting).postDataJSON()).toMatchObject({
      damage: "ratio",
      categories: ["geography"],
    });

    await expect(page.getByText(/Margen sin daño: \d+ %/)).toBeVisible();
    await field(page).fill("muchos");
    await expect(page.getByText("no se entiende")).toBeVisible();
    await field(page).fill("16,000");
    await expect(button(page, "Enviar")).toBeDisabled();
    await button(page, /^16\smil$/).tap();
    await expect(button(page, "Enviar")).toBeEnabled();
    await field(page).fill("");
    for (const key of ["4", "7", "Coma decimal", "5", "millones"]) await button(page, key).tap();
    await expect(page.getByText("47.500.000 · 47,5 millones")).toBeVisible();
    await expectToFit(page);
    await expectAccessible(page);

    await page.route(ACT, (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await button(page, "Enviar").dblclick();
    await expect(revealed(page)).toContainText("47,5 millones");
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByText("Pregunta 2")).toBeVisible();

    const spanish = await question(page).textContent();
    await button(page, "Opciones").click();
    await page.getByRole("radio", { name: "English" }).check();
    await page.keyboard.press("Escape");
    await expect(question(page)).not.toHaveText(spanish);

    let rounds = 1;
    for (let over = false; !over; rounds += 1) {
      [{ outcome: over }] = await Promise.all([nextView(page), guess(page, "0")]);
      await onward(page).click();
    }
    await expect(items(page, "Round by round")).toHaveCount(rounds);
    await expect(page.getByRole("term")).toHaveText([
      "Best streak",
      "Average deviation",
      "Personal best",
    ]);
    await button(page, "Play again").click();
    await expect(page.getByRole("img", { name: "100 of 100 lives" })).toBeVisible();
  });
});

test("a wide screen lists every round so far, and catches up with another tab", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "/versus/survival");
  await options(page).first().click();
  await onward(page).click();
  const rounds = items(page, "Round by round");
  await expect(rounds).toHaveCount(1);

  const other = await page.context().newPage();
  await open(other, "/versus/survival");
  const [{ state }] = await Promise.all([nextView(other), options(other).first().click()]);
  await other.close();

  // This tab still shows the second question, so its answer comes too late and is dropped.
  await options(page).last().click();
  await expect(rounds).toHaveCount(2);
  await expect(page.getByRole("alert").filter({ hasText: /\S/ })).toHaveCount(0);
  await onward(page).click();
  await expect(question(page)).toHaveText(state.question.text);
  await options(page).first().click();
  await expect(rounds).toHaveCount(3);
});

test("a game that cannot be reached, was left, or is gone has a way forward", async ({ page }) => {
  await page.route("**/survival/start", (route) => route.abort(), { times: 4 });
  await open(page, "/versus/survival");
  await expect(heading(page, "No connection")).toBeVisible();
  // The fourth request is lost too, and the next try needs no tap.
  await button(page, "Try again").click();
  await expect(options(page)).toHaveCount(2);
  const asked = await options(page).allTextContents();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Survival" }).click();
  await expect(options(page)).toHaveText(asked);

  await page.context().clearCookies();
  await options(page).first().click();
  await expect(heading(page, "That game is gone")).toBeVisible();
  await button(page, "New game").click();
  await button(page, "End the game").click();
  await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  await expect(page.getByText("points in 0 rounds")).toBeVisible();
});

test("no script that a browser can fetch holds the bank", () => {
  const scriptsIn = (folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(js|json|map)$/.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8"));
  const words = new Set(
    readFileSync("lib/questions/bank.json", "utf8").match(/(?<=")[A-Z][a-z]{7,}(?=")/g),
  );
  const mostIn = (scripts) =>
    Math.max(...scripts.map((script) => [...words].filter((word) => script.includes(word)).length));
  // The same search finds it on the server, so it is one that can succeed.
  expect(mostIn(scriptsIn(".next/server/chunks"))).toBeGreaterThan(words.size / 2);
  expect(mostIn([...scriptsIn(".next/static"), ...scriptsIn("public")])).toBeLessThan(
    words.size / 10,
  );
});
