import { expect, test } from "vitest";
import { ENDPOINTS } from "@/lib/server/endpoints";
import { GUEST_COOKIE } from "@/lib/server/http/headers";
import { listening } from "../support/listening";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
const ELSEWHERE = { origin: "https://elsewhere.example", "sec-fetch-site": "cross-site" };

test("every route answers a preflight, and none allows cookies", async () => {
  const url = await listening(new Site(storage()));
  for (const { path } of ENDPOINTS) {
    const { status, headers } = await fetch(url + path.replace(/\{\w+\}/, "x"), {
      method: "OPTIONS",
      headers: ELSEWHERE,
    });
    expect([path, status, headers.get("access-control-allow-origin")]).toEqual([path, 204, "*"]);
    expect(headers.get("access-control-allow-headers")).toContain("authorization");
    expect(headers.has("access-control-allow-credentials")).toBe(false);
  }
});

test("a method that a route lacks gets the usual error, and is told those that it has", async () => {
  const url = await listening(new Site(storage()));
  for (const { path } of ENDPOINTS) {
    const own = ENDPOINTS.filter((each) => each.path === path).map(({ method }) => method);
    for (const method of ["GET", "POST", "DELETE"].filter((each) => !own.includes(each))) {
      const response = await fetch(url + path.replace(/\{\w+\}/, "x"), { method });
      const { status, headers } = response;
      expect([path, status, headers.get("allow")]).toEqual([
        path,
        405,
        `${own.join(", ")}, OPTIONS`,
      ]);
      expect(headers.get("access-control-allow-origin")).toBe("*");
      expect(await response.json()).toEqual({
        error: "method-not-allowed",
        code: "METHOD_NOT_ALLOWED",
        message: "That route takes another method.",
      });
    }
  }
});

test("another site's page may play with a token, gets no cookie, and cannot use one", async () => {
  const site = new Site(storage());
  const made = await site.request("/api/room/create", { body: {}, headers: ELSEWHERE });
  const { code, token } = made;
  const path = `/api/room/state?code=${code}`;
  const seen = await site.request(path, { token, headers: ELSEWHERE });
  const cookie = `${GUEST_COOKIE}=${token}`;
  const refused = await site.request(path, { headers: { ...ELSEWHERE, cookie } });

  expect([made.headers.has("set-cookie"), seen.view.seat, refused.error]).toEqual([
    false,
    0,
    "wrong-origin",
  ]);
  for (const { headers } of [made, seen, refused]) {
    expect(headers.get("access-control-allow-origin")).toBe("*");
    expect(headers.get("access-control-expose-headers")).toContain("retry-after");
  }
});
