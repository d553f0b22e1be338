import { button, heading, open, resign } from "./support/app";
import { expect, test } from "./support/test";
import { expectStones, place, preset } from "./support/y";

test.use({ reducedMotion: "reduce" });

const historyOf = async (page) =>
  (await (await page.request.get("/api/me/history")).json()).matches;

test("a game that ends offline is sent once the network is back, counts once, and has a replay", async ({
  page,
  context,
}) => {
  const replay = page.getByRole("link", { name: "Watch the replay" });
  let uploads = 0;
  context.on("response", (response) => (uploads += Number(response.url().endsWith("/upload"))));
  await preset(page, { size: 3, swap: false });
  await open(page, "/pass/y");
  await place(page, "a3");
  await context.setOffline(true);
  await place(page, "b2", "a2", "c1", "a1");
  await expect(heading(page, "Blue wins")).toBeVisible();
  await expect(replay).toHaveCount(0);

  await context.setOffline(false);
  await expect(replay).toBeVisible();
  await expect(page.getByRole("link", { name: "Keep your games" })).toBeVisible();
  await page.reload();
  await expect(replay).toBeVisible();

  // Only its first ending counts, so another has no replay.
  await button(page, "Undo").tap();
  await place(page, "b1");
  await expect(heading(page, "Blue wins")).toBeVisible();
  await expect(replay).toHaveCount(0);

  const matches = await historyOf(page);
  expect(matches).toMatchObject([{ game: "y", uploaded: true }]);
  await open(page, `/replay/${matches[0].id}?step=5`);
  await expectStones(page, ["a3", "a2", "a1"], ["b2", "c1"]);
  expect(uploads).toBe(1);
});

test("a game that the server could not take is sent on a later visit, from any page", async ({
  page,
}) => {
  const busy = { status: 503, json: { error: "storage-unreachable", code: "UNAVAILABLE" } };
  await page.route("**/api/me/upload", (route) => route.fulfill(busy), { times: 1 });
  await open(page, "/solo/fleet");
  await Promise.all([page.waitForResponse("**/api/me/upload"), resign(page)]);
  await open(page, "/how-to-play");
  await expect.poll(() => historyOf(page)).toMatchObject([{ game: "fleet", reason: "resign" }]);
});
