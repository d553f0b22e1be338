import { readFile } from "node:fs/promises";
import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { drop } from "./support/packs";
import { expect, test } from "./support/test";
import { field, items, options, PHONE, question, revealed } from "./support/versus";

test.use(PHONE);

const MARKUP = "Is <b>this</b> <img src=x onerror=alert(1)> bold?";
const FILE = [
  "Question;Option 1;Option 2;Option 3;Correct;Category",
  `${MARKUP};No;<i>Yes</i>;;A;constructor`,
  "Which has no answer?;This;That;;;sport",
  "What is 2 - 1?;4;1;2;2;sport",
  "What is 4 - 2?;1;4;2;2;sport",
].join("\r\n");

const way = (page, name) => page.getByRole("region", { name, exact: true });
const link = (within, name) => within.getByRole("link", { name, exact: true });

test("a dropped file is checked, saved, played by its link to the end of a duel, and counted", async ({
  page,
  newPhone,
}) => {
  await open(page, "/packs");
  await page.getByLabel("Or paste the questions").fill("Half typed");
  await drop(page, "huge.csv", "x", 100 * 2 ** 20);
  await expect(page.getByRole("alert").filter({ hasText: "over 100 MB" })).toBeVisible();
  await expect(page.getByLabel("Or paste the questions")).toHaveValue("Half typed");

  await drop(page, "Year_7.csv", FILE);
  await expect(items(page, "Not read")).toHaveText(/Line 3: No right answer.*Which has no answer/);
  await expect(page.getByText("3 questions will be left out.")).toBeVisible();
  await button(page, "Save and play").click();
  await expect(page.getByRole("dialog")).toContainText("Leave 2 questions out?");
  await button(page, "Let me choose").click();
  await page.getByRole("radio", { name: "1 The option in that place" }).check();

  await page.goBack();
  await expect(page.getByLabel("Or paste the questions")).toHaveValue("Half typed");
  await page.goForward();
  await button(page, "Español").click();
  await expect(items(page, "Sin leer")).toHaveText(/^Línea 3: (?!No right answer)/);
  await button(page, "English").click();
  await button(page, "Read 1 other in the same way").click();
  await expect(page.getByText("1 question will be left out.")).toBeVisible();
  await expect(items(page, "Questions")).toContainText([MARKUP, "2 - 1", "4 - 2"]);
  await expectAccessible(page);
  await button(page, "Save and play").click();
  await expect(heading(page, "Year 7")).toBeVisible();
  await expect(button(page, "Present")).toBeInViewport();
  await expect(page.getByLabel("Link to the pack")).toBeVisible();
  await expect(way(page, "Precision")).toContainText("whose answer is a number");
  await expect(way(page, "Precision").getByRole("button")).toBeDisabled();

  const [host, rival] = [await newPhone(PHONE), await newPhone(PHONE)];
  await open(host, new URL(await page.getByLabel("Link to the pack").inputValue()).pathname);
  await link(way(host, "Binary Duel"), "A friend").click();
  await host.getByText("Rules", { exact: true }).click();
  await expect(host.getByRole("checkbox")).toHaveCount(0);
  await host.getByRole("group", { name: "Lives" }).getByLabel("1").check();
  await button(host, "Create the room").click();
  await expect(heading(host, "Invite your friends")).toBeVisible();
  await open(rival, host.url());
  await expect(rival.getByText("Pack: Year 7")).toBeVisible();
  await expect(rival.getByText("Casual", { exact: true })).toBeVisible();
  await button(rival, "Take a seat").click();

  await options(host).first().click();
  const asked = await question(host).innerText();
  await expect(host.getByText(/^(constructor|sport)$/)).toBeVisible();
  await options(rival).last().click();
  await expect(options(host)).toHaveCount(0);
  await host.reload();
  await expect(host.getByText("By knockout.")).toBeVisible();
  await expect(items(host, "Round by round")).toContainText([asked]);
  await expect(button(host, "Report this question")).toHaveCount(0);

  await page.getByRole("radio", { name: "Results" }).check();
  await expect(items(page, "Most missed")).toContainText(["50% missed (1 of 2)"]);
  await expect(items(page, "Most missed")).toContainText(asked);
  await items(page, "Recent matches").getByRole("link").click();
  await expect(question(page)).toHaveText(asked);
  await host.context().clearCookies();
  await open(host, page.url());
  await expect(heading(host, "This replay is private")).toBeVisible();
});

test("edits outlast a reload and another tab's save, and a solo game keeps to its pack", async ({
  page,
}) => {
  const flag = { text: MARKUP, options: ["Yes", "No"], correct: [1] };
  await post(page, "guest", {});
  const { pack } = await post(page, "packs", { name: "Cold", questions: [flag] });
  page.on("dialog", (leaving) => leaving.accept());
  await open(page, `/packs/${pack.id}?tab=questions`);
  await button(page, "Edit question 1").click();
  await expect(page.getByRole("textbox", { name: "Question" })).toHaveValue(MARKUP);
  await link(page, "Your packs").click();
  await expect(items(page, "Your packs")).not.toContainText("Unsaved edits");
  await page.goBack();

  await button(page, "Add a question").click();
  await page.getByRole("textbox", { name: "Question" }).fill("Where do °C and °F meet?");
  await page.getByRole("radio", { name: "A number" }).check();
  await page.reload();
  await button(page, "Done").click();
  await expect(page.getByLabel("Answer", { exact: true })).toHaveAccessibleDescription(/empty/);
  await expectAccessible(page);
  await page.getByLabel("Answer", { exact: true }).fill("-40");
  await page.getByLabel("Margin").fill("1");
  await button(page, "Done").click();
  await link(page, "Your packs").click();
  await button(page, "Go on editing").click();

  await post(page, `packs/${pack.id}/edit`, { name: "Colder", questions: [flag] });
  await button(page, "Save").click();
  await expect(page.getByText("edited somewhere else")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByText("Everything is saved.")).toBeVisible();
  await page.getByRole("radio", { name: "Play" }).check();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export JSON").click(),
  ]);
  expect(JSON.parse(await readFile(await file.path(), "utf8"))).toEqual({
    name: "Colder",
    questions: [flag, { text: "Where do °C and °F meet?", value: -40, margin: 1 }],
  });

  await link(way(page, "Precision"), "Play").click();
  await field(page).fill("37");
  await button(page, "Change the sign").click();
  await field(page).press("Enter");
  await expect(revealed(page)).toContainText("3 too high");
  await open(page, "/versus/precision");
  await expect(question(page)).not.toContainText("°C and °F");
  await open(page, `/p/${pack.link}`);
  await link(way(page, "Precision"), "Resume").click();
  await expect(page.getByText("Question 2")).toBeVisible();
  await button(page, "End the game").click();
  await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  await button(page, "Play again").click();
  await expect(page.getByText("Question 1")).toBeVisible();
  await expect(question(page)).toContainText("°C and °F");
});

test("a report keeps its question while the game moves on", async ({ page, newPhone }) => {
  const rules = { secondsPerQuestion: 60, revealSeconds: 10 };
  const rival = await newPhone();
  const { code } = await post(page, "room/create", { game: "binary-duel", rules });
  const { view } = await post(rival, "room/join", { code });
  const {
    id: questionId,
    text,
    options: [{ id: optionId }],
  } = view.state.question;
  await post(rival, "room/act", { code, action: { type: "answer", optionId } });
  await open(page, `/r/${code}`);
  await expect(options(page)).toHaveCount(2);
  await expect(button(page, "Report this question")).toHaveCount(0);
  await options(page).first().click();
  await button(page, "Report this question").click();
  await page.getByRole("radio", { name: "It is out of date" }).check();
  await page.getByLabel("A note").fill("It changed last year");

  await post(rival, "room/act", { code, action: { type: "resign" } });
  await expect(page.getByText("Round by round")).toBeAttached();
  await expect(page.getByRole("dialog")).toContainText(text);
  const [request] = await Promise.all([
    page.waitForRequest("**/api/questions/report"),
    button(page, "Send the report").click(),
  ]);
  const report = { code, questionId, reason: "outdated", note: "It changed last year" };
  expect(request.postDataJSON()).toEqual(report);
  await expect(page.getByText("Thank you.")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(items(page, "Round by round").getByRole("button")).toHaveText(["Report"]);
});
