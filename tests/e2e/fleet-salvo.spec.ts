import { button, heading } from "./support/app";
import { expectAccessible } from "./support/axe";
import { meetRival, square } from "./support/fleet";
import { expect, test } from "./support/test";

test("a salvo is aimed by touch and by keyboard, and answered all together", async ({
  page,
  request,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { code, begin, rivalSends, rivalResigns } = await meetRival(page, request, { salvo: true });
  await begin();
  const aimed = page.getByRole("grid").getByRole("button", { pressed: true });
  const trigger = button(page, "Fire");
  const chart = await page.getByRole("grid").boundingBox();

  for (const name of ["F10", "G10", "J1", "F2", "J1", "A1"]) await square(page, name).tap();
  await expect(aimed).toHaveCount(4);
  await expect(trigger).toBeDisabled();
  await square(page, "B1").tap();
  await expect(page.getByText("5 of 5 aimed: F10, G10, F2, A1, B1. Ready to fire.")).toBeAttached();
  await expect(square(page, "F10")).toHaveAccessibleName("F10, not fired at");
  await expectAccessible(page);

  await trigger.tap();
  await expect(page.getByRole("log")).toHaveText(
    "You fired a salvo: F10, hit!; G10, Red Force sunk!; F2, hit!; A1, miss; B1, miss",
  );
  await expect(page.getByText("3 of 5 hit, 1 sunk")).toBeVisible();
  await expect(page.getByRole("button", { name: "last shot" })).toHaveCount(5);

  const single = await request.post("/api/room/shoot", {
    data: { code, cell: { row: 0, col: 0 } },
  });
  expect([single.status(), await single.text()]).toEqual([
    409,
    expect.stringContaining("wrong-shot-count"),
  ]);
  await rivalSends({ type: "salvo", cells: [0, 1, 2, 3].map((col) => ({ row: 8, col })) });
  await expect(page.getByText("Aim 4 shots", { exact: true })).toBeVisible();
  expect(await page.getByRole("grid").boundingBox()).toEqual(chart);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

  await square(page, "A5").focus();
  for (const key of "Enter f ArrowRight Space ArrowRight Enter ArrowRight Enter f".split(" ")) {
    await page.keyboard.press(key);
  }
  await expect(page.getByRole("log")).toContainText("A5, miss; B5, miss; C5, miss; D5, miss");
  await expect(square(page, "D5")).toBeFocused();

  await rivalResigns();
  await expect(heading(page, "You won!")).toBeVisible();
  await expect(page.getByRole("row", { name: "You 2 9 3 33%" })).toBeVisible();
});
