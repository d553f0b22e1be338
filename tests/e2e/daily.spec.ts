import { readFileSync } from "node:fs";
import { dayOf } from "../../lib/games/day";
import { cellAt, nameOf } from "../../lib/games/y/board";
import { answerTo, mainLine } from "../../lib/games/y/puzzles/solution";
import { readPuzzle } from "../../lib/games/y/puzzles/puzzle";
import { button, heading, keptOffline, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { startHost } from "./support/host";
import { expect, test } from "./support/test";
import { expectToFit, guess, options, PHONE, question } from "./support/versus";
import { cell, dispatch } from "./support/y";

test.use(PHONE);

const DAY_MS = 86_400_000;
/** The set's first day, and so a Monday. */
const MONDAY = (59 * 371 - 3) * DAY_MS;
const [monday, tuesday] = JSON.parse(readFileSync("lib/games/y/puzzles/set.json", "utf8")).map(
  readPuzzle,
);

const named = ({ position }, index) => nameOf(position.size, cellAt(index));
const link = (page, name) => page.getByRole("link", { name });
const figure = (page, name) => page.getByText(name, { exact: true }).locator("+ dd");
const shared = (page) => page.getByRole("textbox", { name: "Your result" });

async function store(page, key, state) {
  await page.addInitScript(
    ([key, text]) => location.host && (localStorage[key] ??= text),
    [key, JSON.stringify({ version: 1, state })],
  );
}

test("a puzzle is missed, resumed, solved and shared over plain HTTP, and the next is given up", async ({
  page,
  baseURL,
}) => {
  const site = baseURL.replace(/127\.0\.0\.1|localhost/, "lan.test");
  await page.clock.setFixedTime(MONDAY + DAY_MS - 3_723_000);
  await store(page, "sobremesa.daily", { solved: [dayOf(MONDAY - DAY_MS)] });
  await open(page, site);
  await link(page, "Daily puzzle Make it 2 days").tap();
  await expect(heading(page, "Blue to play and win")).toBeVisible();
  await expect(page.getByRole("img", { name: "Difficulty 1 of 7" })).toBeVisible();
  await expect(figure(page, "Next one in")).toHaveText("1:02:03");

  const { stones } = monday.position;
  const wrong = stones.findIndex((stone, index) => stone === null && index !== monday.answer);
  await cell(page, named(monday, wrong)).tap();
  await expect(dispatch(page)).toContainText(`${named(monday, wrong)} throws the win away`);
  await expect(cell(page, named(monday, wrong))).toHaveAccessibleName(/free/);
  await expectAccessible(page);
  await button(page, "Why?").tap();
  const refutation = named(monday, answerTo({ position: monday.position, cell: wrong }).refutation);
  await expect(dispatch(page)).toContainText(`Red wins with ${refutation}`);
  await expect(cell(page, named(monday, wrong))).toHaveAccessibleName(/Blue/);
  await expect(cell(page, refutation)).toHaveAccessibleName(/Red, last move/);
  await button(page, "Take back").tap();

  const line = mainLine(monday.position).map((index) => named(monday, index));
  for (let ply = 0; ply < line.length - 1; ply += 2) {
    await cell(page, line[ply]).tap();
    await expect(dispatch(page)).toContainText(`Red answers ${line[ply + 1]}`);
    if (ply === 0) await page.reload();
    await expect(cell(page, line[ply + 1])).toHaveAccessibleName(/Red, last move/);
  }
  await cell(page, line.at(-1)).tap();
  await expect(heading(page, "Solved!")).toBeFocused();
  await expect(figure(page, "Days in a row")).toHaveText("2");

  await page.reload();
  await button(page, "Share your result").tap();
  await expect(shared(page)).toHaveValue(
    [
      "Sobremesa · Daily Y puzzle · Dec 3",
      "★☆☆☆☆☆☆ Very easy",
      "✅ Solved! · 1 miss",
      "🔥 2 days in a row",
      `${site}/daily/y`,
    ].join("\n"),
  );

  await page.clock.setFixedTime(MONDAY + DAY_MS);
  await button(page, "A new one is out").tap();
  await expect(page.getByRole("img", { name: "Difficulty 2 of 7" })).toBeVisible();
  await button(page, "Show the solution").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Show the solution" }).tap();
  await expect(dispatch(page)).toContainText(`Blue plays ${named(tuesday, tuesday.answer)}`);
  await button(page, "Next move").tap();
  await expect(dispatch(page)).toContainText(/^2 of \d+: Red plays/);
  await expect(figure(page, "Days in a row")).toHaveText("2");
  await link(page, "Open on the analysis board").tap();
  await expect(page).toHaveURL(/\/analysis\/y\?/);
  await expect(cell(page, named(tuesday, tuesday.answer))).toHaveAccessibleName(/Blue/);
  await link(page, "Home").tap();
  await expect(link(page, "Daily puzzle More tomorrow")).toBeVisible();
});

test("after one visit to any page, the puzzle is played with no server", async ({ newPhone }) => {
  const host = await startHost(process.env.E2E_URL);
  const page = await newPhone({ serviceWorkers: "allow" });
  try {
    await page.clock.setFixedTime(MONDAY);
    await open(page, `${host.url}/offline`);
    await keptOffline(page);
    host.become("down");
    await open(page, `${host.url}/daily/y`);
    await cell(page, named(monday, monday.answer)).tap();
    await expect(dispatch(page)).toContainText("Red answers");
  } finally {
    host.stop();
  }
});

test("the daily round is played once, through a reload, and its replay waits for tomorrow", async ({
  page,
}) => {
  // The server's clock is the real one, and a round that spanned midnight would be yesterday's.
  const left = DAY_MS - (Date.now() % DAY_MS);
  if (left < 60_000)
    await expect.poll(() => Date.now() % DAY_MS, { timeout: 70_000 }).toBeLessThan(60_000);

  await store(page, "sobremesa.quiz", { daily: { days: [dayOf(Date.now() - DAY_MS)] } });
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.sent = text)));
  await open(page, "/versus");
  await link(page, "Daily round Make it 2 days").tap();
  await button(page, "Start today’s round").tap();
  await options(page).first().tap();
  await button(page, "Next").tap();
  await expectToFit(page);
  await guess(page, "100");
  await expect(page.getByRole("img", { name: /^2 of 10 answered/ })).toBeVisible();

  const { matchId } = await post(page, "game/daily/start", {});
  const summary = async () => (await page.request.get(`/api/game/${matchId}/summary`)).json();
  let asked = (await summary()).question;
  for (let round = 3; round < 10; round++) {
    const given = asked.options ? { selectedOptionId: asked.options[0].id } : { userValue: 100 };
    const answer = { matchId, questionId: asked.id, ...given };
    asked = (await post(page, "game/daily/answer", answer)).nextQuestion;
  }
  await page.reload();
  await expect(question(page)).toHaveText(asked.text);
  await guess(page, "100");
  await button(page, "Summary").tap();
  await expect(figure(page, "Days in a row")).toHaveText("2");
  await expectAccessible(page);

  // With nothing on the device, the result and its day come back from the server.
  await page.evaluate(() => (localStorage["sobremesa.quiz"] = "null"));
  await page.reload();
  await expect(figure(page, "Days in a row")).toHaveText("1");
  await button(page, "Share your result").tap();
  const { score, rounds } = await summary();
  const [title, signs, ...rest] = (await page.evaluate(() => window.sent)).split("\n");
  expect(title).toMatch(/^Sobremesa · Daily round · \w+ \d+$/);
  expect([...signs].map((sign) => sign === "✅")).toEqual(
    rounds.map(({ marks }) => marks[0].correct),
  );
  expect(rest).toEqual([`${score.toLocaleString("en")} points`, page.url()]);

  await page.locator(`a[href="/replay/${matchId}"]`).tap();
  await expect(heading(page, "No peeking until tomorrow")).toBeVisible();
  await link(page, "Home").tap();
  await expect(link(page, "Daily round ✓ Streak: 1")).toBeVisible();
});
