import { signUp } from "./support/account";
import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";
import { cell, dispatch } from "./support/y";

test.use({ reducedMotion: "reduce" });

const CLOCKED_Y = { game: "y", rules: { size: 4, clock: { type: "turn", seconds: 120 } } };

const link = (page, name) => page.getByRole("link", { name });
const isFollowing = (request) => request.url().includes("/api/me/rooms/follow");
const holding = (page) =>
  page.waitForRequest((request) => isFollowing(request) && request.url().includes("wait=25"));
const viewOf = async (page, code) =>
  (await (await page.request.get(`/api/room/state?code=${code}`)).json()).view;
const play = (page, code, row, col) =>
  post(page, "room/act", { code, action: { type: "place", row, col } });

async function waitInLobby(page, plan = CLOCKED_Y) {
  const { code } = await post(page, "room/create", { name: "Ana", ...plan });
  await open(page, `/r/${code}`);
  await expect(heading(page, "Invite your friends")).toBeVisible();
  return code;
}

/** Bruno resigns, and Ana is at the result. */
async function finish(ana, bruno) {
  const code = await waitInLobby(ana);
  await post(bruno, "room/join", { code, name: "Bruno" });
  await play(ana, code, 2, 1);
  await play(bruno, code, 1, 0);
  await post(bruno, "room/act", { code, action: { type: "resign" } });
  await expect(heading(ana, "You won!")).toBeVisible();
  return code;
}

/** Counts the notes that the page plays. */
async function listen(page) {
  await page.addInitScript(`window.notes = 0;
    OscillatorNode.prototype.start = () => void window.notes++;
    OscillatorNode.prototype.stop = () => {};`);
  return () => page.evaluate("window.notes");
}

test("a host who goes home from a clocked lobby is told of the start, one tap from the board", async ({
  page: ana,
  newPhone,
}) => {
  const notes = await listen(ana);
  const code = await waitInLobby(ana);
  const held = holding(ana);
  await link(ana, "Sobremesa").tap();
  await expect(link(ana, "Waiting for players")).toBeVisible();
  expect((await held).url()).toContain("active=true");

  await post(await newPhone(), "room/join", { code, name: "Bruno" });
  await expect(ana.getByRole("listitem")).toHaveText(/Against Bruno.*Your turn/);
  const notice = ana.getByRole("alert").getByRole("link", { name: /It’s your turn.*Bruno/ });
  await expect(notice).toBeInViewport({ ratio: 1 });
  await expect.poll(notes).toBe(2);
  await expectAccessible(ana);
  await notice.tap();
  await expect(cell(ana, "a1")).toBeEnabled();
  await expect(notice).toHaveCount(0);
});

test("an offer stands while its maker reads the review, which tells them of the start", async ({
  page: ana,
  newPhone,
}) => {
  const bruno = await newPhone();
  const code = await finish(ana, bruno);
  const { matchId } = await viewOf(bruno, code);
  await button(ana, "Rematch").tap();
  const present = ana.waitForRequest(new RegExp(`follow.*active=true.*reviewing=${matchId}`));
  await link(ana, "Review").tap();
  await present;

  await post(bruno, "room/rematch", { code });
  await expect(link(ana, "Your game is on")).toBeVisible();
  await play(bruno, code, 2, 1);
  await link(ana, "It’s your turn").tap();
  await expect(dispatch(ana)).toContainText("Your turn");
});

test("the review shows a rival's offer, to accept in one tap or to decline", async ({
  page: ana,
  newPhone,
}) => {
  const bruno = await newPhone();
  const code = await finish(ana, bruno);
  await link(ana, "Review").tap();
  await expect(link(ana, "Close the review")).toBeVisible();
  await post(bruno, "room/rematch", { code });
  await expectAccessible(ana);
  await button(ana, /Bruno wants a rematch/).tap();
  await expect(button(ana, "Resign")).toBeEnabled();

  await post(bruno, "room/act", { code, action: { type: "resign" } });
  await expect(heading(ana, "You won!")).toBeVisible();
  await open(ana, "/settings");
  await post(bruno, "room/rematch", { code });
  await button(ana, "Decline the rematch").tap();
  await expect(button(ana, /wants a rematch/)).toHaveCount(0);
  expect((await viewOf(bruno, code)).players[0].left).toBe(true);
});

test("in a game on the device, the notice moves nothing, covers no control, and respects mute", async ({
  page: ana,
  newPhone,
}) => {
  const notes = await listen(ana);
  const code = await waitInLobby(ana);
  const held = holding(ana);
  await open(ana, "/solo/y");
  await held;
  await button(ana, "Options").tap();
  await ana.getByRole("switch", { name: "Sound" }).tap();
  await button(ana, "Close").tap();
  const controls = () =>
    ana
      .locator("a, button")
      .evaluateAll((all) =>
        all
          .filter((each) => !each.closest("[role=alert]"))
          .map((each) => each.getBoundingClientRect().toJSON()),
      );
  const [before, notesBefore] = [await controls(), await notes()];

  await post(await newPhone(), "room/join", { code, name: "Bruno" });
  const notice = ana.getByRole("alert").filter({ hasText: "It’s your turn" });
  const { x, y, width, height } = await notice.boundingBox();
  expect(await controls()).toEqual(before);
  const covered = before.filter(
    ({ left, right, top, bottom }) =>
      left < x + width && right > x && top < y + height && bottom > y,
  );
  expect(covered).toEqual([]);

  await button(ana, "Options").tap();
  await expect(link(ana.getByRole("dialog"), "It’s your turn")).toBeVisible();
  await button(ana, "Close this notice").tap();
  await expect(notice).toHaveCount(0);
  expect(await notes()).toBe(notesBefore);
});

test("seven tabs share one request, and a hidden one has the news in its title", async ({
  page: first,
  context,
  newPhone,
}) => {
  await open(first, "/settings");
  const tabs = [];
  for (let count = 0; count < 6; count++) tabs.push(await context.newPage());
  const code = await waitInLobby(tabs[0]);
  // With a request held by each, the last could not even load.
  for (const tab of tabs) await Promise.all([holding(tab), open(tab, "/offline")]);
  await first.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const askers = new Set();
  context.on("request", (request) => isFollowing(request) && askers.add(request.frame().page()));

  await post(await newPhone(), "room/join", { code, name: "Bruno" });
  await expect(first).toHaveTitle("It’s your turn · Sobremesa");
  for (const tab of tabs) await expect(link(tab, "It’s your turn")).toBeVisible();
  expect([...askers]).toEqual([tabs.at(-1)]);
});

test("a visitor with no room, and a player at their only table, follow nothing", async ({
  page: ana,
  newPhone,
}) => {
  const followed = [];
  ana.on("request", (request) => isFollowing(request) && followed.push(request.url()));
  await open(ana, "/");
  await expect(ana.getByText("Nothing on the table yet")).toBeVisible();
  await finish(ana, await newPhone());
  expect(followed).toEqual([]);

  await link(ana.getByRole("main"), "Home").tap();
  await expect
    .poll(() => ana.evaluate(() => JSON.parse(localStorage["sobremesa.following"]).state.codes))
    .toEqual([]);
});

test("the host of a Party is called back from another room when a friend arrives", async ({
  page: ana,
  newPhone,
}) => {
  const party = await waitInLobby(ana, { game: "party" });
  await Promise.all([holding(ana), waitInLobby(ana)]);
  await post(await newPhone(), "room/join", { code: party, name: "Bruno" });
  await link(ana, "Bruno is waiting for you").tap();
  await expect(ana).toHaveURL(`/r/${party}`);
});

test("an account is told of a room that it opened on another device", async ({
  page: ana,
  newPhone,
}) => {
  await signUp(ana, "Ana");
  // Made over the API, so this browser's storage does not list it.
  const { code } = await post(ana, "room/create", CLOCKED_Y);
  await post(await newPhone(), "room/join", { code, name: "Bruno" });
  await open(ana, "/settings");
  await expect(link(ana, /It’s your turn/)).toHaveAttribute("href", `/r/${code}`);
});
