import {
  alterViews,
  button,
  fire,
  heading,
  joinRoom,
  open,
  post,
  resign,
  shots,
  startMatch,
} from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const goHome = (page) => page.getByRole("main").getByRole("link", { name: "Home" }).click();

test("resigning asks first; a rematch offer lapses when its maker leaves; a newcomer takes the seat", async ({
  page,
  newPhone,
}) => {
  const friend = await newPhone();
  const code = await startMatch(page, friend);
  await button(friend, "Resign").click();
  await expectAccessible(friend);
  await button(friend, "Keep playing").click();
  await expect(button(friend, "Resign")).toBeFocused();
  await resign(friend);
  await expect(heading(page, "You won!")).toBeVisible();
  await expect(page.getByText("Bruno resigned.")).toBeVisible();

  await button(friend, "Rematch").click();
  await expect(button(page, "Accept rematch")).toBeVisible();
  await goHome(friend);
  await expect(page.getByText("Bruno has left.")).toBeVisible();
  await expect(button(page, "Accept rematch")).toBeHidden();
  await expectAccessible(page);
  await expect(friend).toHaveURL("/");
  await friend.goBack();
  await expect(page.getByText("Bruno has left.")).toBeHidden();
  await goHome(friend);

  await button(page, "Invite someone else").click();
  await expect(heading(page, "Invite your friends")).toBeVisible();
  await joinRoom(await newPhone(), code, "Carmen");
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Carmen");
});

test("going home from a stale result does not resign the rematch", async ({ page, newPhone }) => {
  const friend = await newPhone();
  const code = await startMatch(page, friend);
  await resign(page);
  await page.route("**/api/room/state?*", (route) => route.abort());
  await button(page, "Rematch").click();
  // This drops the poll that is already held, which would tell the page of the rematch.
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await button(friend, "Accept rematch").click();
  await expect(heading(friend, "Place your fleet")).toBeVisible();

  const left = page.waitForResponse("**/api/room/leave?*");
  await goHome(page);
  expect((await (await left).json()).error).toBe("too-late");
  await expect(page.getByRole("link", { name: new RegExp(code) })).toBeInViewport();
});

test("where neither places in time, the draw blames nobody", async ({ page, newPhone }) => {
  await startMatch(page, await newPhone(), {
    clock: { type: "turn", seconds: 5, setupSeconds: 5 },
  });
  await expect(page.getByRole("main").getByRole("alert")).toHaveText(
    /draw.*Nobody was ready in time/,
  );
  await expect(page.getByText(/the loser starts|5 afloat/)).toHaveCount(0);
});

test("the host gives the seat of a rival who left to a computer", async ({ page, newPhone }) => {
  const friend = await newPhone();
  const code = await startMatch(page, friend);
  await post(friend, "room/leave", { code });
  await button(page, "Seat a computer").click();
  await button(page, "Medium").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Computer");
  await expect(heading(page, "Place your fleet")).toBeVisible();
  await resign(page);
  await expect(
    page.getByRole("group", { name: "The computer’s seat" }).getByRole("button"),
  ).toHaveText(["Invite someone else", "Change its level"]);
});

test("the clock runs by the server's time, and ends the game with no one asking", async ({
  page,
  newPhone,
}) => {
  const friend = await newPhone();
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await startMatch(page, friend, { clock: { type: "turn", seconds: 5, setupSeconds: 600 } });
  await expect(page.getByRole("timer").first()).toHaveText(/^(10:00|[89]:\d\d)$/);
  for (const phone of [friend, page]) await button(phone, "Ready").click();
  await expect(page.getByText("You ran out of time.")).toBeVisible();
  await expect(friend.getByText("Ana ran out of time.")).toBeVisible();
});

test("an absent rival shows as away, and the win can be claimed once the wait is over", async ({
  page,
  newPhone,
}) => {
  const { code } = await post(page, "room/create", { name: "Ana" });
  await post(await newPhone(), "room/join", { code, name: "Bruno" });
  await alterViews(page, ({ players: [me, rival], serverNow }) => ({
    players: [me, { ...rival, present: false }],
    claimableAt: serverNow + 240_000,
  }));
  await page.clock.install();
  await open(page, `/r/${code}`);
  await expect(page.getByRole("listitem").filter({ hasText: "Bruno" })).toContainText("Away");
  await expect(page.getByRole("timer")).toHaveText(/Claim in [34]:\d\d/);
  await expectAccessible(page);

  await page.clock.setSystemTime(Date.now() + 300_000);
  await button(page, "Claim the win").click();
  // Only this window's clock has moved, and the server has the last word.
  await expect(page.getByText("You can claim the win once")).toBeVisible();
});

test("a move whose answer is lost is sent again under its id, and counts once", async ({
  page,
  newPhone,
}) => {
  const friend = await newPhone();
  await startMatch(page, friend);
  const tabs = new Set();
  page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (/^\/api\/room\/(act|state)$/.test(pathname)) tabs.add(searchParams.get("tab"));
  });
  for (const phone of [page, friend]) await button(phone, "Ready").click();
  await expect(page.getByRole("grid")).toBeVisible();

  const sent = [];
  await page.route("**/api/room/act?*", async (route) => {
    const response = await route.fetch();
    sent.push({ status: response.status(), ...route.request().postDataJSON() });
    await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await fire(page);
  await expect.poll(() => sent.length).toBe(2);
  expect(sent[0]).toMatchObject({ status: 200, id: expect.any(String), step: expect.any(String) });
  expect(sent[1]).toEqual(sent[0]);
  await expect(shots(page)).toHaveCount(1);
  expect([...tabs]).toEqual([expect.any(String)]);
});

test("a window that loses the network says so, and catches up when it returns", async ({
  page,
  context,
  newPhone,
}) => {
  const friend = await newPhone();
  await startMatch(page, friend);
  await expect(button(page, "Ready")).toBeVisible();
  await context.setOffline(true);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await resign(friend);
  await context.setOffline(false);
  await expect(heading(page, "You won!")).toBeVisible();
  await expect(page.getByText("Reconnecting…")).toBeHidden();
});

test("the options change language and show the rules without leaving the game", async ({
  page,
}) => {
  const { code } = await post(page, "room/create", { computers: ["easy"] });
  await open(page, `/r/${code}`);
  await expect(page).toHaveTitle(/^Your turn/);
  await button(page, "Options").click();
  await expectAccessible(page);
  await button(page, "Invite spectators").click();
  await expect(page.getByLabel("Link to the room")).toHaveValue(new RegExp(`/r/${code}\\?key=`));
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Español" }).check();
  await button(page, "Cómo se juega").click();
  await expect(page.getByRole("dialog")).toContainText("Thousand Sunny");
  await expectAccessible(page);
  await button(page, "Cerrar").click();
  await expect(page.getByRole("list", { name: "Jugadores" })).toContainText("Ordenador");
});
