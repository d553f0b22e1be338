import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { dealQuestion } from "@/lib/questions/deal";
import { LIMITS } from "@/lib/server/limits";
import { optionOf } from "../support/questions";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
const DAY_MS = 24 * 60 * 60 * 1000;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** One game, as its player's client keeps it. */
async function begin(player, mode, rules, headers) {
  const call = (path, body, token = player.token) =>
    player.site.request(`/api/game/${path}`, { body, token, headers });
  const started = await call(`${mode}/start`, rules);
  const game = {
    ...started,
    call,
    async answer(reply, { question = game.question, token, matchId = started.matchId } = {}) {
      const given =
        mode === "survival"
          ? { selectedOptionId: optionOf(question, reply) }
          : { userValue: reply };
      const body = { matchId, questionId: question.id, ...given };
      const answered = await call(`${mode}/answer`, body, token);
      game.question = answered.nextQuestion ?? game.question;
      return answered;
    },
    async play(...replies) {
      const answers = [];
      for (const reply of replies) answers.push(await game.answer(reply));
      return answers;
    },
    state: (token) => call(`${started.matchId}/state`, undefined, token),
    act: (body, token) => call(`${started.matchId}/act`, body, token),
    summary: (token) => call(`${started.matchId}/summary`, undefined, token),
  };
  return game;
}

const ana = (options) => new Site(storage(), options).guest("Ana");
const column = (answers, field) => answers.map((answer) => answer[field]);

test("Survival scores by the streak, and ends with the third miss", async () => {
  const game = await begin(await ana(), "survival");
  expect(game).toMatchObject({ status: 200, lives: 3, question: { type: "BINARY" } });
  const answers = await game.play(true, true, true, false, true, true);
  expect(column(answers, "runScore")).toEqual([50, 150, 300, 0, 50, 150]);
  expect(column(answers, "score")).toEqual([50, 150, 300, 300, 350, 450]);
  expect(column(answers, "lifeDelta")).toEqual([0, 0, 0, -1, 0, 0]);
  expect(await game.play(false, false)).toMatchObject([
    { correct: false, newLives: 1, streak: 0, gameOver: false },
    { newLives: 0, gameOver: true, nextQuestion: null },
  ]);
  expect(await game.answer(true)).toMatchObject({ status: 409, error: "game-finished" });
});

test("Precision's damage is by percent unless asked, and is not cut to the life left", async () => {
  const game = await begin(await ana(), "precision");
  expect(game).toMatchObject({
    lives: 100,
    question: { type: "NUMERIC", unit: "metres", tolerance: 5 },
  });
  expect(await game.play(104, 60, 300)).toMatchObject([
    { deviation: 4, lifeDelta: 0, newLives: 100, correctValue: 100, score: 96 },
    { deviation: 40, lifeDelta: -40, newLives: 60, score: 156, gameOver: false },
    { deviation: 200, lifeDelta: -200, newLives: 0, score: 156, gameOver: true },
  ]);
});

test("of two taps at once, on two instances, one counts", async () => {
  const player = await ana();
  const game = await begin(player, "survival");
  const { matchId, question } = game;
  const body = { matchId, questionId: question.id, selectedOptionId: optionOf(question, false) };
  const taps = [player.site, new Site(storage())].map((site) =>
    site.request("/api/game/survival/answer", { body, token: player.token }),
  );
  expect(column(await Promise.all(taps), "status").sort()).toEqual([200, 409]);
  expect(await game.summary()).toMatchObject({ lives: 2, rounds: [{ round: 1 }] });
});

test("the summary has the answered rounds, and the open question to resume with", async () => {
  const game = await begin(
    await ana(),
    "precision",
    { damage: "ratio" },
    { "accept-language": "es" },
  );
  await game.play(100, 102, 50);
  const summary = await game.summary();
  expect(summary).toMatchObject({ mode: "precision", score: 248, lives: 90, bestStreak: 2 });
  expect(summary).toMatchObject({ averageDeviation: 52 / 3, rules: { damage: "ratio" } });
  expect(summary.question).toEqual({ ...game.question, text: "¿Cuánto mide?" });
  expect(summary.rounds.map(({ marks }) => marks[0].answer.value)).toEqual([100, 102, 50]);
});

test("wrong requests are refused, and change nothing", async () => {
  const player = await ana();
  const game = await begin(player, "survival");
  const { token } = await player.site.guest("Bea");
  const { matchId, question } = game;
  const numeric = { matchId, questionId: question.id, userValue: 1 };
  const refusals = [
    await game.answer(true, { token }),
    await game.summary(token),
    await game.answer(true, { matchId: randomUUID() }),
    await game.call("nothing/summary"),
    await game.answer(true, { matchId: "nothing" }),
    await game.answer(true, {
      question: { ...question, options: [{ id: randomUUID(), text: "long" }] },
    }),
    await game.call("precision/answer", numeric),
    await game.call("survival/start", { categories: ["gossip"] }),
    await game.call("survival/start", {}, null),
  ];
  expect(column(refusals, "status")).toEqual([403, 403, 404, 404, 400, 400, 400, 400, 401]);
  expect(column(refusals, "message").join()).not.toMatch(/room|seat/);
  expect(await game.summary()).toMatchObject({ lives: 3, rounds: [], question });
  expect((await begin(await ana({ deal: () => null }), "survival")).status).toBe(404);
});

test("a solo game has no code, and no room route reaches it", async () => {
  const player = await ana();
  const { matchId } = await begin(player, "survival");
  expect((await player.in(matchId).state()).error).toBe("room-not-found");
  expect((await player.create({ game: "survival" })).status).toBe(400);
  expect((await player.site.request("/api/me/rooms", player)).rooms).toEqual([]);
});

test("a solo game's state is a room's view with every reveal, and an action's has the last", async () => {
  const game = await begin(await ana(), "precision");
  await game.play(100, 90);
  const { view, personalBest } = await game.state();
  expect(personalBest).toBeNull();
  expect(view).toMatchObject({
    ...{ code: game.matchId, matchId: game.matchId, game: "precision", seat: 0, toAct: [0] },
    players: [{ name: "Ana" }],
    state: { round: 3, question: game.question, reveals: (await game.summary()).rounds },
  });

  const { reply } = await game.act({ action: { type: "answer", value: 80 }, step: view.step });
  expect(Object.keys(reply)).toEqual(["view"]);
  expect(reply.view.state).toMatchObject({
    standings: [{ score: 270, lives: 70 }],
    reveals: [{ round: 3 }],
  });
});

test("a solo action counts once under its id, and never lands on a later question", async () => {
  const game = await begin(await ana(), "precision");
  const { step } = (await game.state()).view;
  const send = (id) => game.act({ action: { type: "answer", value: 90 }, step, id });
  const { view } = await send("first");
  expect((await send("first")).view).toEqual(view);
  expect(await send("second")).toMatchObject({ status: 409, error: "too-late" });
  expect((await game.summary()).rounds).toHaveLength(1);
});

test("the action that ends a solo game brings the personal best, and its view outlives the room", async () => {
  const player = await ana();
  await (await begin(player, "precision")).play(90, 0);
  await player.site.runJobs();
  const game = await begin(player, "precision");
  await game.play(100, 80);
  const resign = () => game.act({ action: { type: "resign" } });
  const { view, personalBest } = await resign();
  expect([personalBest, view.outcome.reason]).toEqual([90, "resign"]);
  expect(column(view.state.reveals, "round")).toEqual([1, 2]);

  await player.site.runJobs();
  player.site.time.pass(2 * DAY_MS);
  const { code, seat, outcome, state } = view;
  expect(await game.state()).toMatchObject({ personalBest, view: { code, seat, outcome, state } });
  expect((await resign()).error).toBe("game-finished");
});

test("only its player can see a solo game or act in it, and a wrong id is no wrong code", async () => {
  const player = await ana();
  const game = await begin(player, "survival");
  const bea = await player.site.guest("Bea");
  const { code } = await bea.create();
  const resign = { action: { type: "resign" } };
  const refusals = [
    await game.state(bea.token),
    await game.act(resign, bea.token),
    await game.state(null),
    await game.act(resign, null),
    await bea.call(`game/${code}/state`),
    await bea.call(`game/${code}/act`, resign),
    await game.act({ action: { type: "abort" } }),
    await game.act({ action: { type: "claim" } }),
    await game.act({ action: { type: "answer" } }),
  ];
  expect(column(refusals, "error")).toEqual([
    ...["not-a-player", "not-a-player", "unauthorized", "unauthorized"],
    ...["match-not-found", "match-not-found"],
    ...["cannot-abort", "nothing-to-claim", "invalid-request"],
  ]);
  expect((await game.state()).view).toMatchObject({ outcome: null, state: { reveals: [] } });

  for (let tries = 0; tries <= LIMITS.wrongCodesByPlayer.max; tries++) {
    expect((await game.call(`${randomUUID()}/state`)).error).toBe("match-not-found");
  }
  expect((await player.in(code).state()).status).toBe(200);
});

test("a finished game outlives its room, and one left unfinished does not", async () => {
  const player = await ana();
  const [finished, left] = [await begin(player, "precision"), await begin(player, "precision")];
  await finished.play(90, 0);
  await player.site.runJobs();
  const before = (await finished.summary()).reply;
  player.site.time.pass(2 * DAY_MS);
  expect((await finished.summary()).reply).toEqual(before);
  expect(column([await finished.answer(1), await left.answer(1)], "status")).toEqual([409, 404]);
});

test("games are recorded, a resigned one too, with a personal best for each rule of damage", async () => {
  const player = await ana();
  const play = async (damage, ...guesses) => {
    const game = await begin(player, "precision", { rules: { damage } });
    await game.play(...guesses);
    player.site.time.pass(1000);
    const { personalBest, gameOver } = await game.call(`${game.matchId}/resign`, {});
    expect(gameOver).toBe(true);
    await player.site.runJobs();
    return personalBest;
  };
  const bests = [
    await play("percent", ...Array(10).fill(100), 0),
    await play("ratio", 80),
    await play("ratio", 110),
    await play("percent", 100),
  ];
  expect(bests).toEqual([null, null, 80, 1000]);
  const forChildren = await begin(player, "precision", { easy: true });
  expect((await forChildren.summary()).personalBest).toBeNull();
  expect((await player.site.request("/api/me/stats", player)).games).toEqual({
    precision: {
      ...{ played: 4, won: 1, lost: 3, drawn: 0, currentStreak: 0, bestStreak: 1 },
      ...{ bestScore: 1000, bestAnswerStreak: 10, averageDeviation: 130 / 14 },
    },
  });
});

test("with the real bank, ids are new UUIDs and a question shows nothing else", async () => {
  const game = await begin(await ana({ deal: dealQuestion }), "survival", {
    categories: ["space"],
  });
  const { id, options, ...rest } = game.question;
  const ids = [game.matchId, game.sessionId, id, ...column(options, "id")];
  expect([...new Set(ids)]).toEqual(Array(5).fill(expect.stringMatching(UUID)));
  expect(rest).toEqual({ type: "BINARY", category: "space", text: expect.any(String) });
  expect(options.flatMap(Object.keys)).toEqual(["id", "text", "id", "text"]);
});

test("two players read one question each in their own language, and both are recorded", async () => {
  const site = new Site(storage());
  const { code, ana, bea } = await site.lobby({ game: "binary-duel", rules: { lives: 1 } });
  const { question } = (await bea.post("join")).view.state;
  const headers = { "accept-language": "es" };
  const { view } = await site.request(`/api/room/state?code=${code}`, { ...ana, headers });
  expect([question.text, view.state.question.text]).toEqual([
    "Which is longer?",
    "¿Cuál es más largo?",
  ]);
  await ana.act({ type: "answer", optionId: optionOf(view.state.question, true) });
  await bea.act({ type: "answer", optionId: optionOf(question, false) });
  const stats = await Promise.all([ana, bea].map((each) => site.request("/api/me/stats", each)));
  expect(stats.map(({ games }) => games["binary-duel"])).toMatchObject([
    { played: 1, won: 1, currentStreak: 1, bestScore: 50 },
    { played: 1, lost: 1, currentStreak: 0, bestScore: 0 },
  ]);
});
