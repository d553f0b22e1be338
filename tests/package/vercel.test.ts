import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_WAIT_SECONDS } from "@/lib/api/common";
import { ENDPOINTS } from "@/lib/server/endpoints";
import { STORAGE_TIMEOUT_MS } from "@/lib/server/storage/failure";
import vercel from "@/vercel.json";

/** The longest that the engine's queue may be, and then the longest search. */
const SEARCH_SECONDS = 8 + 5;
/** The most that a free plan allows without Fluid compute. */
const HOST_SECONDS = 60;

test("a function has time for a held poll and then a search, with a slow store around them", () => {
  const { maxDuration } = vercel.functions["app/**/*"];
  const stores = (3 * STORAGE_TIMEOUT_MS) / 1000;
  expect(maxDuration).toBeGreaterThanOrEqual(MAX_WAIT_SECONDS + SEARCH_SECONDS + stores);
  expect(maxDuration).toBeLessThanOrEqual(HOST_SECONDS);
});

test("no route has a time limit of its own", () => {
  expect(Object.keys(vercel.functions)).toEqual(["app/**/*"]);
  const sources = readdirSync("app", { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  expect(sources).toContain(join("api", "[[...path]]", "route.ts"));
  const limited = (path) => readFileSync(join("app", path), "utf8").includes("maxDuration");
  expect(sources.filter(limited)).toEqual([]);
});

test("the scheduler calls a route every day, as often as a free plan allows, so that the jobs run", () => {
  const [{ path, schedule }] = vercel.crons;
  expect(ENDPOINTS).toContainEqual(expect.objectContaining({ method: "GET", path }));
  expect(schedule).toMatch(/^\d+ \d+ \* \* \*$/);
});
