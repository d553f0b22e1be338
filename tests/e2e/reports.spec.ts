import { readFileSync } from "node:fs";
import { EVERY_KIND } from "../packs/packs";
import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("a teacher follows homework in its report, asks the missed question again, and deletes it", async ({
  page,
  newPhone,
}) => {
  const pupil = await newPhone();
  await post(page, "guest", { name: "Teacher" });
  const questions = [EVERY_KIND.typed, EVERY_KIND.number];
  const { pack } = await post(page, "packs", { name: "Rivers", questions });
  const rules = { pack: pack.id, presenter: true, pace: "own", order: "pack" };
  const { code, view } = await post(page, "room/create", { game: "party", rules });
  await post(pupil, "room/join", { code, name: "<b>Ana</b>" });

  await open(page, "/");
  await button(page, "Profile, leaderboards and bots").click();
  await page.getByRole("link", { name: "Reports" }).click();
  await page.getByRole("link", { name: /Rivers Homework · 1 pupil.*Open until/ }).click();
  await expect(button(page, /Ana.*0 of 2 done/)).toBeVisible();
  for (const guess of [{ text: "$Ebro$" }, { value: 8 }]) {
    await post(pupil, "room/act", { code, action: { type: "answer", ...guess } });
  }
  await expect(page.getByText("Commonest wrong answer: $Ebro$ (1 pupil)")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Pupils" }).check();
  await expect(page.getByRole("row", { name: /<b>Ana<\/b> 1 of 2 Wrong Right/ })).toBeVisible();
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download CSV").click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^Rivers-\d{4}-\d\d-\d\d\.csv$/);
  expect(readFileSync(await file.path(), "utf8")).toContain('"$Ebro$",0,8,1');

  await post(page, "room/host", { code, action: { type: "end" } });
  await open(pupil, `/reports/${view.matchId}`);
  await expect(heading(pupil, "No report for you here")).toBeVisible();
  await open(pupil, `/replay/${view.matchId}`);
  await expect(pupil.getByText("Right answer: Mississippi")).toBeVisible();
  await expectAccessible(pupil);

  const created = page.waitForResponse("**/api/room/create");
  await button(page, "Ask the missed ones again").click();
  expect((await (await created).json()).view.rules).toMatchObject({ rounds: 1, presenter: true });
  await expect(page).toHaveURL(/\/r\/\w+/);

  await open(page, `/packs/${pack.id}?tab=results`);
  await page.getByRole("link", { name: /Rivers Homework/ }).click();
  await button(page, "Delete the report").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete the report" }).click();
  await expect(page.getByText("No reports yet.")).toBeVisible();
  await pupil.reload();
  await expect(heading(pupil, "Nothing to review")).toBeVisible();

  await open(pupil, "/me");
  await expect(pupil.getByRole("link", { name: "Your answers: Party" })).toBeVisible();
  await expect(pupil.getByText("Best score")).toHaveCount(0);
});

test("a teacher accepts a spelling in open homework", async ({ page, newPhone }) => {
  const pupil = await newPhone();
  await post(page, "guest", { name: "Teacher" });
  const { pack } = await post(page, "packs", { name: "Rivers", questions: [EVERY_KIND.typed] });
  const rules = { pack: pack.id, presenter: true, pace: "own" };
  const { code, view } = await post(page, "room/create", { game: "party", rules });
  await post(pupil, "room/join", { code, name: "Ana" });
  await post(pupil, "room/act", { code, action: { type: "answer", text: "Misisipi" } });

  await open(page, `/reports/${view.matchId}?tab=questions`);
  await expect(button(page, /Accept “Misisipi”/)).toBeVisible();
  await button(page, /Accept “Misisipi”/).click();
  await expect(button(page, /Accept “Misisipi”/)).toHaveCount(0);
  await page.getByRole("radio", { name: "Pupils" }).check();
  await expect(page.getByRole("row", { name: /Ana 1 of 1 Right/ })).toBeVisible();
});
