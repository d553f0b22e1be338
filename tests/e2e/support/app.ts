import { expect, type Page } from "@playwright/test";

/** Goes to a page, and waits until its buttons work. */
export async function open(page: Page, path: string) {
  const response = await page.goto(path);
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  return response;
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole("heading", { name, exact: true });
}

/** Creates a Fleet room through its form, and gives its code. `choose` may change the rules. */
export async function createRoom(page: Page, name: string, choose?: () => Promise<unknown>) {
  await open(page, "/new/fleet");
  await page.getByLabel("Your name").fill(name);
  if (choose) {
    await page.getByText("Rules and clock").click();
    await choose();
  }
  await button(page, "Create the room").click();
  await expect(heading(page, "Invite your friends")).toBeVisible();
  return page.url().slice(-5);
}

/** Takes the last seat, so the game starts. */
export async function joinRoom(page: Page, code: string, name: string) {
  await open(page, `/r/${code}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await expect(button(page, "Resign")).toBeEnabled();
}

export async function watchRoom(page: Page, code: string) {
  await open(page, `/r/${code}`);
  await button(page, /^(Just watch|Watch the game)$/).click();
}

export async function resign(page: Page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(heading(page, "You lost")).toBeVisible();
}

/** Resolves once the app is kept for offline use. Needs `test.use({ serviceWorkers: "allow" })`. */
export async function keptOffline(page: Page) {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

/** Calls the API with this window's cookies. */
export async function post(page: Page, path: string, data: object) {
  const response = await page.request.post(`/api/${path}`, { data });
  expect(response.status(), await response.text()).toBe(200);
  return response.json();
}

/** Two people at the start of a match. */
export async function startMatch(host: Page, guest: Page, rules = {}) {
  const { code } = await post(host, "room/create", { name: "Ana", rules });
  await post(guest, "room/join", { code, name: "Bruno" });
  await Promise.all([open(host, `/r/${code}`), open(guest, `/r/${code}`)]);
  return code;
}

/** The squares that this player has fired at. */
export function shots(page: Page) {
  return page.getByRole("grid").getByRole("button", { name: /\b(miss|hit|sunk)\b/ });
}

/** Fires at the first open square, once it is this player's turn. */
export async function fire(page: Page) {
  const square = page.getByRole("grid").getByRole("button", { disabled: false }).first();
  await expect(square).toBeVisible();
  const before = await shots(page).count();
  await square.click();
  await expect(shots(page)).toHaveCount(before + 1);
}

/** Changes the views that a window gets, to show what takes the real server minutes to reach. */
export async function alterViews(page: Page, alter: (view) => object) {
  await page.route("**/api/room/state?*wait=0*", async (route) => {
    const { view } = await (await route.fetch()).json();
    await route.fulfill({ json: { view: { ...view, ...alter(view) } } });
  });
}
