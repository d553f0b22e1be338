import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Site } from "../support/site";
import { CLOCK } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { SECOND } from "../support/time";

const storage = embeddedStorage();
const take = (olives) => ({ type: "take", olives });

test("the manual shows the example as it is", () => {
  const source = readFileSync("tests/example/nim.ts", "utf8");
  expect(readFileSync("docs/maintaining/adding-a-game.md", "utf8")).toContain(
    `\`\`\`ts\n${source}\`\`\``,
  );
});

test("it has rooms, spectators, a record, a replay and a rematch", async () => {
  const site = new Site(storage());
  const { code, ana, bea } = await site.lobby({ game: "nim", rules: { olives: 5 } });
  await bea.post("join");
  expect(await bea.act(take(1))).toMatchObject({ status: 409, error: "not-your-turn" });
  expect(await ana.act(take(4))).toMatchObject({ status: 400, error: "invalid-request" });
  await ana.act(take(2));
  expect((await site.spectator(code).view()).state).toEqual({ olives: 3 });
  const { matchId, outcome } = (await bea.act(take(3))).view;
  expect(outcome).toEqual({ winners: [1], reason: "last-olive" });

  expect((await bea.call("me/stats")).games.nim).toMatchObject({ played: 1, won: 1 });
  const { frames } = await ana.call(`matches/${matchId}/replay`);
  expect(frames.map(({ state }) => state.olives)).toEqual([5, 3, 0]);
  await ana.post("rematch");
  expect((await bea.post("rematch")).view).toMatchObject({ phase: "taking", toAct: [0] });
});

test("it has a computer, a clock, and a place in the API's document", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  await ana.create({ game: "nim", rules: { clock: CLOCK }, computers: ["easy"] });
  expect((await ana.act(take(2))).view.state).toEqual({ olives: 16 });
  site.time.pass(CLOCK.seconds * SECOND);
  expect((await ana.view()).outcome).toEqual({ winners: [1], reason: "clock" });
  const { components } = await site.request("/api/openapi.json");
  expect(components.schemas.NimAction.properties.olives).toMatchObject({ maximum: 3 });
});
