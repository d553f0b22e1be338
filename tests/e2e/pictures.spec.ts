import { readFile } from "node:fs/promises";
import { imageDimensionsFromData } from "image-dimensions";
import { inline, png } from "../support/pictures";
import { button, heading, open } from "./support/app";
import { expectAccessible } from "./support/axe";
import { drop } from "./support/packs";
import { expect, test } from "./support/test";
import { items, options, PHONE } from "./support/versus";

test.use(PHONE);

/** EXIF that says to turn the photo a quarter clockwise, and that it was taken at 43° 21′ north. */
const EXIF = Buffer.from(
  [
    "ffe1 0064 457869660000 4d4d002a00000008",
    "0002 0112 0003 00000001 00060000 8825 0004 00000001 00000026 00000000",
    "0002 0001 0002 00000002 4e000000 0002 0005 00000003 00000044 00000000",
    "0000002b00000001 0000001500000001 0000000000000001",
  ]
    .join("")
    .replaceAll(" ", ""),
  "hex",
);

/** As the camera saves it: on its side, with what is really its top, in red, on the left. */
async function photo(page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 1500 });
    const context = canvas.getContext("2d");
    context.fillStyle = "red";
    context.fillRect(0, 0, 1500, 1500);
    return canvas.toDataURL("image/jpeg");
  });
  const plain = Buffer.from(dataUrl.split(",")[1], "base64");
  return Buffer.concat([plain.subarray(0, 2), EXIF, plain.subarray(2)]);
}

/** The colour near a picture's top right corner, to the nearest of none and full. */
function cornerOf(image) {
  return image.evaluate(async (element) => {
    await element.decode();
    const context = new OffscreenCanvas(10, 10).getContext("2d");
    context.drawImage(element, 0, 0, 10, 10);
    return [...context.getImageData(9, 0, 1, 1).data].map((level) => Math.round(level / 255));
  });
}

const packOf = async (page) =>
  (await page.request.get(`/api${new URL(page.url()).pathname}`)).json();
const bytesAt = async (page, url) => (await page.request.get(url)).body();

test("a photo is added upright, small and without its location, and is seen in play", async ({
  page,
}) => {
  const alt = "Red over black";
  await open(page, "/packs/new");
  await page.getByLabel("Name").fill("Colours");
  await button(page, "Add a question").click();
  await drop(page, "notes.jpg", "Not a photo");
  await expect(page.getByText("cannot be opened as a picture")).toBeVisible();

  // A white drawing with nothing behind it, which would vanish on white.
  await page.evaluate(() => {
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><circle r="2" fill="white"/></svg>`;
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([drawing], "dot.svg", { type: "image/svg+xml" }));
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page.getByText("The picture has been added.")).toBeVisible();
  expect(await cornerOf(page.locator("form img"))).toEqual([0, 0, 0, 1]);

  // What is typed during the upload must outlast it.
  let finishTyping;
  const typed = new Promise((resolve) => (finishTyping = resolve));
  await page.route("**/api/pictures", (route) => typed.then(() => route.continue()));
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Take a photo").click();
  const taken = { name: "IMG_0001.jpg", mimeType: "image/jpeg", buffer: await photo(page) };
  await (await chooser).setFiles(taken);
  await expect(page.getByText("Adding the picture…")).toBeVisible();
  await page.getByRole("textbox", { name: "Question" }).fill("Which colour is on top?");
  await page.getByRole("textbox", { name: "Option A" }).fill("Red");
  await page.getByRole("textbox", { name: "Option B" }).fill("Black");
  await page.getByLabel("Option A is right").check();
  finishTyping();
  await expect(page.getByText("The picture has been added.")).toBeVisible();
  await button(page, "Done").click();
  await expect(page.getByLabel("Description of the picture")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type(alt);
  await button(page, "Done").click();
  await button(page, "Save").click();
  await expect(heading(page, "Colours")).toBeVisible();

  const { pack, questions } = await packOf(page);
  const stored = await bytesAt(page, questions[0].picture.url);
  expect(imageDimensionsFromData(stored)).toEqual({ type: "jpeg", width: 640, height: 1280 });
  expect([EXIF.includes("Exif"), stored.includes("Exif")]).toEqual([true, false]);

  await page.route("**/api/pictures/*", (route) => route.abort(), { times: 1 });
  await open(page, `/versus/survival?pack=${pack.id}`);
  const fallback = page.getByRole("button", { name: alt });
  await expect(fallback).toBeVisible();
  const room = await fallback.evaluate((element) => element.offsetHeight);
  await fallback.click();
  const image = page.getByRole("img", { name: alt });
  expect(await cornerOf(image)).toEqual([1, 0, 0, 1]);
  expect(await image.evaluate((element) => element.offsetHeight)).toBe(room);
  await expect(options(page).last()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Enlarge the picture").click();
  await expect(page.getByRole("dialog").getByRole("img", { name: alt })).toBeVisible();
});

test("a file too large for a host is read here, and its pictures are saved and exported", async ({
  page,
}) => {
  const question = (text, file) => ({
    text,
    options: ["Yes", "No"],
    correct: [0],
    picture: { url: inline(file), alt: "" },
  });
  const questions = [
    question("Is it red?", png(0xff0000, { bytes: 4_000_000 })),
    question("Is it green?", png(0x00ff00)),
    question("Is it damaged?", png().subarray(0, 24)),
  ];
  const read = async (buffer) => {
    await open(page, "/packs");
    const file = { name: "Dots.json", mimeType: "application/json", buffer };
    await page.locator("input[type=file]").setInputFiles(file);
  };
  await read(Buffer.from(JSON.stringify({ name: "Dots", questions })));
  await expect(items(page, "Questions").first()).toContainText("no description");

  await page.route("**/api/pictures", (route) => route.abort());
  await button(page, "Save and play").click();
  await expect(page.getByRole("alert").filter({ hasText: /connection/ })).toBeVisible();
  await page.unroute("**/api/pictures");
  await button(page, "Save and play").click();
  await expect(page.getByRole("dialog")).toContainText("Is it damaged?");
  await button(page, "Save without it").click();
  await expect(button(page, "Export JSON")).toBeVisible();
  const saved = (await packOf(page)).questions;
  expect((await bytesAt(page, saved[0].picture.url)).length).toBeLessThan(1000);
  expect(saved[2].picture).toBeUndefined();

  const download = page.waitForEvent("download");
  await button(page, "Export JSON").click();
  await read(await readFile(await (await download).path()));
  const images = items(page, "Questions").locator("img");
  await expect(images).toHaveCount(2);
  expect(await images.last().getAttribute("src")).toMatch(/^data:image\/png/);
  await images.last().scrollIntoViewIfNeeded();
  expect(await cornerOf(images.last())).toEqual([0, 1, 0, 1]);
});
