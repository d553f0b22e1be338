import type { Page } from "@playwright/test";
import { SHIP_IDS, SHIPS } from "@/lib/games/fleet/placement";
import { EAST, WEST } from "../support/fleets";
import { button, createRoom, heading, joinRoom, watchRoom } from "./support/app";
import { fire, square, squaresUnder, startFrom } from "./support/fleet";
import { expect, test } from "./support/test";

/** Every ship's placement that any page or reply has told this window of. */
function overhear(page: Page) {
  const bodies: Promise<string>[] = [];
  page.on("requestfinished", (request) => {
    if (request.url().includes("/_next/static/")) return;
    // A reload discards the bodies of the last page that are still unread.
    bodies.push(
      request
        .response()
        .then((response) => response.text())
        .catch(() => ""),
    );
  });
  return async () => {
    // Data inside a page has its quotes escaped.
    const text = (await Promise.all(bodies)).join().replaceAll("\\", "");
    const placements = new Set(text.match(/\{[^{}]*"shipId"[^{}]*\}/g));
    return new Set([...placements].map((json) => JSON.parse(json)));
  };
}

/** The ships on a chart, by the colours drawn and by what a screen reader is told. */
async function expectShips(page: Page, chart: string, shipIds: readonly string[]) {
  const sea = page
    .locator(`:is([role=grid], table)[aria-label="${chart}"]`)
    .locator("xpath=ancestor::div[*[name()='svg']][1]");
  for (const trait of ["colour", "name"]) {
    await expect
      .poll(async () => {
        const markup = await sea.innerHTML();
        return SHIP_IDS.filter((id) => markup.includes(SHIPS[id][trait]));
      })
      .toEqual(shipIds);
  }
}

test("two phones play a whole game, with a reload and a rematch, and no fleet leaks", async ({
  page: ana,
  newPhone,
  baseURL,
}) => {
  const bruno = await newPhone({
    baseURL: baseURL.replace("127.0.0.1", "lan.test"),
    reducedMotion: "reduce",
  });
  const watcher = await newPhone({ reducedMotion: "reduce" });
  const heard = { ana: overhear(ana), bruno: overhear(bruno), watcher: overhear(watcher) };
  const [anas, brunos] = [squaresUnder(WEST), squaresUnder(EAST)];

  const code = await createRoom(ana, "Ana");
  await joinRoom(bruno, code, "Bruno");
  await watchRoom(watcher, code);
  expect(await bruno.evaluate(() => isSecureContext), "plain HTTP, as on a LAN").toBe(false);

  await test.step("both place", async () => {
    await expect(watcher.getByText("The fleets are taking position").first()).toBeAttached();
    await Promise.all([startFrom(ana, WEST), startFrom(bruno, EAST)]);
    await button(ana, "Ready").tap();
    await expect(ana.getByText("Waiting for your rival")).toBeVisible();
    await button(bruno, "Ready").tap();
    await expect(square(ana, "A1")).toBeEnabled();
    await expect(square(bruno, "A1")).toBeDisabled();
    await expectShips(ana, "Rival fleet", []);
    await expectShips(ana, "Your fleet", SHIP_IDS);
  });

  await test.step("a miss passes the turn, and a sunk ship shows with the water around it", async () => {
    await fire(ana, "A1");
    await fire(bruno, ...anas.slice(-2));
    await expect(square(bruno, "A9")).toHaveAccessibleName("A9, Red Force, sunk");
    await expect(square(bruno, "C10")).toHaveAccessibleName("C10, must be empty");
    await expect(square(bruno, "C10")).toBeDisabled();
    await expect(bruno.getByRole("list", { name: "Rival fleet" })).toContainText(
      "Red Force, 2 squares, sunk",
    );
    await expect(ana.getByRole("log")).toContainText("fired at B9: Red Force sunk!");
    await fire(bruno, "A1", "J10");
  });

  await test.step("a reload returns to the same battle", async () => {
    await bruno.reload();
    await expect(square(bruno, "J10")).toHaveAccessibleName("J10, miss, last shot");
    await expect(bruno.getByText("You · J10: miss")).toBeVisible();
    await expect(bruno.getByText("Your rival is aiming")).toBeVisible();
    await expectShips(bruno, "Rival fleet", ["red-force"]);
  });

  await test.step("one shot from the end, only wrecks are known", async () => {
    await fire(ana, ...brunos.slice(0, -1));
    const wrecks = SHIP_IDS.slice(0, -1);
    await expectShips(ana, "Rival fleet", wrecks);
    await expectShips(bruno, "Rival fleet", ["red-force"]);
    await expectShips(watcher, "\u2068Bruno\u2069’s fleet", wrecks);
    await expectShips(watcher, "\u2068Ana\u2069’s fleet", ["red-force"]);
    expect(await heard.ana()).toEqual(new Set(WEST));
    expect(await heard.bruno()).toEqual(new Set(EAST));
    expect(await heard.watcher()).toEqual(new Set());
  });

  await test.step("the end shows the rest", async () => {
    await fire(ana, ...brunos.slice(-1));
    await expect(heading(ana, "You won!")).toBeVisible();
    await expect(heading(bruno, "You lost")).toBeVisible();
    await expect(heading(watcher, "Ana wins")).toBeVisible();
    await expect(ana.getByRole("row", { name: "You 18 17 94%" })).toBeVisible();
    await expectShips(bruno, "Rival fleet", SHIP_IDS);
    await expect.poll(heard.watcher).toEqual(new Set([...WEST, ...EAST]));
  });

  await test.step("the loser starts the rematch, on a clean chart", async () => {
    await button(ana, "Rematch").tap();
    await button(bruno, "Accept rematch").tap();
    for (const phone of [ana, bruno]) await button(phone, "Ready").tap();
    await expect(square(bruno, "A9")).toBeEnabled();
    await expect(square(ana, "A1")).toHaveAccessibleName("A1, not fired at");
    await expect(square(ana, "A1")).toBeDisabled();
    await expectShips(bruno, "Rival fleet", []);
  });
});
