import { expect, test } from "vitest";
import { y } from "@/lib/games/y";
import { afterResults, FIRST_RATING, fixedRating } from "@/lib/server/records/ratings";
import { PASSWORD, Site } from "../support/site";
import { CLOCK, openingMoves, resigned } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR } from "../support/time";

const storage = embeddedStorage();

const ratingsOf = async (player) => (await player.call("me/stats")).ratings;
const idsOn = async (reader, board) =>
  (await reader.call(`leaderboards/${board}`)).top.map(({ player }) => player.id);

/** The bot's first move, and the built-in level's answer to it. */
async function moveAgainstLevel(site, bot) {
  await openingMoves(bot);
  await Promise.all(site.app.services.rooms.searches.underWay());
}

test.each(["y", "fleet"])(
  "bots of two owners are rated on a %s ladder of their own",
  async (game) => {
    const site = new Site(storage());
    const [first, second] = [await site.bot("First"), await site.bot("Second")];
    const { matchId } = await resigned(first, second, { game, rules: { clock: CLOCK } });
    const won = afterResults(FIRST_RATING, [{ rival: FIRST_RATING, score: 1 }]);
    const change = Math.round(won.rating) - FIRST_RATING.rating;
    expect((await first.call(`matches/${matchId}`)).match).toMatchObject({
      rated: true,
      players: [
        { kind: "bot", name: "First", id: first.id, rating: { change } },
        { kind: "bot", name: "Second", id: second.id, rating: { change: -change } },
      ],
    });
    expect(await idsOn(first, `${game}-bots`)).toEqual([first.id, second.id]);
    expect(await idsOn(first, game)).toEqual([]);
    expect((await first.owner.call("me/stats")).reply).toEqual({ games: {}, ratings: {} });
    expect((await site.request(`/api/players/${first.id}`)).player).toMatchObject({
      kind: "bot",
      owner: { id: first.owner.id, name: "First's owner" },
    });
  },
);

test("nothing is rated between one owner's bots, against a person, or in a quiz", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  const [sibling, stranger] = [await site.bot("Sibling", bot.owner), await site.bot("Stranger")];
  const views = [
    await resigned(bot, sibling),
    await resigned(bot, stranger.owner),
    await resigned(stranger.owner, bot),
    await resigned(bot, stranger, { game: "binary-duel" }),
    await resigned(bot, stranger, { game: "y", rules: { clock: CLOCK, casual: true } }),
    await resigned(bot, stranger, { game: "y", rules: { clock: CLOCK, size: 5 } }),
    (await bot.owner.call("challenge", { game: "y", bot: "easy" })).view,
    (await bot.call("challenge", { game: "y", bot: sibling.id })).view,
  ];
  expect(views.filter(({ rated }) => rated)).toEqual([]);
  expect(await ratingsOf(bot)).toEqual({});
  expect((await bot.call("me/history")).matches).toHaveLength(6);
});

test("a built-in level moves a bot's rating, and never its own", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  const { code } = await bot.call("challenge", { game: "y", bot: "hard" });
  await moveAgainstLevel(site, bot.in(code));
  await bot.in(code).act({ type: "resign" });
  const expected = afterResults(FIRST_RATING, [
    { rival: fixedRating(y.levelRatings.hard), score: 0 },
  ]);
  const { board, mine } = await bot.call("leaderboards/y-bots");
  expect(mine.value).toBe(Math.round(expected.rating));
  expect(mine.value).toBeLessThan(FIRST_RATING.rating);
  expect(Object.fromEntries(board.levels.map(({ level, value }) => [level, value]))).toEqual(
    y.levelRatings,
  );
});

test("a game that a bot walks away from is lost by the time it starts another", async () => {
  const site = new Site(storage());
  const bot = await site.bot("Robi");
  const { code } = await bot.call("challenge", { game: "y", bot: "easy" });
  await moveAgainstLevel(site, bot.in(code));
  site.time.pass(HOUR);
  await bot.create({ game: "fleet" });
  expect((await bot.call("me/history")).matches).toMatchObject([{ reason: "clock", rated: true }]);
});

test.each([
  ["itself", (bot) => bot.owner.call(`bots/${bot.id}/delete`, {})],
  ["with its account", (bot) => bot.owner.call("account/delete", { password: PASSWORD })],
])(
  "a bot deleted %s resigns, leaves the ladder, and loses its name in rivals' records",
  async (_, remove) => {
    const site = new Site(storage());
    const [bot, rival] = [await site.bot("Robi"), await site.bot("Rival")];
    await resigned(bot, rival);
    const { code } = await rival.call("challenge", { game: "y", bot: bot.id });
    await bot.call("challenge/accept", { code });
    await openingMoves(rival.in(code), bot.in(code));
    await remove(bot);

    const { matches } = await rival.call("me/history");
    expect(matches.map(({ rated }) => rated)).toEqual([true, true]);
    const seen = JSON.stringify([matches, await rival.in(code).view()]);
    expect(seen).not.toMatch(new RegExp(`Robi|${bot.id}|${bot.owner.id}`));
    expect(await idsOn(rival, "y-bots")).not.toContain(bot.id);
    expect((await rival.call(`players/${bot.id}`)).status).toBe(404);
  },
);

test("a match that is started while a bot is away is not rated", async () => {
  const site = new Site(storage());
  const [host, sleeper] = [await site.bot("Host"), await site.bot("Sleeper")];
  const { code } = await host.create({ game: "y", rules: { clock: CLOCK, autoStart: false } });
  await sleeper.in(code).post("join");
  site.time.pass(HOUR);
  expect((await host.post("start")).view).toMatchObject({ phase: "playing", rated: false });
});
