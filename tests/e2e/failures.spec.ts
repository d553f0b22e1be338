import { button, createRoom, fire, heading, joinRoom, open, post, shots } from "./support/app";
import { expectAccessible } from "./support/axe";
import { startServer } from "./support/server";
import { expect, test } from "./support/test";

async function playSolo(page) {
  await open(page, "/solo/fleet");
  await button(page, "Ready").click();
  await fire(page);
}

test("an unknown page, game or room says so and leads on", async ({ page }) => {
  for (const path of ["/nowhere", "/solo/chess", "/new/chess"]) {
    expect((await open(page, path)).status()).toBe(404);
    await expect(heading(page, "Nothing in this box")).toBeVisible();
  }
  await expectAccessible(page);
  for (const path of ["/r/not-a-code-at-all", "/r/22222"]) {
    await open(page, path);
    await expect(heading(page, "No room with that code")).toBeVisible();
  }
  await expectAccessible(page);
  const { code } = await post(page, "room/create", {});
  await page.getByLabel("Room code").fill(`https://games.example/r/${code}?watch`);
  await button(page, "Join").click();
  await expect(heading(page, "Invite your friends")).toBeVisible();
});

test("a room that is unreachable opens by itself when the server is back", async ({ page }) => {
  const { code } = await post(page, "room/create", {});
  await page.route("**/api/room/state*", (route) => route.abort());
  await open(page, `/r/${code}`);
  await expect(heading(page, "No connection")).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll();
  await expect(heading(page, "Invite your friends")).toBeVisible();
});

test("a second try at creating keeps the form, and makes no second room", async ({ page }) => {
  await open(page, "/new/fleet");
  await page.getByLabel("Your name").fill("Ana");
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route("**/api/room/create", loseAnswer, { times: 4 });
  await button(page, "Create the room").press("Enter");
  await expect(page.getByText("We can’t reach the server")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Ana");
  // The fourth answer is lost too, and the form gets past that by itself.
  await page.keyboard.press("Enter");
  await expect(heading(page, "Invite your friends")).toBeVisible();
  expect((await (await page.request.get("/api/me/rooms")).json()).rooms).toHaveLength(1);
});

test("a game whose code cannot load shows the error page, and a reload mends it", async ({
  page,
}) => {
  let carryOn;
  const examined = new Promise((resolve) => (carryOn = resolve));
  await page.route("**/_next/static/chunks/*.js", async (route) => {
    const response = await route.fetch();
    const isScreen = (await response.text()).includes("Place your fleet");
    await (isScreen ? examined.then(() => route.abort()) : route.fulfill({ response }));
  });
  await page.goto("/solo/fleet", { waitUntil: "domcontentloaded" });
  await expect(heading(page, "Setting the table…")).toBeVisible();
  await expect(page.getByText("The first to sink all five wins.")).toBeVisible();
  await expectAccessible(page);
  carryOn();
  await expect(heading(page, "Something spilled")).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll({ behavior: "wait" });
  await button(page, "Reload").click();
  await expect(heading(page, "Place your fleet")).toBeVisible();
});

test("on a serverless host with no storage, online play is off and solo works", async ({
  newPhone,
}) => {
  const server = await startServer({ VERCEL: "1" });
  try {
    const page = await newPhone({ baseURL: server.url });
    for (const path of ["/new/fleet", "/r/ABCDE", "/versus", "/versus/survival", "/"]) {
      await open(page, path);
      await expect(heading(page, "Online play is off")).toBeVisible();
    }
    await expect(page.getByRole("button", { name: "Play a friend", disabled: true })).toHaveCount(
      2,
    );
    await expect(page.getByRole("link", { name: "Play a friend" })).toHaveCount(0);
    await expectAccessible(page);
    await playSolo(page);
  } finally {
    await server.stop();
  }
});

test("with storage and cookies blocked, games last as long as the tab", async ({
  page,
  context,
  newPhone,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setDocumentCookieDisabled", { disabled: true });
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (input, init) => send(input, { ...init, credentials: "omit" });
  });
  await playSolo(page);
  await expect(page.getByText("Not being saved")).toBeVisible();

  const code = await createRoom(page, "Ana");
  await joinRoom(await newPhone(), code, "Bruno");
  await button(page, "Ready").click();
  await expect(page.getByText("Waiting for your rival")).toBeVisible();
  expect(await context.cookies()).toEqual([]);
});

test("damaged storage starts a new game, but a later release's game is left alone", async ({
  page,
}) => {
  await open(page, "/how-to-play");
  await page.evaluate(() => {
    localStorage["sobremesa.settings"] =
      '{"state":{"games":{"fleet":{"rules":{"allowAdjacent":7}}}}}';
    localStorage["sobremesa.rooms"] = '{"state":{"rooms":{"fleet":{"log":[{"type":"ope';
  });
  await open(page, "/settings");
  await expect(page.getByRole("switch", { name: "Ships may touch" })).not.toBeChecked();
  await playSolo(page);

  await open(page, "/");
  const swapFormat = (from, to) =>
    page.evaluate(
      ([from, to]) =>
        (localStorage["sobremesa.rooms"] = localStorage["sobremesa.rooms"].replace(from, to)),
      [`"format":${from},`, `"format":${to},`],
    );
  await swapFormat(1, 99);
  await open(page, "/solo/fleet");
  await expect(heading(page, "There’s a newer version")).toBeVisible();
  await expectAccessible(page);
  await swapFormat(99, 1);
  await button(page, "Reload").click();
  await expect(shots(page)).toHaveCount(1);
});
