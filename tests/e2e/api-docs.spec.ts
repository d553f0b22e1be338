import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("Swagger UI tries a route with a token, on a phone, and asks no other host", async ({
  page,
  request,
  baseURL,
}) => {
  const origins = new Set();
  page.on("request", (sent) => origins.add(new URL(sent.url()).origin));
  const { token } = await (await request.post("/api/guest", { data: { name: "Ana" } })).json();

  const response = await page.goto("/api/docs");
  expect(response.headers()["content-security-policy"]).toMatch(
    /^default-src 'none'; (?!.*unsafe)/,
  );
  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  await page.locator(".modal-ux input").fill(token);
  await page.getByRole("button", { name: "Apply credentials" }).click();
  await page.locator(".modal-ux .btn-done").click();

  const operation = page.locator("#operations-Rooms-createRoom");
  await operation.getByText("Open a room").click();
  await operation.getByRole("button", { name: "Try it out" }).click();
  await operation.getByRole("button", { name: "Execute" }).click();
  await expect(operation.locator(".live-responses-table")).toContainText('"name": "Ana"');

  await expect(page.getByRole("link", { name: "← Sobremesa" })).toHaveAttribute("href", "/");
  await expect(page.locator("button a")).toHaveCount(0);
  await expectAccessible(page);
  expect([...origins]).toEqual([new URL(baseURL).origin]);
});
