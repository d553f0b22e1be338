import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { RIVERS } from "../packs/packs";
import { mailedCode, newEmail, PASSWORD, signIn, signUp, winRated } from "./support/account";
import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { cell, place } from "./support/y";

test.use({ reducedMotion: "reduce" });

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const rows = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

async function submit(page: Page, email: string, password: string) {
  await field(page, "Email").fill(email);
  await page.getByLabel(/^(New password|Password)$/).fill(password);
  await page.keyboard.press("Enter");
}

async function typeCode(page: Page, email: string) {
  await expect(heading(page, "Check your email")).toBeVisible();
  await field(page, "6-digit code").fill(mailedCode(email));
}

async function confirm(page: Page, password: string) {
  await page.getByRole("dialog").getByLabel("Current password").fill(password);
  await page.keyboard.press("Enter");
}

/** Any email to that address has one that works. */
async function unlockCodeOf(email: string) {
  const outbox = process.env.E2E_OUTBOX;
  for (const name of (await readdir(outbox)).filter((each) => each.endsWith(".eml"))) {
    const message = await readFile(join(outbox, name), "utf8").catch(() => "");
    if (message.includes(`To: ${email}`)) return /^[A-Z]{4}(-[A-Z]{4}){4}/m.exec(message)[0];
  }
  throw new Error(`No email to ${email}`);
}

/** Leaves a draft of a new pack in this browser. */
async function beginPack(page: Page, name: string) {
  await open(page, "/packs/new");
  await page.getByRole("textbox").first().fill(name);
  await expect.poll(() => stored(page)).toContain(name);
  page.on("dialog", (warning) => void warning.accept());
}

test("a guest registers, and finds their game and its replay on a second device", async ({
  page,
  newPhone,
  baseURL,
}) => {
  const [bruno, email] = [await newPhone(), newEmail()];
  const rules = { size: 2, swap: false, first: "host" };
  const { code } = await post(page, "room/create", { game: "y", name: "Ana", rules });
  await post(bruno, "room/join", { code, name: "Bruno" });
  await Promise.all([open(page, `/r/${code}`), open(bruno, `/r/${code}`)]);
  await place(page, "a1");
  await place(bruno, "b1");
  await place(page, "a2");
  await expect(heading(page, "You won!")).toBeVisible();

  await open(page, "/me");
  await expect(rows(page, "History")).toHaveText([/Against Bruno.*Won/]);
  await expectAccessible(page);
  await link(page, "Create an account").click();
  await field(page, "Your name").fill("Ana María");
  await submit(page, email, "password123");
  await expect(field(page, "Password")).toHaveAccessibleDescription(/too easy to guess/);
  await button(page, "Show the password").click();
  await expect(field(page, "Password")).toHaveAttribute("type", "text");
  await expect(field(page, "Password")).toHaveValue("password123");
  await expectAccessible(page);
  await submit(page, email, PASSWORD);

  await button(page, "Go back").click();
  await submit(page, email, "cuatro gansos de paseo");
  await expect(page.getByText("There have been too many tries.")).toBeVisible();
  await submit(page, email, PASSWORD);
  await expect(field(page, "6-digit code")).toBeVisible();
  await expect(page.getByText("details that you gave before")).toHaveCount(0);
  await button(page, "Go back").click();
  await open(page, page.url());
  await field(page, "Your name").fill("Anita");
  await submit(page, email, PASSWORD);
  await expect(page.getByText("details that you gave before")).toBeVisible();
  await page.evaluate(() => {
    const waiting = JSON.parse(localStorage["sobremesa.challenge"]);
    waiting.state.challenge.sentAt -= 60_000;
    localStorage["sobremesa.challenge"] = JSON.stringify(waiting);
  });
  await page.reload();
  await page.route("**/api/account/resend", (route) =>
    route.fulfill({
      status: 429,
      headers: { "Retry-After": "1800" },
      json: { error: "rate-limited", code: "RATE_LIMITED" },
    }),
  );
  await button(page, "Send a new code").click();
  await expect(button(page, /^New code in (2\d|30):\d\d$/)).toBeDisabled();
  const mailed = mailedCode(email);
  await field(page, "6-digit code").fill(mailed === "000000" ? "111111" : "000000");
  await expect(page.getByRole("dialog")).toContainText("1 finished game");
  await button(page, "Yes, move them to my account").click();
  await expect(field(page, "6-digit code")).toHaveAccessibleDescription(/not the code/);
  await expectAccessible(page);
  // The answer leaves its cookie and is cut short, so the second try finds the code spent.
  const cutShort = (route) => route.fetch().then(() => route.abort());
  await page.route("**/api/auth/callback/*", cutShort, { times: 1 });
  await field(page, "6-digit code").fill(` ${mailed.slice(0, 3)} ${mailed.slice(3)}`);
  await expect(page.getByText("We can’t reach the server")).toBeVisible();
  await button(page, "Confirm").click();
  await expect(heading(page, "Ana María")).toBeVisible();
  expect(await page.evaluate(() => document.cookie)).not.toContain("session");
  expect(await stored(page)).not.toContain(email);

  const other = await newPhone({ baseURL: baseURL.replace("127.0.0.1", "lan.test") });
  await open(other, "/settings");
  await button(other, "Profile, leaderboards and bots").click();
  await link(other, "Sign in").click();
  await submit(other, email, PASSWORD);
  await typeCode(other, email);
  await expect(other).toHaveURL(/\/settings$/);
  await expect(field(other, "Your name")).toHaveValue("Ana María");
  await expect(field(other, "Your name")).not.toBeEditable();
  await button(other, "Profile, leaderboards and bots").click();
  await link(other, "Profile").click();
  await expect(rows(other, "History")).toHaveText([/Against Bruno.*Won/]);
  await rows(other, "History")
    .getByRole("link", { name: /^Replay/ })
    .click();
  await button(other, "Step forward").click();
  await expect(other.getByRole("slider", { name: "Position" })).toHaveAttribute(
    "aria-valuetext",
    "Step 1 of 3",
  );

  await other.goBack();
  await button(other, "Sign out").click();
  await expect(heading(other, "Guest")).toBeVisible();
  await expect(other.getByText("Bruno")).toHaveCount(0);
  expect(await stored(other)).not.toContain("Ana");
});

test("a password is reset, and signing out everywhere leaves nothing on either device", async ({
  page,
  newPhone,
}) => {
  const other = await newPhone();
  const { email } = await signUp(other, "Carmen");
  await open(page, "/sign-in?next=/account");
  await submit(page, email, "not the password");
  await expect(field(page, "Password")).toHaveAccessibleDescription(/don’t match/);
  await expectAccessible(page);
  await link(page, "I forgot my password").click();
  await expect(heading(page, "Reset your password")).toBeVisible();
  await expect(field(page, "Email")).toHaveValue(email);
  await expectAccessible(page);
  await submit(page, email, "cuatro gansos de paseo");
  await typeCode(page, email);
  await expect(rows(page, "Your devices")).toHaveText([/This device/]);
  await expect(rows(page, "Activity").first()).toContainText("Password reset");

  await field(page, "Current password").fill("cuatro gansos de paseo");
  await field(page, "New password").fill(PASSWORD);
  await button(page, "Change the password").click();
  await expect(page.getByText("Your other devices are signed out")).toBeVisible();
  await signIn(other, email);
  await open(other, "/versus/survival");
  await expect.poll(() => stored(other)).toMatch(/survival\\":\\"/);
  await field(page, "Your name").fill("Carmela");
  await button(page, "Save the name").click();
  await expect(rows(page, "Your devices")).toHaveCount(2);
  await open(other, "/settings");
  await expect(field(other, "Your name")).toHaveValue("Carmela");
  await expectAccessible(page);

  await button(page, "Sign out everywhere").click();
  await confirm(page, PASSWORD);
  await expect(heading(page, "You have signed out")).toBeVisible();
  await expect(link(page, "Sign in again")).toHaveCount(0);
  await open(other, "/account");
  await expect(heading(other, "You are not signed in")).toBeVisible();
  const ways = other.getByRole("main").getByRole("link", { name: /^(Sign in|Create an account)$/ });
  await expect(ways).toHaveText(["Sign in", "Create an account"]);
  await expectAccessible(other);
  for (const each of [page, other]) expect(await stored(each)).not.toMatch(/Carme|survival\\":\\"/);
});

test("a session ended elsewhere is told at the table, after a reload, and before a new room", async ({
  page,
  newPhone,
}) => {
  const [tablet, rival] = [await newPhone(), await newPhone()];
  const { email } = await signUp(page, "Fabia");
  await signIn(tablet, email);
  const { code } = await post(page, "room/create", {
    game: "y",
    rules: { size: 5, first: "host" },
  });
  await post(rival, "room/join", { code });
  await open(page, "/me");
  await expect(heading(page, "Fabia")).toBeVisible();
  // The tablet must learn of the sign-out from its form, and not earlier by following its rooms.
  await tablet.route(/\/api\/me\/rooms/, (route) => route.abort());
  await Promise.all([open(page, `/r/${code}`), open(tablet, "/new/y")]);
  await expect(field(tablet, "Your name")).not.toBeEditable();
  await expect(button(page, "Resign")).toBeEnabled();
  await post(tablet, "account/logout", { everywhere: true, password: PASSWORD });

  await cell(page, "a1").tap();
  await expect(link(page, "Sign in again")).toBeVisible();
  await expect(page.getByText("We don’t know who you are")).toHaveCount(0);
  await open(page, `/r/${code}`);
  await expect(heading(page, "This table is full")).toBeVisible();
  await expect(link(page, "Sign in again")).toHaveAttribute("href", `/sign-in?next=%2Fr%2F${code}`);
  await expectAccessible(page);

  await button(tablet, "Create the room").click();
  await expect(link(tablet, "Sign in again")).toBeVisible();
  await expect(field(tablet, "Your name")).toHaveValue("");
  expect(await (await tablet.request.get("/api/me")).text()).not.toContain("Fabia");
  await button(tablet, "Create the room").click();
  await expect(heading(tablet, "Invite your friends")).toBeVisible();
  await button(tablet, "Close").click();
  await expect(link(tablet, "Sign in again")).toHaveCount(0);
});

test("an account's data is downloaded and deleted, and its rival keeps a nameless match", async ({
  page,
  newPhone,
}) => {
  const rival = await newPhone();
  const { id, email } = await signUp(page, "Diego");
  await signUp(rival, "Elena");
  await winRated(page, rival);
  const tablet = await newPhone();
  await signIn(tablet, email);
  await open(page, "/account");
  await button(page, /^Sign it out/).click();
  await confirm(page, PASSWORD);
  await expect(rows(page, "Your devices")).toHaveText([/This device/]);
  expect((await tablet.request.get("/api/account/sessions")).status()).toBe(401);

  const saving = page.waitForEvent("download");
  await button(page, "Download my data").click();
  expect(JSON.parse(await readFile(await (await saving).path(), "utf8"))).toMatchObject({
    account: { email },
    matches: [{ game: "y", rated: true }],
  });

  await beginPack(page, "Diego's exam");
  await open(page, "/account");
  await button(page, "Delete my account").click();
  await expect(page.getByRole("dialog")).toContainText("Your question packs are deleted");
  await confirm(page, "not the password");
  await expect(page.getByRole("dialog")).toContainText("not your current password");
  await expectAccessible(page);
  await confirm(page, PASSWORD);
  await expect(heading(page, "Your account is deleted")).toBeVisible();
  await expectAccessible(page);
  expect(await stored(page)).not.toMatch(new RegExp(`Diego|${id}`));
  expect((await page.context().cookies()).map(({ name }) => name)).not.toContain(
    "sobremesa_session",
  );

  await open(rival, "/me");
  await expect(rows(rival, "History")).toHaveText([/Against Former player.*Lost/]);
  await open(rival, `/u/${id}`);
  await expect(heading(rival, "Nobody in this seat")).toBeVisible();
  await expectAccessible(rival);
});

test("on a shared computer, a guest's pack stays theirs and an account's draft is hidden", async ({
  page,
  newPhone,
}) => {
  const { email } = await signUp(await newPhone(), "Hugo");
  const packNames = async () =>
    (await (await page.request.get("/api/packs")).json()).packs.map(({ name }) => name);
  async function enter(answer: string) {
    await open(page, "/sign-in?next=/account");
    await submit(page, email, PASSWORD);
    await typeCode(page, email);
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(["The pack Rivers"]);
    await expectAccessible(page);
    await button(page, answer).click();
    await expect(heading(page, "Your account")).toBeVisible();
  }
  await post(page, "guest", {});
  const { pack } = await post(page, "packs", { name: "Rivers", questions: RIVERS });

  await enter("No, leave them here");
  expect(await packNames()).toEqual([]);
  await beginPack(page, "Hugo's exam");
  await open(page, "/account");
  await button(page, "Sign out").click();
  await expect(heading(page, "You have signed out")).toBeVisible();
  expect(await stored(page)).not.toContain("Hugo");
  expect(await packNames()).toEqual(["Rivers"]);

  await enter("Yes, move them to my account");
  expect(await packNames()).toEqual(["Rivers"]);
  await open(page, "/packs/new");
  await expect(page.getByRole("textbox").first()).toHaveValue("Hugo's exam");

  const tab = await page.context().newPage();
  await open(tab, `/packs/${pack.id}`);
  await expect(heading(tab, "Rivers")).toBeVisible();
  await open(page, "/account");
  await button(page, "Sign out").click();
  await expect(heading(tab, "Rivers")).toHaveCount(0);
});

test("a guest's quiz in progress is not taken by a sign-in unasked", async ({ page, newPhone }) => {
  const { email } = await signUp(await newPhone(), "Hugo");
  await open(page, "/versus/survival");
  await expect.poll(() => stored(page)).toMatch(/survival\\":\\"/);
  await open(page, "/sign-in");
  await submit(page, email, PASSWORD);
  await typeCode(page, email);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/in progress/]);
});

test("a draft is hidden once its session has been ended from another device", async ({
  page,
  newPhone,
}) => {
  const [{ email }, phone] = [await signUp(page, "Hugo"), await newPhone()];
  await beginPack(page, "Hugo's exam");
  const title = page.getByRole("textbox").first();

  const asked = page.waitForRequest("**/api/me");
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route("**/api/me", (route) => answered.then(() => route.continue()));
  await open(page, "/packs/new");
  await asked;
  await expect(title).toHaveCount(0);
  answer();
  await expect(title).toHaveValue("Hugo's exam");

  await signIn(phone, email);
  await post(phone, "account/logout", { everywhere: true, password: PASSWORD });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(title).toHaveValue("");
});

test("an owner whose sign-in a stranger has shut gets in with the unlock code", async ({
  page,
  newPhone,
}) => {
  const stranger = await newPhone();
  const { email } = await signUp(await newPhone(), "Inés");
  for (let count = 0; count < 25; count++) {
    await stranger.request.post("/api/account/login", { data: { email, password: "" } });
  }
  await open(page, "/sign-in");
  await submit(page, email, PASSWORD);
  await field(page, "Unlock code").fill("not the code");
  await page.keyboard.press("Enter");
  await expect(field(page, "Unlock code")).toHaveAccessibleDescription(/not the unlock code/);
  await expectAccessible(page);
  await field(page, "Unlock code").fill(await unlockCodeOf(email));
  await page.keyboard.press("Enter");
  await typeCode(page, email);
  await expect(heading(page, "Inés")).toBeVisible();
});

test("a name deleted in one stroke is forgotten, here and by the server", async ({ page }) => {
  const nameOnServer = async () => (await (await page.request.get("/api/me")).json()).player?.name;
  await open(page, "/settings");
  await field(page, "Your name").fill("Julia");
  await field(page, "Your name").blur();
  await expect.poll(nameOnServer).toBe("Julia");

  await open(page, "/settings");
  await expect(field(page, "Your name")).toHaveValue("Julia");
  await field(page, "Your name").selectText();
  await page.keyboard.press("Backspace");
  expect(await stored(page)).not.toContain("Julia");
  await expect.poll(nameOnServer).toMatch(/^Guest \d+$/);
});

test("a site that cannot send mail says so in place of the form", async ({ page }) => {
  await page.route("**/api/me", (route) =>
    route.fulfill({ json: { player: null, accounts: "no-mail" } }),
  );
  await open(page, "/register");
  await expect(heading(page, "Signing in is off")).toBeVisible();
  await expectAccessible(page);
  await expect(field(page, "Email")).toHaveCount(0);
});
