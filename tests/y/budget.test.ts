import { expect, test, vi } from "vitest";
import { ENGINE_SECONDS_A_DAY, readConfig } from "@/lib/server/config";
import { storageFailure } from "@/lib/server/storage/failure";
import { Site } from "../support/site";
import { twoSites } from "../support/sites";
import { embeddedStorage, storageFor } from "../support/storage";
import { HOUR } from "../support/time";

const storage = embeddedStorage();
const BUDGET_MS = ENGINE_SECONDS_A_DAY.own * 1000;
const position = JSON.stringify({ size: 3, turn: 0, players: ["B", "R"], layout: "./../..." });

const ask = (site, query, token) => site.request(`/play?position=${position}&${query}`, { token });
const leaveASecond = ({ app }, who) =>
  app.searchBudget.spend(who, BUDGET_MS - 1000, async () => "found");
const statuses = async (...asks) => {
  const replies = [];
  for (const each of asks) replies.push((await ask(...each)).status);
  return replies;
};

test("callers with no identity share one daily budget, across instances", async () => {
  const [here, there] = twoSites(storage());
  for (const who of [null, here.address]) await leaveASecond(here, who);
  const { token } = await here.guest();
  expect(await statuses([here, "time_ms=600"], [there, "time_ms=400"])).toEqual([200, 200]);
  expect(await ask(there, "time_ms=10")).toMatchObject({
    status: 429,
    limit: { name: "engine-ms-a-day", max: BUDGET_MS },
    retryAfterMs: 24 * HOUR,
    message: expect.stringContaining("Wait 86400 s"),
  });
  expect(
    await statuses(
      [here, "bot_id=easy", "a token of some other service"],
      [here, "bot_id=random"],
      [here, "time_ms=1000", token],
      [here, "time_ms=10", (await here.guest()).token],
    ),
  ).toEqual([429, 200, 200, 429]);
  here.time.pass(24 * HOUR);
  expect((await ask(here, "time_ms=10")).status).toBe(200);
});

test("a search that is too long for what is left, or finds the engine busy, costs nothing", async () => {
  const [here, there] = twoSites(storage());
  here.time.pass(72 * HOUR);
  await leaveASecond(here, null);
  vi.spyOn(here.app.searchPools, "run").mockResolvedValueOnce(null);
  expect(
    await statuses([there, "time_ms=5000"], [here, "time_ms=1000"], [there, "time_ms=1000"]),
  ).toEqual([429, 503, 200]);
});

test("with no store, or one that is down, the engine plays on and an instance counts alone", async () => {
  const count = () => Promise.reject(storageFailure("It", "down"));
  const down = { ...storage(), live: { ...storage().live, count } };
  for (const each of [down, await storageFor({ VERCEL: "1" })]) {
    const site = new Site(each);
    await leaveASecond(site, null);
    expect(await statuses([site, "time_ms=1000"], [site, "time_ms=10"])).toEqual([200, 429]);
  }
});

test("a serverless host has a smaller budget, and a setting gives any other", () => {
  const seconds = [{}, { VERCEL: "1" }, { VERCEL: "1", ENGINE_SECONDS_A_DAY: "0" }].map(
    (env) => readConfig(env).engineSecondsADay,
  );
  expect(seconds).toEqual([43_200, 120, 0]);
});
