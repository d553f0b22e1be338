import { describe, expect, test } from "vitest";
import { Site } from "../support/site";
import { CLOCK, openingMoves } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, MINUTE } from "../support/time";

const storage = embeddedStorage();

async function ratedRoom(game = "y") {
  const site = new Site(storage());
  const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
  const { code } = await ana.create({ game, rules: game === "y" ? { clock: CLOCK } : {} });
  return { site, ana, bea: bea.in(code) };
}

const ratingsOf = async (...players) =>
  Promise.all(players.map(async (each) => (await each.call("me/stats")).ratings));

describe("a rating", () => {
  test("is not lost by a host who was away when a friend joined", async () => {
    const { site, ana, bea } = await ratedRoom();
    site.time.pass(3 * HOUR);
    expect((await bea.post("join")).view.phase).toBe("waiting");
    site.time.pass(HOUR);
    expect((await bea.view()).outcome).toBeNull();
    expect(await ana.view()).toMatchObject({ phase: "playing", rated: true });
  });

  test.each([
    ["resigns", ({ bea }) => bea.act({ type: "resign" })],
    ["leaves", ({ bea }) => bea.post("leave")],
    ["runs out of time", ({ site }) => site.time.pass(MINUTE)],
  ])("does not change where a player %s without having moved", async (_, end) => {
    const room = await ratedRoom();
    const { ana, bea } = room;
    expect((await bea.post("join")).view.rated).toBe(true);
    await openingMoves(ana);
    await end(room);
    const view = await ana.view();
    expect(view).toMatchObject({ outcome: { winners: [0] }, rated: false });
    expect((await ana.call(`matches/${view.matchId}`)).match.rated).toBe(false);
    expect(await ratingsOf(ana, bea)).toEqual([{}, {}]);
  });

  test("does not change in a Party where one player never answered", async () => {
    const { site, ana, bea } = await ratedRoom("party");
    const carla = (await site.account("Carla")).in(ana.code);
    for (const each of [bea, carla]) await each.post("join");
    expect((await ana.post("start")).view.rated).toBe(true);
    await openingMoves(ana, bea);
    site.time.pass(HOUR);
    expect((await ana.view()).phase).toBe("finished");
    expect(await ratingsOf(ana, bea, carla)).toEqual([{}, {}, {}]);
  });
});

test("an aborted match is in no statistic and no history, and a repeated abort succeeds", async () => {
  const { ana, bea } = await ratedRoom();
  await bea.post("join");
  for (let tries = 0; tries < 2; tries++) {
    const { view } = await bea.act({ type: "abort" }, { id: "off" });
    expect(view).toMatchObject({ outcome: { winners: [], reason: "aborted" }, rated: false });
  }
  expect((await ana.call("me/stats")).reply).toEqual({ games: {}, ratings: {} });
  expect((await ana.call("me/history")).matches).toEqual([]);
  expect(await storage().live.rooms.pending(10)).toEqual([]);
});

test.each([
  ["room/create", { causal: true }, ["causal"]],
  ["room/create", { gam: "y" }, ["gam"]],
  ["room/create", { rules: { causal: true, size: 9 } }, ["rules.causal", "rules.size"]],
  [
    "room/create",
    { rules: { clock: { type: "total", seconds: 60, increment: 5 } } },
    ["rules.clock.increment"],
  ],
  [
    "room/create",
    { rules: { clock: { ...CLOCK, incrementSeconds: 5 } } },
    ["rules.clock.incrementSeconds"],
  ],
  ["room/create", { game: "arena", rules: { combat: { helth: 5 } } }, ["rules.combat.helth"]],
  [
    "room/create",
    { game: "party", rules: { lives: 3, constructor: 1 } },
    ["rules.lives", "rules.constructor"],
  ],
  ["challenge", { game: "y", bot: "easy", rules: { sise: 5 } }, ["rules.sise"]],
  ["challenge", { game: "y", bot: "easy", casual: true }, ["casual"]],
  ["room/quick", { game: "y", id: "1", casual: true }, ["casual"]],
  ["account/verify", { challengeId: "1", code: "123456", keepguest: true }, ["keepguest"]],
  ["game/survival/start", { esay: true }, ["esay"]],
  ["game/precision/start", { rules: { damge: "ratio" } }, ["damge"]],
])("%s refuses %j, and names what it does not know", async (path, body, paths) => {
  const guest = await new Site(storage()).guest("Ana");
  const refusal = await guest.call(path, body);
  expect(refusal).toMatchObject({ status: 400, error: "invalid-request" });
  expect(refusal.issues).toEqual(paths.map((path) => ({ path, message: "Unknown field" })));
  expect((await guest.call("me/rooms")).rooms).toEqual([]);
});

test("the rules in any room's view open another room like it", async () => {
  const site = new Site(storage());
  const guest = await site.guest("Ana");
  for (const { id: game } of site.app.catalog.filter(({ seats }) => seats.max > 1)) {
    const { rules } = (await guest.create({ game })).view;
    expect((await guest.create({ game, rules })).view.rules).toEqual(rules);
  }
});
