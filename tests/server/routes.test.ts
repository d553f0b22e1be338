import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { ENDPOINTS } from "@/lib/server/endpoints";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

vi.mock("@/lib/server/instance", () => ({ instance: async () => ({ config: {} }) }));
vi.mock("@/lib/server/http/handle", () => ({
  handle: async (_, { name, run }) => ({
    status: 200,
    headers: {},
    body: JSON.stringify(name === "unknownRoute" ? await run() : { name }),
  }),
}));

const routeFileOf = (path) => `${process.cwd()}/app/${path.split("/")[1]}/[[...path]]/route.ts`;

/** Which endpoint Next's route file gives that request to, or else its refusal. */
async function reached(method, path) {
  const handlers = await import(/* @vite-ignore */ routeFileOf(path));
  const request = new Request(`http://localhost${path}?code=A/B`, { method });
  return (await handlers[method === "HEAD" ? "GET" : method](request)).json();
}

test("Next's route files reach each listed endpoint at its path, and answer every method", async () => {
  for (const { method, path, name } of ENDPOINTS) {
    expect(await reached(method, path.replace(/\{\w+\}/g, "x"))).toEqual({ name });
    const handlers = await import(/* @vite-ignore */ routeFileOf(path));
    expect(Object.keys(handlers).sort()).toEqual(METHODS.toSorted());
  }
  expect(await reached("HEAD", "/api/health")).toEqual({ name: "getHealth" });
});

test("every family of endpoints answers its unknown paths too, so that none is a page", async () => {
  for (const family of new Set(ENDPOINTS.map(({ path }) => path.split("/")[1]))) {
    expect(existsSync(routeFileOf(`/${family}`))).toBe(true);
    for (const method of METHODS.filter((each) => each !== "OPTIONS")) {
      expect(await reached(method, `/${family}/no/such`)).toMatchObject({
        reason: "route-not-found",
      });
    }
  }
});

test("a wrong method is refused with the right ones, and a fixed path wins over a parameter", async () => {
  const refusal = { reason: "method-not-allowed" };
  expect(await reached("PUT", "/api/packs")).toMatchObject({ ...refusal, allow: ["GET", "POST"] });
  expect(await reached("GET", "/api/packs/preview")).toMatchObject({ ...refusal, allow: ["POST"] });
});
