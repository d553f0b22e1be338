import { expect, test } from "vitest";
import { CHALLENGE_LASTS_MS } from "@/lib/rooms/challenge";
import { MAX_OPEN_ROOMS } from "@/lib/server/bots/inbox";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { Site } from "../support/site";
import { range, tally } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { MINUTE, SECOND } from "../support/time";

const storage = embeddedStorage();

async function challenged(plan = {}, options = {}) {
  const site = new Site(storage(), options);
  const [bot, ana] = [await site.bot("Robi"), await site.guest("Ana")];
  const { code, view } = await ana.call("challenge", { game: "y", bot: bot.id, ...plan });
  return { site, code, view, bot: Object.assign(bot, { code }), ana: ana.in(code) };
}

test("a challenge keeps a seat for the bot, has a clock, and is safe to answer twice", async () => {
  const { site, code, view, bot, ana } = await challenged();
  expect((await ana.call("me/rooms")).rooms).toMatchObject([{ challenge: view.challenge }]);
  expect(view).toMatchObject({
    phase: "waiting",
    challenge: { name: "Robi", declined: null },
    rules: { clock: { type: "turn", seconds: 30 } },
  });
  const other = await site.bot("Other");
  expect((await other.in(code).post("join")).error).toBe("room-full");
  expect((await other.call("challenge/accept", { code })).error).toBe("no-challenge");
  expect((await other.call("bot/events")).challenges).toEqual([]);

  const accepted = await bot.call("challenge/accept", { code });
  expect(accepted.view.players).toMatchObject([{ kind: "guest" }, { kind: "bot", name: "Robi" }]);
  expect(accepted.view).not.toHaveProperty("challenge");
  expect((await bot.call("challenge/accept", { code })).view).toEqual(accepted.view);
});

test("a sent challenge that is sent again is the same one", async () => {
  const { code, bot, ana } = await challenged({ id: "once" });
  expect((await ana.call("challenge", { game: "y", bot: bot.id, id: "once" })).code).toBe(code);
  expect((await bot.call("bot/events")).challenges).toHaveLength(1);
});

test("a declined challenge says why, and leaves a lobby that anyone may join", async () => {
  const { site, code, bot, ana } = await challenged();
  for (const _ of range(2)) {
    const declined = await bot.call("challenge/decline", { code, reason: "clock" });
    expect(declined.view.version, `try ${_}`).toBe(2);
  }
  expect((await ana.view()).challenge).toMatchObject({ name: "Robi", declined: "clock" });
  expect((await bot.call("challenge/accept", { code })).error).toBe("no-challenge");
  expect((await (await site.guest()).in(code).post("join")).view.phase).toBe("playing");
});

test.each([
  ["runs out", ({ site }) => site.time.pass(CHALLENGE_LASTS_MS)],
  ["is withdrawn", ({ ana }) => ana.post("leave")],
  ["loses its seat to a computer", ({ ana }) => ana.post("fill")],
])("a challenge that %s is no longer told, and cannot be accepted", async (_, happen) => {
  const table = await challenged();
  const { code, bot } = table;
  await happen(table);
  expect(await bot.call("bot/events")).toMatchObject({ challenges: [], turns: [], ended: [] });
  expect((await bot.call("challenge/accept", { code })).error).toBe("no-challenge");
  expect(await storage().live.inboxes.list(bot.id)).toEqual([]);
});

test("a bot that challenges is told, once, that there was no answer", async () => {
  const site = new Site(storage());
  const [bot, rival] = [await site.bot("Robi"), await site.bot("Asleep")];
  const { code, view } = await bot.call("challenge", { game: "fleet", bot: rival.id });
  expect(view.rated).toBe(true);
  site.time.pass(CHALLENGE_LASTS_MS);
  expect((await bot.call("bot/events")).ended).toMatchObject([
    { code, challenge: { declined: "no-answer" } },
  ]);
  expect((await bot.call("bot/events")).ended).toEqual([]);
});

test("declining a rematch leaves the room", async () => {
  const { code, bot, ana } = await challenged();
  await bot.call("challenge/accept", { code });
  await ana.act({ type: "resign" });
  expect((await bot.call("challenge/accept", { code })).error).toBe("no-challenge");
  await ana.post("rematch");
  expect((await bot.call("challenge/decline", { code })).view.players[1].left).toBe(true);
  expect((await bot.call("bot/events")).challenges).toEqual([]);
});

test("a bot that went away after a match is woken by a rematch", async () => {
  const { site, code, bot, ana } = await challenged();
  await bot.call("challenge/accept", { code });
  await ana.act({ type: "resign" });
  await bot.call("bot/events");
  site.time.pass(5 * MINUTE);
  expect((await ana.post("rematch")).view.players[1].present).toBe(false);
  expect((await bot.call("bot/events")).challenges).toMatchObject([{ rematch: true }]);
  expect((await bot.call("challenge/accept", { code })).view.phase).toBe("playing");
});

test("a held poll keeps a bot present, and wakes for its rival's clock", async () => {
  const { site, code, bot } = await challenged({ rules: { clock: { type: "turn", seconds: 70 } } });
  await bot.call("challenge/accept", { code });
  site.time.pass(55 * SECOND);
  const poll = bot.call("bot/events?wait=25");
  await site.holding(1, 5 * SECOND);
  site.time.pass(15 * SECOND);
  expect((await poll).ended).toMatchObject([
    {
      outcome: { winners: [1], reason: "clock" },
      players: [{ present: false }, { present: true }],
    },
  ]);
});

test("with a cursor, a turn that is already known does not end the wait", async () => {
  const { site, code, bot, ana } = await challenged({ rules: { first: "guest" } });
  await bot.call("challenge/accept", { code });
  const { cursor, turns } = await bot.call("bot/events?wait=25");
  expect(turns).toHaveLength(1);
  const poll = bot.call(`bot/events?wait=25&since=${cursor}`);
  await site.holding(2, SLOW_RECHECK_MS);
  await ana.call("challenge", { game: "fleet", bot: bot.id });
  expect(await poll).toMatchObject({ challenges: [{ game: "fleet" }], turns: [{ code }] });
});

test("a bot is online for a minute after it asks, with the games that it names", async () => {
  const { site, bot } = await challenged();
  const listed = async () =>
    (await site.request("/api/bots/online")).bots.filter(({ id }) => id === bot.id);
  expect(await listed()).toEqual([]);
  await bot.call("bot/events?games=y,fleet");
  site.time.pass(MINUTE - 1);
  expect(await listed()).toMatchObject([
    { name: "Robi", games: ["fleet", "y"], owner: { id: bot.owner.id } },
  ]);
  site.time.pass(1);
  expect(await listed()).toEqual([]);
  expect((await bot.call("bot/events?games=chess")).issues).toMatchObject([{ path: "games" }]);
});

test("a level takes every other seat, and a caller with no identity becomes a guest", async () => {
  const body = { game: "arena", bot: "hard", computers: ["easy"] };
  const { view, token } = await new Site(storage()).request("/api/challenge", { body });
  expect(token).toBeTruthy();
  expect(view.players.map(({ level }) => level).join()).toBe(",hard,hard,hard,hard,easy");
  expect(view.phase).toBe("duckies");
});

test("a challenge needs a real rival, and a seat for it", async () => {
  const { bot, ana } = await challenged();
  const errors = [
    await ana.call("challenge", { game: "y", bot: "nobody" }),
    await ana.call("challenge", { game: "y", bot: bot.owner.id }),
    await ana.call("challenge", { game: "y", bot: "\u0000" }),
    await ana.call("challenge", { game: "y", bot: bot.id, computers: ["easy"] }),
    await bot.call("challenge", { game: "y", bot: bot.id }),
    await ana.call("bot/events"),
  ].map(({ status }) => status);
  expect(errors).toEqual([404, 404, 400, 400, 400, 403]);
});

test("no challenger can fill a bot, and all of them cannot keep it from its own games", async () => {
  const { site, bot, ana } = await challenged({}, { env: { RATE_LIMITS: "off" } });
  const { own, ofOthers, ofOneChallenger } = MAX_OPEN_ROOMS;
  async function taken(count, send) {
    const replies = [];
    while (replies.length < count) replies.push(await send());
    return tally(replies);
  }
  const challenge = (from, rival) => from.call("challenge", { game: "y", bot: rival });
  const allBut = (count) => ({ ok: count - 1, "bot-busy": 1 });

  expect(await taken(ofOneChallenger, () => challenge(ana, bot.id))).toEqual(
    allBut(ofOneChallenger),
  );
  const left = ofOthers - ofOneChallenger + 1;
  expect(await taken(left, async () => challenge(await site.guest(), bot.id))).toEqual(
    allBut(left),
  );
  expect(await taken(own + 1, () => challenge(bot, "easy"))).toEqual(allBut(own + 1));
  site.time.pass(CHALLENGE_LASTS_MS);
  expect((await challenge(ana, bot.id)).status).toBe(200);
});

test("an ending is told once, also where a rematch is offered first, and then declined", async () => {
  const { code, bot, ana } = await challenged();
  await bot.call("challenge/accept", { code });
  await ana.act({ type: "resign" });
  await ana.post("rematch");
  const offer = [{ code, rematch: true }];
  expect(await bot.call("bot/events")).toMatchObject({ challenges: offer, ended: [{ code }] });
  expect(await bot.call("bot/events")).toMatchObject({ challenges: offer, ended: [] });
  await bot.call("challenge/decline", { code });
  expect(await bot.call("bot/events")).toMatchObject({ challenges: [], ended: [] });
});

test("a bot's poll keeps it present in a lobby, for as long as someone waits with it", async () => {
  const { site, code, bot, ana } = await challenged({ game: "party" });
  await bot.call("challenge/accept", { code });
  for (const _ of range(4)) {
    site.time.pass(25 * SECOND);
    await bot.call("bot/events");
    expect((await ana.view()).players[1].present, `poll ${_}`).toBe(true);
  }
  site.time.pass(2 * MINUTE);
  await bot.call("bot/events");
  expect(await storage().live.inboxes.list(bot.id)).toEqual([]);
});

test.each([
  ["party", {}, "question"],
  ["arena", {}, "duckies"],
  ["y", { autoStart: false }, "playing"],
])("a bot's challenge to %s with %j starts when it is accepted", async (game, rules, phase) => {
  const site = new Site(storage());
  const [bot, rival] = [await site.bot("Robi"), await site.bot("Rival")];
  const { code } = await bot.call("challenge", { game, bot: rival.id, rules });
  expect((await rival.call("challenge/accept", { code })).view.phase).toBe(phase);
});

test("a refused action or body says what was wrong with it", async () => {
  const { site, code, bot, ana } = await challenged();
  await bot.call("challenge/accept", { code });
  const replies = [
    await ana.act({ type: "move" }),
    await ana.act({ type: "place", row: "1", col: 0 }),
    await ana.act({ type: "place", row: 0, col: 5 }),
    await site.request("/api/room/act", { body: "{code:", token: ana.token }),
  ];
  expect(replies.map(({ issues }) => issues[0].path)).toEqual([
    "action.type",
    "action.row",
    "action",
    "",
  ]);
});
