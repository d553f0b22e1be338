import { EAST, place, shoot, volley, WEST } from "../support/fleets";
import { button, heading, open, post } from "./support/app";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("a review shows the chances before each shot, and tells aim from luck", async ({
  page,
  request,
}) => {
  const created = await request.post("/api/room/create", { data: { name: "Ana" } });
  const { code } = await created.json();
  const anaSends = async (action) =>
    expect(await request.post("/api/room/act", { data: { code, action } })).toBeOK();
  const send = (action) => post(page, "room/act", { code, action });
  await post(page, "room/join", { code, name: "Bruno" });
  await anaSends(place(WEST));
  await send(place(EAST));
  await anaSends(shoot(4, 4));
  // The second is diagonal to a hit, where no ship can be.
  for (const action of [shoot(0, 0), shoot(1, 1)]) await send(action);
  await anaSends(shoot(6, 6));
  for (const action of volley(WEST).slice(1)) await send(action);

  await open(page, `/r/${code}`);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText("The review is ready")).toBeAttached();
  await expect(heading(page, "Why you won")).toBeVisible();
  await expect(page.getByText(/^It was luck/)).toBeVisible();
  await expect(page.getByRole("row", { name: /^You \d+% \+\d+\.\d 17 hits/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Ana \d+% -0\.\d 0 hits/ })).toBeVisible();

  const judgement = page.getByRole("status").filter({ has: page.getByRole("heading") });
  await page.keyboard.press("ArrowRight");
  await expect(judgement).toContainText(/Shot 1A1, hit · \d+% chance Weak.*A lucky hit/);
  await button(page, "Shot 2").tap();
  await expect(judgement).toContainText(/B2, miss · 0% chance Wasted(A2|B1) was likelier/);
  await expect(page.getByRole("cell", { name: "B2, must be empty, fired here" })).toBeAttached();
  await expect(page.getByRole("cell", { name: /^B1, not fired at, (4|5)\d%/ })).toBeAttached();
  await button(page, "Show where the ships were").tap();
  await expect(
    page.getByRole("cell", { name: /^B1, Thousand Sunny, not fired at/ }),
  ).toBeAttached();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Ana" }).check();
  await page.getByRole("slider").fill("2");
  await expect(judgement).toContainText("Shot 2G7, miss");

  await post(page, "room/rematch", { code });
  await request.post("/api/room/rematch", { data: { code } });
  await anaSends({ type: "resign" });
  await open(page, `/review/fleet?room=${code}`);
  await expect(heading(page, "No shot was fired")).toBeVisible();
});
