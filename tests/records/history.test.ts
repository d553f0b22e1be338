import { describe, expect, test } from "vitest";
import { deviceLog } from "../support/device";
import { EAST, shoot, volley, WEST } from "../support/fleets";
import { Site } from "../support/site";
import { range, resigned } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, NOON, SECOND } from "../support/time";

const storage = embeddedStorage();

test("a history is paged newest first, with none lost among those of one instant, and filters", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
  const played = [];
  for (const index of range(7)) {
    const plan = index % 3 === 0 ? { game: "fleet" } : undefined;
    played.unshift((await resigned(...(index % 2 ? [ana, bea] : [bea, ana]), plan)).matchId);
    if (index === 3) site.time.pass(SECOND);
  }
  async function ids(filters, after = "") {
    const { matches, next } = await ana.call(`me/history?limit=2&${filters}&after=${after}`);
    return [
      ...matches.map(({ id }) => played.indexOf(id)),
      ...(next ? await ids(filters, next) : []),
    ];
  }
  expect(await ids("")).toEqual(range(7));
  expect(await ids("game=fleet")).toEqual([0, 3, 6]);
  expect(await ids("result=won")).toEqual([1, 3, 5]);
  expect(await ids("rated=true&result=lost")).toEqual([2, 4]);
  for (const wrong of ["after=1", "limit=101", "result=x", "game=%00"]) {
    expect((await ana.call(`me/history?${wrong}`)).status).toBe(400);
  }
});

test("Fleet's figures are the accuracy of all shots, and the shots in a win by sinking", async () => {
  const site = new Site(storage());
  const { ana, bea } = await site.battle();
  await ana.act(shoot(9, 0));
  await bea.act(shoot(9, 9));
  for (const shot of volley(EAST)) await ana.act(shot);
  await resigned(ana, bea, { game: "fleet" });
  expect((await ana.call("me/stats")).games.fleet).toMatchObject({
    won: 2,
    shotsToWin: 18,
    accuracy: (100 * 17) / 18,
  });
  expect((await bea.call("me/stats")).games.fleet.shotsToWin).toBeUndefined();
});

test("a guest's profile is theirs alone", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
  expect((await ana.call(`players/${ana.id}`)).player).toMatchObject({
    name: "Ana",
    kind: "guest",
  });
  expect((await bea.call(`players/${ana.id}`)).error).toBe("player-not-found");
});

describe("a replay", () => {
  test("opens to anyone once the match is over, shows everything, and has nothing of the next", async () => {
    const site = new Site(storage());
    const { ana, bea } = await site.battle();
    const { matchId } = (await ana.act(shoot(9, 0))).view;
    const open = () => site.request(`/api/matches/${matchId}/replay`);
    expect((await open()).error).toBe("match-not-found");

    await bea.post("react", { reaction: "oops" });
    await bea.act({ type: "resign" });
    for (const each of [ana, bea]) await each.post("rematch");
    const { frames, seat, reply } = await open();
    expect(frames.map(({ phase }) => phase)).toEqual([
      "placing",
      "placing",
      "battle",
      "battle",
      "finished",
    ]);
    expect(frames[2]).toMatchObject({
      players: [{ name: "Ana" }, { name: "Bea" }],
      state: { revealed: [WEST, EAST] },
    });
    expect([seat, (await bea.call(`matches/${matchId}/replay`)).seat]).toEqual([null, 1]);
    expect(JSON.stringify(reply)).not.toMatch(new RegExp(`${ana.id}|${ana.code}|seed`));
  });

  test.each(["nonsense", "00000000-0000-4000-8000-000000000000"])(
    "of %s is not found",
    async (id) => {
      expect((await new Site(storage()).request(`/api/matches/${id}/replay`)).status).toBe(404);
    },
  );
});

describe("a game from a device", () => {
  let series = 5000;
  const newLog = (details) => deviceLog({ series: ++series, ...details });

  test("counts once, for whoever sends it first, in order of play, and has a replay", async () => {
    const site = new Site(storage());
    const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
    await resigned(bea, ana, { game: "y" });
    await site.runJobs();
    const log = newLog();
    const replies = await Promise.all([ana, ana].map((each) => each.call("me/upload", { log })));
    await bea.call("me/upload", { log });
    expect((await ana.call("me/stats")).games.y).toMatchObject({
      played: 2,
      won: 1,
      currentStreak: 0,
    });
    expect((await bea.call("me/stats")).games.y.played).toBe(1);
    const { match, frames } = await ana.call(`matches/${replies[1].matchId}/replay`);
    expect([match.uploaded, frames.length]).toEqual([true, 6]);
  });

  test("is never rated, whatever it says, and cannot take a room's match's place", async () => {
    const site = new Site(storage());
    const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
    const { code } = await ana.create({ game: "y" });
    const { matchId } = (await bea.in(code).post("join")).view;
    const log = newLog({ at: NOON + 1000 * HOUR });
    Object.assign(log[1], { matchId, rated: true });
    log[1].players[1] = { kind: "account", id: bea.id };
    await ana.call("me/upload", { log });
    await ana.act({ type: "resign" });
    expect((await ana.call("me/stats")).reply).toMatchObject({
      games: { y: { played: 1, lost: 1 } },
    });
    expect(
      (await ana.call("me/history")).matches.map(({ rated, endedAt }) => [rated, endedAt]),
    ).toEqual([
      [false, NOON],
      [false, NOON],
    ]);
    expect((await bea.call("me/history")).matches).toHaveLength(1);
  });

  test("whose clock was far behind is dated a year back", async () => {
    const ana = await new Site(storage()).guest("Ana");
    await ana.call("me/upload", { log: newLog({ at: -5 }) });
    expect((await ana.call("me/history")).matches[0].endedAt).toBe(NOON - 365 * 24 * HOUR);
  });

  test("between two people at one screen is kept, and counts for nothing", async () => {
    const ana = await new Site(storage()).guest("Ana");
    await ana.call("me/upload", { log: newLog({ level: null }) });
    expect((await ana.call("me/history")).matches).toMatchObject([
      { counted: false, players: [{ name: "Ana" }, { name: null }] },
    ]);
    expect((await ana.call("me/stats")).games).toEqual({});
  });

  const changed = (log, index, changes) => log.with(index, { ...log.at(index), ...changes });
  test.each([
    ["is empty", () => []],
    ["is not a log", () => [1, "two", null]],
    ["has not ended", (log) => log.slice(0, -1)],
    ["goes on after its end", (log) => [...log, log.at(-2)]],
    ["has a move out of turn", (log) => changed(log, 3, { seat: 0 })],
    ["has a stone on a stone", (log) => changed(log, 3, { action: log[2].action })],
    [
      "has the computer resign",
      (log) => changed(log, -1, { type: "forfeited", seat: 1, reason: "resign" }),
    ],
    ["was imported", (log) => changed(log, 0, { rules: { imported: true } })],
    ["is of a quiz", (log) => changed(log, 0, { game: "survival" })],
    [
      "has a third player",
      (log) => changed(log, 1, { players: [...log[1].players, log[1].players[1]] }),
    ],
  ])("is refused if it %s", async (_, spoil) => {
    const ana = await new Site(storage()).guest();
    expect((await ana.call("me/upload", { log: spoil(newLog()) })).error).toBe("invalid-log");
  });
});

test("a reaction reaches the rival, is one of the presets, and is limited", async () => {
  const site = new Site(storage());
  const { code, ana, bea, version } = await site.battle();
  const { step } = await ana.view();
  const poll = bea.state({ since: version, wait: 25 });
  await ana.post("react", { reaction: "good-luck" });
  expect((await poll).view.players[0].reaction).toEqual({ name: "good-luck", at: NOON });
  expect((await ana.act(shoot(0, 0), { step })).status).toBe(200);

  expect((await ana.post("react", { reaction: "anything else" })).status).toBe(400);
  expect((await (await site.guest()).in(code).post("react", { reaction: "nice" })).status).toBe(
    403,
  );
  const replies = await Promise.all(range(10).map(() => ana.post("react", { reaction: "nice" })));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
});
