import { button, fire, heading, open, post, resign, shots } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const link = (page, name) => page.getByRole("link", { name });
const fleet = (page) => page.getByRole("region", { name: "Davy Back Fleet" });

test("a new visitor is playing in two taps, and finds their games again at home", async ({
  page,
  newPhone,
}) => {
  await open(page, "/");
  await expect(page.getByText("Nothing on the table yet")).toBeVisible();
  await expect(link(fleet(page), "Play a friend")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "I have a code").tap();
  await expect(page.getByLabel("Room code")).toBeFocused();
  await link(fleet(page), "Play the computer").tap();
  await button(page, "Ready").tap();
  await fire(page);

  const waiting = await post(page, "room/create", { name: "Ana" });
  const { code } = await post(page, "room/create", {});
  await post(await newPhone(), "room/join", { code, name: "Bruno" });
  await link(page, "Home").click();
  await expect(page.getByRole("listitem")).toHaveText([
    new RegExp(`Against Bruno.*${code}.*Your turn`),
    new RegExp(`Waiting for players.*${waiting.code}`),
    /Against the computer.*On this device/,
  ]);
  await expectAccessible(page);

  await link(page, "Against Bruno").click();
  await resign(page);
  await open(page, "/");
  await expect(page.getByRole("listitem")).toHaveText([/Waiting/, /On this device/]);
  await link(page, "Resume solo game").click();
  await expect(shots(page)).toHaveCount(1);

  await resign(page);
  await open(page, "/");
  await link(fleet(page), "Play the computer").click();
  await expect(heading(page, "Place your fleet")).toBeVisible();
});

test("settings are kept, and set the next game against the computer", async ({ page }) => {
  await open(page, "/settings");
  await page.getByLabel("Your name").fill("  Ana   María ");
  await page.getByRole("radio", { name: /^Hard.*45\.\d shots/ }).check();
  await page.getByRole("switch", { name: "Ships may touch" }).click();
  await page.getByRole("switch", { name: "Sound" }).click();
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("Ana María");
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await expectAccessible(page);

  await open(page, "/solo/fleet");
  await expect(page.getByRole("list", { name: "Players" })).toHaveText(/Ana María.*Computer.*Hard/);
  await expect(page.getByText("Ships may touch")).toBeVisible();
});

test("a theme overrides the device's, from the first paint", async ({ page }) => {
  const table = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await open(page, "/settings");
  const light = await table();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect.poll(table).not.toBe(light);
  expect(await (await page.reload()).text()).toMatch(/<html[^>]* data-theme="dark"/);
});

test.describe("in a Spanish browser, on a desk", () => {
  test.use({ locale: "es-MX", viewport: { width: 1280, height: 800 } });

  test("the app is in Spanish until the switch is used", async ({ page }) => {
    await open(page, "/how-to-play");
    await page.getByRole("main").getByRole("navigation").getByText("Duck Arena").press("Enter");
    await expect(heading(page, "Duck Arena")).toBeInViewport();
    await page.keyboard.press("Tab");
    await expect(page.locator("#arena :focus")).toHaveCount(1);
    await expect(heading(page, "Cómo se juega")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expectAccessible(page);

    await button(page, "English").click();
    await expect(page).toHaveTitle("How to play · Sobremesa");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    expect(await (await page.reload()).text()).toMatch(/<html[^>]* lang="en"/);
    await expect(heading(page, "How to play")).toBeVisible();
  });
});

test("a quiz for one is listed at home, with the pack that it deals from", async ({ page }) => {
  const state = { precision: "one", packs: { "survival/LINK": "two", "precision/LINK": null } };
  await page.addInitScript(
    (stored) => localStorage.setItem("sobremesa.quiz", stored),
    JSON.stringify({ version: 1, state }),
  );
  await open(page, "/");
  await expect(page.getByRole("listitem")).toHaveText([
    /Precision.*On your own/,
    /Survival.*From a pack/,
  ]);
  await expect(link(page, "From a pack")).toHaveAttribute("href", "/versus/survival?pack=LINK");
});

test("the home page loads at most 170 KB of scripts, and a table 260", async ({ newPhone }) => {
  for (const [path, limit] of Object.entries({
    "/": 170_000,
    "/solo/fleet": 260_000,
    "/solo/y": 260_000,
  })) {
    const page = await newPhone();
    await open(page, path);
    const bytes = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    );
    expect(bytes, path).toBeGreaterThan(100_000);
    expect(bytes, path).toBeLessThanOrEqual(limit);
  }
});
