import { readFile } from "node:fs/promises";
import { button, heading, open } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { dispatch, expectStones, importText, place, preset } from "./support/y";

test.use({ reducedMotion: "reduce" });

async function chooseFile(page, name, buffer) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await choosing).setFiles({ name, mimeType: "text/plain", buffer });
}

test("a game is downloaded and opened again, and a position copied and pasted, over plain HTTP", async ({
  page,
}) => {
  const lan = process.env.E2E_URL.replace("127.0.0.1", "lan.test");
  await preset(page, { size: 4 });
  await open(page, `${lan}/pass/y`);
  await place(page, "b2");
  await button(page, "Swap").tap();
  await place(page, "a1");

  await button(page, "Export").click();
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await button(page, "Download").click();
  const file = await saving;
  expect(file.suggestedFilename()).toMatch(/^y-\d{4}-\d\d-\d\d\.ygn$/);
  const ygn = await readFile(await file.path(), "utf8");
  expect(ygn).toMatch(/^\[Size "4"]\n\[Blue "Blue"][^]*\n1\. b2 swap 2\. a1 \*\n$/);

  await page.getByRole("radio", { name: "Position (YEN)" }).check();
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied")).toBeVisible();
  await button(page, "Close").click();

  await button(page, "Import").click();
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(page.getByRole("textbox")).toHaveValue(
    '{"size":4,"turn":1,"players":["B","R"],"layout":"./../.R./B..."}',
  );
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await button(page, "Replace").click();
  await page.reload();
  await expect(page.getByText("From a position")).toBeVisible();
  await expect(dispatch(page)).toContainText(/Red.* to play/);
  await expectStones(page, ["a1"], ["b2"]);

  await open(page, `${lan}/solo/y`);
  await button(page, "Import").click();
  await chooseFile(
    page,
    "game.txt",
    Buffer.from(`\ufeff${ygn.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(dispatch(page)).toContainText("The computer played");
  await button(page, "Undo").click();
  await expectStones(page, [], ["b2"]);
});

test("a wrong import says where it is wrong, and loses neither the text nor the game", async ({
  page,
}) => {
  await open(page, "/pass/y");
  await place(page, "c4");
  const wrong = '[Size "3"]\n1. a2 a2';
  await importText(page, wrong);
  const box = page.getByRole("textbox");
  await expect(box).toHaveAccessibleDescription("Line 2, column 7. The cell a2 is already taken.");
  await expectAccessible(page);
  await chooseFile(page, "short.yen", Buffer.from('{"size":3,"turn":0,"layout":"./.."}'));
  await expect(box).toHaveAccessibleDescription("short.yen: The layout needs 3 rows, and has 2.");
  await page.keyboard.press("Escape");
  await button(page, "Import").click();
  await expect(box).toHaveValue(wrong);
  await page.keyboard.press("Escape");

  const resigned = '[Size "3"] 1. a2 a1 0-1';
  await importText(page, resigned);
  await button(page, "Keep playing").click();
  await expectStones(page, ["c4"], []);
  await importText(page, resigned);
  await button(page, "Replace").click();
  await expect(heading(page, "Red wins")).toBeVisible();
  await expect(page.getByText("Blue resigned.")).toBeVisible();
});
