import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { expectToFit, gather, options, PHONE, question, revealed, SPANISH } from "./support/versus";

test.use(PHONE);

const option = (page, text) => options(page).filter({ hasText: text });
const status = (page) => page.getByRole("main").getByRole("status");

async function shelve(page) {
  await post(page, "guest", {});
  const questions = [1, 2, 3].map((number) => ({
    text: `Question ${number}`,
    options: ["Yes", "No", "Perhaps"],
    correct: [0],
  }));
  return (await post(page, "packs", { name: "Planets", questions })).pack;
}

test("a latecomer plays from the next question, and a later one loses nothing", async ({
  page: Ana,
  newPhone,
}) => {
  const [Bruno, Carla, Dani] = await Promise.all([PHONE, PHONE, PHONE].map(newPhone));
  const rules = { pack: (await shelve(Ana)).id, rounds: 2, pace: "host" };
  const code = await gather("party", rules, { Ana });
  await post(Bruno, "room/join", { code, name: "Bruno" });
  await button(Ana, /^Start the game/).click();
  await expect(options(Ana)).toHaveCount(3);

  await open(Carla, `/r/${code}`);
  await expect(heading(Carla, "Ana invites you to play")).toBeVisible();
  await Carla.getByLabel("Your name").fill("Carla");
  await button(Carla, "Take a seat").click();
  await expect(status(Carla)).toHaveText(/You play from the next question/);
  await post(Ana, "room/next", { code });
  await expect(revealed(Carla)).toBeVisible();
  await expect(status(Ana)).toHaveText(/Out of time/);
  await expect(status(Carla)).toHaveText(/You play from the next question/);

  await button(Ana, "Next").click();
  await option(Carla, "Yes").tap();
  await post(Dani, "room/join", { code, name: "Dani" });
  await open(Dani, `/r/${code}`);
  await expect(status(Dani)).toHaveText(/You play from the next game/);
  await expect(button(Dani, "Resign")).toBeDisabled();

  await button(Ana, "Options").click();
  await Ana.getByText("Remove a player").click();
  await open(Bruno, `/r/${code}`);
  await button(Ana, "Remove Bruno").click();
  await expect(heading(Bruno, "You’ve been removed")).toBeVisible();
  await button(Ana, /^Let back in/).click();
  await expect(button(Bruno, "Take a seat")).toBeVisible();
  await button(Ana, "Close").click();

  await option(Ana, "No").tap();
  await button(Ana, "Next").click();
  await expect(heading(Carla, "You won!")).toBeVisible();
  await expect(heading(Dani, "Carla wins")).toBeVisible();
});

test("homework holds each reveal, and is resumed from the home page", async ({
  page: teacher,
  newPhone,
}) => {
  await open(teacher, `/packs/${(await shelve(teacher)).id}`);
  await button(teacher, "Set as homework").click();
  await teacher.getByLabel("Closes").fill("2001-01-01T09:00");
  await button(teacher, "Get the link").click();
  await expect(teacher.getByText("That time has passed")).toBeVisible();
  await expectAccessible(teacher);
  await button(teacher, "Close").click();
  await button(teacher, "Set as homework").click();
  await button(teacher, "Get the link").click();
  await teacher.waitForURL(/\/r\/\w{5}$/);

  const pupil = await newPhone(PHONE);
  await open(pupil, teacher.url());
  await button(pupil, "Start").click();
  await expect(pupil.getByLabel("Your name")).toHaveAttribute("aria-invalid", "true");
  await pupil.getByLabel("Your name").fill("Ana");
  await button(pupil, "Start").click();
  await option(pupil, "Yes").tap();
  await expect(status(pupil)).toHaveText(/Right!/);
  await expect(question(pupil)).toHaveText("Question 1");
  await expectToFit(pupil);
  await expectAccessible(pupil);
  await button(pupil, "Next").click();
  await expect(question(pupil)).toHaveText("Question 2");

  await open(pupil, "/");
  await pupil.getByRole("link", { name: /Planets.*Homework/ }).click();
  await expect(pupil.getByText("2 of 3")).toBeVisible();
  await option(pupil, "No").tap();
  await button(pupil, "Next").click();
  await option(pupil, "Yes").tap();
  await button(pupil, "Finish").click();
  await expect(heading(pupil, "All done!")).toBeVisible();
  await expect(pupil.getByRole("definition")).toHaveText(["2,000", "2"]);
});

test("timed homework that keeps its answers tells nothing until the close", async ({
  page,
  newPhone,
}) => {
  const rules = { presenter: true, pace: "own", answers: "at-close", secondsPerQuestion: 60 };
  const pack = (await shelve(page)).id;
  const { code } = await post(page, "room/create", { game: "party", rules: { ...rules, pack } });
  const pupil = await newPhone(SPANISH);
  await post(pupil, "room/join", { code, name: "Ana" });
  await open(pupil, `/r/${code}`);
  await button(pupil, "Abrir la pregunta 1").click();
  await expect(pupil.getByRole("timer")).toBeVisible();
  await option(pupil, "Yes").tap();
  await expect(button(pupil, "Abrir la pregunta 2")).toBeVisible();
  await expect(pupil.getByRole("main")).not.toContainText(/Correcto|puntos/);

  await post(page, "room/host", { code, action: { type: "end" } });
  await expect(pupil.getByText("Has hecho 1 de 3 preguntas.")).toBeVisible();
  await expect(pupil.getByRole("definition").nth(1)).toHaveText("1");
  await pupil.context().clearCookies();
  await pupil.reload();
  await expect(pupil.getByText("No admite más respuestas")).toBeVisible();
});
