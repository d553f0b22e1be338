import type { Page } from "@playwright/test";
import { SHOT_SOUNDS } from "@/components/fleet/sounds";
import type { SoundRecipe } from "@/lib/client/sound";
import { EAST } from "../support/fleets";
import { button, heading, post, watchRoom } from "./support/app";
import { expectAccessible } from "./support/axe";
import { fire, meetRival, square, squaresUnder } from "./support/fleet";
import { expect, test } from "./support/test";

test("placing, battle, watching and the result pass axe", async ({ page, request, newPhone }) => {
  const { code, begin, rivalFires, rivalResigns } = await meetRival(page, request);
  await expect(heading(page, "Place your fleet")).toBeVisible();
  await expectAccessible(page);

  await begin();
  await fire(page, "F10", "G10", "F2", "A1");
  await rivalFires(9, 9);
  await expect(square(page, "B1")).toBeEnabled();
  await expectAccessible(page);

  const watcher = await newPhone();
  await watchRoom(watcher, code);
  await expect(watcher.getByText("4 afloat")).toBeVisible();
  await expectAccessible(watcher);

  await rivalResigns();
  await expect(heading(page, "You won!")).toBeVisible();
  await expectAccessible(page);
});

test("a tap shows at once, and only the room's answer marks the square", async ({
  page,
  request,
}) => {
  await (await meetRival(page, request)).begin();
  const held = [];
  await page.route("**/api/room/act?*", (route) => held.push(route));

  await square(page, "F2").tap();
  await expect(square(page, "F2")).toHaveAttribute("aria-busy", "true");
  await expect(square(page, "F2").locator("svg")).toBeVisible();
  await expect(square(page, "F2")).toHaveAccessibleName("F2, not fired at");
  await expect(square(page, "G2")).toBeDisabled();

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(square(page, "F2")).toHaveAccessibleName("F2, hit, last shot");
  await expect(square(page, "G2")).toBeEnabled();

  await square(page, "G2").tap();
  await expect.poll(() => held.length).toBe(2);
  const { action } = held[0].request().postDataJSON();
  await held[1].continue({ postData: { ...held[1].request().postDataJSON(), action } });
  await expect(page.getByText("You have already fired at that square.")).toBeVisible();
  await expect(square(page, "G2")).toHaveAccessibleName("G2, not fired at");
});

test("the last ship sinks on its chart, and a stray tap does not hit the result's buttons", async ({
  page,
  request,
}) => {
  await page.clock.install();
  await (await meetRival(page, request)).begin();
  await fire(page, ...squaresUnder(EAST).slice(0, -1));
  await page.clock.pauseAt(Date.now() + 60_000);
  await fire(page, ...squaresUnder(EAST).slice(-1));
  await expect(page.getByText("0 afloat")).toBeAttached();
  await expect(heading(page, "You won!")).toBeHidden();

  await page.clock.runFor(1500);
  await expect(button(page, "Rematch")).toHaveCSS("pointer-events", "none");
  await page.clock.resume();
  await expect(button(page, "Rematch")).toHaveCSS("pointer-events", "auto");
});

test("the rules in force are shown, and the chart follows them", async ({ page, request }) => {
  await (await meetRival(page, request, { allowAdjacent: true, extraTurnOnHit: false })).begin();
  await expect(page.getByText("Ships may touch")).toBeInViewport();
  await expect(page.getByText("One shot a turn")).toBeInViewport();
  await fire(page, "F2");
  await expect(square(page, "E1")).toHaveAccessibleName("E1, not fired at");
  await expect(square(page, "E1")).toBeDisabled();
});

test("a sinking is shown and heard once, and not when muted or with reduced motion", async ({
  page,
  request,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      globalThis.tones++;
      start.call(this, when);
    };
    globalThis.banners = new Set();
    new MutationObserver(() => {
      const banner = [...document.querySelectorAll("div")].find((div) => div.innerHTML === "Sunk!");
      if (banner) globalThis.banners.add(banner);
    }).observe(document, { childList: true, subtree: true });
  });
  const played = () =>
    page.evaluate(() => ({ tones: globalThis.tones, banners: globalThis.banners.size }));
  const tonesOf = (...sounds: SoundRecipe[]) =>
    sounds.flat().filter(({ wave }) => wave !== "noise").length;

  await (await meetRival(page, request)).begin();
  await fire(page, "F10", "G10");
  await expect.poll(played).toMatchObject({ banners: 1 });
  await expect(page.getByText("Sunk!", { exact: true })).toHaveCount(0);
  expect(await played()).toEqual({ tones: tonesOf(SHOT_SOUNDS.hit, SHOT_SOUNDS.sunk), banners: 1 });

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await button(page, "Options").tap();
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("log")).toBeEmpty();

  await fire(page, "F8", "G8", "H8");
  await expect(page.getByRole("log")).toContainText("Oro Jackson sunk!");
  expect(await played()).toEqual({ tones: 0, banners: 0 });
});

test.describe("with the longest texts", () => {
  test.use({ locale: "es-ES", reducedMotion: "reduce" });

  const SIZES = [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
    { width: 1280, height: 720 },
  ];

  /** Where the main chart lies in each size of window, none of which may scroll. */
  async function places(page: Page, chart: string) {
    const boxes = [];
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const { scrollWidth, scrollHeight } = await page
        .locator("html")
        .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
      expect({ width: scrollWidth, height: scrollHeight }).toEqual(size);
      boxes.push(await page.locator(`main [role=${chart}]`).boundingBox());
    }
    return boxes;
  }

  const CLOCKS = [
    { type: "total", seconds: 900, incrementSeconds: 10, setupSeconds: 900 },
    { type: "turn", seconds: 600, setupSeconds: 900 },
  ];

  for (const clock of CLOCKS) {
    test(`the whole game fits the window with a ${clock.type} clock, and the chart never shifts`, async ({
      page,
      request,
    }) => {
      const { code, begin, rivalFires } = await meetRival(page, request, { clock }, "W".repeat(20));
      await expect(heading(page, "Coloca tu flota")).toBeVisible();
      const placing = await places(page, "group");
      await button(page, "Al azar").tap();
      expect(await places(page, "group")).toEqual(placing);

      await begin();
      const battle = await places(page, "grid");
      expect(Math.min(...battle.map(({ width }) => width / 10)), "a square's side").toBeGreaterThan(
        24,
      );
      await post(page, "room/shoot", { code, cell: { row: 0, col: 0 } });
      for (let col = 0; col < 5; col++) await rivalFires(0, col);
      await expect(page.getByRole("log")).toContainText("Thousand Sunny hundido");
      expect(await places(page, "grid")).toEqual(battle);
    });
  }
});
