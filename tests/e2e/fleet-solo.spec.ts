import { button, heading, keptOffline, open } from "./support/app";
import { fire } from "./support/fleet";
import { expect, test } from "./support/test";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

test("a whole game against the computer is played offline, and resumes after a reload", async ({
  page,
  context,
}) => {
  await open(page, "/settings");
  await page.getByRole("radio", { name: "Instant" }).check();
  await keptOffline(page);
  await context.setOffline(true);
  await open(page, "/solo/fleet");
  await button(page, "Ready").tap();

  const target = page.locator('[role=grid] button[aria-disabled="false"]').first();
  const result = heading(page, /^(You won!|You lost)$/);
  const charts = () =>
    page
      .locator("[role=grid] button, td")
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));

  /** Once it is the player's turn nothing moves, so the square found is still there to tap. */
  async function takeShot() {
    await expect(target.or(page.getByRole("alert").getByRole("heading"))).toBeVisible();
    if ((await target.count()) === 0) return false;
    await fire(page, (await target.getAttribute("aria-label")).split(",")[0]);
    return true;
  }

  const answered = page.getByRole("cell", { name: "last shot" });
  do await takeShot();
  while ((await answered.count()) === 0);
  await expect(target).toBeVisible();
  const before = await charts();
  expect(before.filter((label) => label.endsWith("last shot"))).toHaveLength(2);
  await page.reload();
  await expect.poll(charts).toEqual(before);

  while (await takeShot());
  await expect(result).toBeVisible();
  await expect(page.getByText("0 afloat")).toBeVisible();
  await button(page, "Play again").tap();
  await expect(heading(page, "Place your fleet")).toBeVisible();

  await button(page, "Level and rules").tap();
  await page.getByRole("switch", { name: "Salvo" }).tap();
  await button(page, "Start").tap();
  await button(page, "Ready").tap();
  await expect(button(page, "Fire")).toBeVisible();
});
