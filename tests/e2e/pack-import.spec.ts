import { readFile } from "node:fs/promises";
import { PASSWORD, signIn, signUp } from "./support/account";
import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { drop } from "./support/packs";
import { expect, test } from "./support/test";
import { items, PHONE } from "./support/versus";

test.use(PHONE);

const nameField = (page) => page.getByLabel("The pack’s name");
const savedPack = async (page) =>
  (await page.request.get(`/api${new URL(page.url()).pathname}?ids=1`)).json();

/** Either of the last two columns could hold the answer. */
const NO_HEADER = [
  "Which animal hops?,Snail,Frog,Trout,2,1",
  "Which is a metal?,Wool,Glass,Copper,3,1",
  "Which month is first?,March,June,August,,2",
  "Which has three sides?,Triangle,Circle,Oval,1,3",
];

test("a table with no header is confirmed, mended, reloaded, dropped again and saved", async ({
  page,
}) => {
  await open(page, "/packs");
  await drop(page, "quiz.csv", NO_HEADER.join("\n"));
  await expect(heading(page, "Which column is which?")).toBeVisible();
  await expect(button(page, "Save and play")).toHaveCount(0);
  const role = (column) => page.getByLabel(`Column ${column}`);
  await role("A").selectOption("Not used");
  await expect(button(page, "Use these columns")).toBeDisabled();
  await page.reload();
  await expect(role("A")).toHaveValue("skip");

  // The reply for a wrong choice is held back until the right choice has had its own.
  let release;
  const late = new Promise((resolve) => (release = resolve));
  await page.route(/columns=.*skip%2Canswer/, (route) => late.then(() => route.continue()));
  const wrong = page.waitForRequest(/columns=.*skip%2Canswer/);
  await role("E").selectOption("Not used");
  await role("F").selectOption("Right answer");
  await role("A").selectOption("Question");
  const overtaken = await wrong;
  await role("E").selectOption("Right answer");
  await role("F").selectOption("Not used");
  await expect(page.getByText("This gives 3 questions, and 1 to look at.")).toBeVisible();
  release();
  await (await overtaken.response()).finished();
  await expectAccessible(page);
  await expect(page.getByText("This gives 3 questions, and 1 to look at.")).toBeVisible();
  await button(page, "Use these columns").click();

  await expect(page.getByText("1 question will be left out.")).toBeVisible();
  await nameField(page).fill("Friday");
  await button(page, "Fix line 3").click();
  const text = page.getByRole("textbox", { name: "Question" });
  await expect(text).toHaveValue("Which month is first?");
  await text.fill("Which month comes first?");
  await page.reload();
  await page.getByRole("checkbox", { name: "Option A is right" }).check();
  await button(page, "Done").click();
  await expect(items(page, "Questions")).toContainText(["hops", "metal", "comes first", "sides"]);
  await button(page, "Leave out line 2").click();

  await drop(page, "scan.pdf", "%PDF-1.7");
  await expect(page.getByRole("alert").filter({ hasText: "scan.pdf" })).toBeVisible();
  await drop(page, "other.txt", "Is this another quiz?\nA. Yes\nB. No\nANSWER: A");
  await expect(page.getByRole("dialog")).toContainText("2 of your changes will be lost");
  await button(page, "Keep this one").click();
  await drop(page, "quiz-2.csv", ["Which is red?,Sky,Leaf,Blood,3,2", ...NO_HEADER].join("\n"));
  await expect(heading(page, /^quiz-2\.csv/)).toBeVisible();
  await expect(button(page, "Put back line 3")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Save and play").click();

  await expect(heading(page, "Friday")).toBeVisible();
  expect((await savedPack(page)).questions).toMatchObject([
    { text: "Which is red?", options: ["Sky", "Leaf", "Blood"], correct: [2] },
    { text: "Which animal hops?", correct: [1] },
    { text: "Which month comes first?", options: ["March", "June", "August"], correct: [0] },
    { text: "Which has three sides?", correct: [0] },
  ]);
  await open(page, "/packs");
  await expect(items(page, "Your packs")).toHaveCount(1);
  await expect(button(page, "Go on checking")).toHaveCount(0);
});

test("a corrected file says what it replaces, and keeps the link, the ids and unsaved edits", async ({
  page,
}) => {
  const questions = [
    { text: "Which is the longest river?", options: ["Nile", "Ebro"], correct: [1] },
    { text: "Which is a sea?", options: ["Baltic", "Loire"], correct: [0] },
    { text: "How many oceans are there?", value: 5 },
  ];
  await post(page, "guest", {});
  const { pack } = await post(page, "packs", { name: "Water", questions });
  await open(page, `/packs/${pack.id}?tab=questions`);
  const before = await savedPack(page);
  await button(page, "Remove question 2").click();
  await page.getByRole("link", { name: "Bring a corrected file" }).click();
  await button(page, "Leave").click();
  await expect(heading(page, "Bring a corrected file")).toBeVisible();

  const rows = [
    "Question,Option A,Option B,Correct",
    "Which is a lake?,Volga,Baikal,B",
    "Which is a sea?,Baltic,Loire,A",
    "Which is the longest river,Nile,Ebro,A",
  ];
  await drop(page, "water.csv", rows.join("\n"));
  await expect(page.getByText("Every question was read.")).toBeVisible();
  await expect(items(page, "What will change")).toContainText([
    /Removed.*oceans/,
    /Now.*longest river\?.*From the file.*longest river/,
    /New.*lake/,
  ]);
  await button(page, "Replace the questions").click();
  await expect(page.getByRole("dialog")).toContainText("1 question is not in the file");
  await expect(page.getByRole("dialog")).toContainText("unsaved edits");
  await button(page, "Replace").click();

  await expect(button(page, "Put back question 2")).toBeVisible();
  const after = await savedPack(page);
  expect(after.pack).toMatchObject({ name: "Water", link: pack.link });
  expect(after.questions).toMatchObject([
    { text: "Which is a lake?" },
    before.questions[1],
    { id: before.questions[0].id, correct: [0] },
  ]);
});

test("a preview is unreadable once its sign-in has ended, and comes back with the account", async ({
  page,
  newPhone,
}) => {
  const [{ email }, phone] = [await signUp(page, "Inés"), await newPhone()];
  await open(page, "/packs");
  await drop(page, "exam.txt", "Which is the secret?\nA. Walnut\nB. Almond\nANSWER: B");
  await nameField(page).fill("Monday’s exam");
  await signIn(phone, email);
  await post(phone, "account/logout", { everywhere: true, password: PASSWORD });
  await button(page, "Save and play").click();
  await expect(page.getByText("It will come back when you sign in again.")).toBeVisible();

  const stored = () =>
    page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("sobremesa"));
      const files = await resultOf(database.transaction("files").objectStore("files").getAll());
      const texts = files.map((bytes) => new TextDecoder().decode(bytes));
      return { files: files.length, text: JSON.stringify([texts, localStorage]) };
    });
  await expect.poll(stored).toEqual({ files: 1, text: expect.not.stringMatching(/Walnut|Monday/) });

  await signIn(page, email);
  await page.reload();
  await expect(items(page, "Questions")).toContainText(["Which is the secret?"]);
  await button(page, "Save and play").click();
  await expect(heading(page, "Monday’s exam")).toBeVisible();
  await expect.poll(stored).toMatchObject({ files: 0 });
});

test("a pack's page says what each game can ask, and what an export leaves out", async ({
  page,
}) => {
  const questions = [
    { text: "Which is a sea?", options: ["Baltic", "Loire"], correct: [0] },
    { text: "Which are rivers?", options: ["Nile", "Ebro", "All of the above"], correct: [2] },
    { text: "Where would you rather swim?", options: ["Sea", "Lake"], poll: true },
  ];
  await post(page, "guest", {});
  const { pack } = await post(page, "packs", { name: "Water", questions });
  const way = (name) => page.getByRole("region", { name, exact: true });
  for (const path of [`/p/${pack.link}`, `/packs/${pack.id}`]) {
    await open(page, path);
    await expect(way("Party")).toContainText("Can ask every question");
    await expect(way("Survival")).toContainText("Can ask 1 of the 3 questions");
    await expect(way("Precision").getByRole("button")).toBeDisabled();
  }

  await button(page, "Export GIFT (Moodle)").click();
  await expect(page.getByRole("dialog")).toContainText("2 of the 3 questions");
  await page.getByText("1 question left out").click();
  await expect(items(page, "1 question left out")).toHaveText(/^3 Where would you/);
  await expectAccessible(page);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain("Which is a sea?");
});
