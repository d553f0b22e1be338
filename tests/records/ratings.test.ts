import { expect, test } from "vitest";
import { weekOf } from "@/lib/server/records/standings";
import { optionOf } from "../support/questions";
import { Site } from "../support/site";
import { CLOCK, openingMoves, range, resigned } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, SECOND } from "../support/time";

const storage = embeddedStorage();
const WEEK = 7 * 24 * HOUR;

async function accounts(...names) {
  const site = new Site(storage(), { env: { RATE_LIMITS: "off" } });
  return [site, ...(await Promise.all(names.map((name) => site.account(name))))];
}

test("a view names its players' profiles only while a rated match is in play", async () => {
  const [, ana, bea] = await accounts("Ana", "Bea");
  const idsIn = ({ players }) => players.map((player) => player?.id);
  const unnamed = [undefined, undefined];
  const casual = await ana.create({ game: "y" });
  expect(idsIn((await bea.in(casual.code).post("join")).view)).toEqual(unnamed);

  const { code, view } = await ana.create({ game: "y", rules: { clock: CLOCK } });
  expect(idsIn(view)).toEqual(unnamed);
  expect(idsIn((await bea.in(code).post("join")).view)).toEqual([ana.id, bea.id]);
  const ended = (await ana.act({ type: "resign" })).view;
  const { frames } = await ana.call(`matches/${ended.matchId}/replay`);
  expect([ended, ...frames].map(idsIn)).toEqual([unnamed, unnamed, unnamed]);
});

test("a match is rated between accounts, on standard rules with a clock, and says so from its start", async () => {
  const [site, ana, bea] = await accounts("Ana", "Bea");
  const clock = CLOCK;
  const cases = [
    [true, "fleet", { clock }],
    [false, "fleet", {}],
    [false, "fleet", { clock, casual: true }],
    [false, "fleet", { clock, allowAdjacent: true }],
    [true, "y", { clock, size: 13, first: "random" }],
    [false, "y", { clock, size: 8 }],
    [false, "y", { clock, swap: false }],
    [
      false,
      "y",
      {
        clock,
        layout: range(9)
          .map((row) => ".".repeat(row + 1))
          .join("/"),
      },
    ],
    [true, "sabotage", { revealSeconds: 0 }],
    [false, "binary-duel", { categories: ["food"] }],
    [false, "precision-duel", { lives: 1 }],
  ];
  for (const [rated, game, rules] of cases) {
    const view = await resigned(ana, bea, { game, rules });
    const { match } = await ana.call(`matches/${view.matchId}`);
    expect([game, rules, view.rated, match.rated]).toEqual([game, rules, rated, rated]);
  }
  expect((await resigned(ana, await site.guest())).rated).toBe(false);
  expect((await ana.create({ rules: { clock }, computers: ["easy"] })).view.rated).toBe(false);
  expect(Object.keys((await ana.call("me/stats")).ratings).sort()).toEqual([
    "fleet",
    "sabotage",
    "y",
  ]);
});

test("a guest who registers in the middle of a match plays a rated rematch", async () => {
  const [site, ana] = await accounts("Ana");
  const guest = await site.guest();
  const { code } = await ana.create({ game: "y", rules: { clock: CLOCK } });
  await guest.in(code).post("join");
  const bea = (await site.account("Bea", guest)).in(code);
  expect((await bea.act({ type: "resign" })).view.rated).toBe(false);
  expect((await ana.call("me/stats")).ratings).toEqual({});
  await ana.post("rematch");
  expect((await bea.post("rematch")).view.rated).toBe(true);
});

test("among several players, each winner has beaten each loser", async () => {
  const [, ana, ...others] = await accounts("Ana", "Bea", "Carla");
  const { code } = await ana.create({ game: "party" });
  for (const each of others) await each.in(code).post("join");
  const { matchId } = (await ana.post("start")).view;
  await openingMoves(ana, ...others.map((each) => each.in(code)));
  for (const each of others) await each.in(code).act({ type: "resign" });
  const [won, lost, alsoLost] = (await ana.call(`matches/${matchId}`)).match.players.map(
    ({ rating }) => rating.change,
  );
  expect([won > 242, lost, alsoLost]).toEqual([true, -242, -242]);
});

test("a profile charts the rating, and a board ranks settled ratings above provisional ones", async () => {
  const [site, ana, bea, carla, dani] = await accounts("Ana", "Bea", "Carla", "Dani");
  const plan = { game: "binary-duel" };
  for (const index of range(20)) {
    await resigned(...(index % 2 ? [ana, bea] : [bea, ana]), plan);
    await site.runJobs();
    site.time.pass(SECOND);
  }
  const { ratings, charts } = await site.request(`/api/players/${ana.id}`);
  expect(ratings[plan.game]).toMatchObject({ provisional: false, matches: 20 });
  expect(charts[plan.game].map(({ rating }) => rating)).toEqual([
    1258,
    ...Array(18).fill(expect.any(Number)),
    ratings[plan.game].value,
  ]);

  site.time.pass(WEEK);
  await resigned(carla, dani, plan);
  const ranks = async (period) =>
    (await bea.call(`leaderboards/${plan.game}?period=${period}`)).top.map(
      ({ rank, player }) => `${rank} ${player.name}`,
    );
  expect(await ranks("all-time")).toEqual(["1 Ana", "2 Bea", "3 Carla", "4 Dani"]);
  expect(await ranks("weekly")).toEqual(["1 Carla", "2 Dani"]);
  expect((await dani.call(`leaderboards/${plan.game}`)).mine).toMatchObject({
    rank: 4,
    value: 1258,
    provisional: true,
  });
});

test("score boards keep each account's best on standard rules, for the week and for all time", async () => {
  const [site, ana, bea] = await accounts("Ana", "Bea");
  async function survive(player, rounds, rules = {}) {
    const { matchId, ...started } = await player.call("game/survival/start", rules);
    for (let { question } = started; rounds > 0; rounds--) {
      const answer = {
        matchId,
        questionId: question.id,
        selectedOptionId: optionOf(question, true),
      };
      question = (await player.call("game/survival/answer", answer)).nextQuestion;
    }
    await player.call(`game/${matchId}/resign`);
    site.time.pass(SECOND);
  }
  const scores = async (query) =>
    (await site.request(`/api/leaderboards/${query}`)).top.map(
      ({ rank, player, value }) => `${rank} ${player.name} ${value}`,
    );

  const guest = await site.guest("Someone");
  for (const run of [
    [ana, 2],
    [ana, 1],
    [bea, 2],
    [bea, 4, { easy: true }],
    [guest, 3],
  ])
    await survive(...run);
  expect(await scores("survival")).toEqual(["1 Ana 150", "1 Bea 150"]);
  site.time.pass(WEEK);
  await survive(bea, 1);
  await site.account("Carla", guest);
  expect(await scores("survival")).toEqual(["1 Carla 300", "2 Ana 150", "2 Bea 150"]);
  expect(await scores("survival?period=weekly")).toEqual(["1 Bea 50"]);

  const { matchId, question } = await ana.call("game/precision/start", { damage: "ratio" });
  await ana.call("game/precision/answer", { matchId, questionId: question.id, userValue: 110 });
  await ana.call(`game/${matchId}/resign`);
  expect([await scores("precision-ratio"), await scores("precision-percent")]).toEqual([
    ["1 Ana 90"],
    [],
  ]);
});

test("every board that is listed answers, and no other", async () => {
  const site = new Site(storage());
  const { boards } = await site.request("/api/leaderboards");
  expect(boards).toHaveLength(12);
  for (const board of boards)
    expect((await site.request(`/api/leaderboards/${board.id}`)).board).toEqual(board);
  expect((await site.request("/api/leaderboards/precision")).error).toBe("board-not-found");
});

test("a week begins on Monday at midnight, UTC", () => {
  const monday = Date.UTC(2029, 11, 31);
  expect([monday - 1, monday, monday + WEEK - 1].map(weekOf)).toEqual([
    monday - WEEK,
    monday,
    monday,
  ]);
});
