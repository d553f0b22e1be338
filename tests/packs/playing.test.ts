import { expect, test } from "vitest";
import { packRevisions } from "@/lib/server/storage/sql/schema";
import { Site } from "../support/site";
import { twoSites } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, SECOND } from "../support/time";
import { EVERY_KIND, optionIn, RIVERS, shelve, YEARS } from "./packs";

const storage = embeddedStorage();
const OTHERS = [{ text: "Something else?", options: ["This", "That"], correct: [0] }];

async function duel(host, guest, pack) {
  const rules = { pack, rounds: 3, revealSeconds: 0 };
  const { code } = await host.create({ game: "binary-duel", rules });
  await guest.in(code).post("join");
  return [host.in(code), guest.in(code)];
}

/** The second player misses the questions that `misses` picks. Gives the question's text. */
async function playRound(players, misses = () => false, questions = RIVERS) {
  const { question } = (await players[0].view()).state;
  for (const [seat, player] of players.entries()) {
    const optionId = optionIn(questions, question, !(seat === 1 && misses(question)));
    await player.act({ type: "answer", optionId });
  }
  return question.text;
}

test("a mode says what kind of question a pack lacks, and a Party takes either", async () => {
  const ana = await new Site(storage()).guest("Ana");
  const [choices, numbers] = [await shelve(ana), await shelve(ana, YEARS)];
  const create = (game, { link }) => ana.create({ game, rules: { pack: link } });
  expect(await create("precision-duel", choices)).toMatchObject({
    error: "pack-unsuitable",
    message: expect.stringContaining("whose answer is a number"),
  });
  expect((await create("arena", numbers)).message).toContain("with options");
  expect(await ana.call("game/survival/start", { pack: numbers.id })).toMatchObject({
    status: 409,
  });
  for (const game of ["sabotage", "party", "arena"]) {
    expect((await create(game, choices)).view.rules.packName).toBe("Rivers");
  }
  expect(await create("party", numbers)).toMatchObject({ status: 200 });
  const { question } = await ana.call("game/precision/start", { rules: { pack: numbers.link } });
  expect(YEARS.map(({ text }) => text)).toContain(question.text);
});

test("each game counts the questions that it can ask, and a small pack is played once through", async () => {
  const ana = await new Site(storage()).guest("Ana");
  const all = { text: "Mammals?", options: ["Bat", "Whale", "All of the above"], correct: [2] };
  const { id, link } = await shelve(ana, [...Object.values(EVERY_KIND), all, RIVERS[0]]);
  const counts = { party: 8, arena: 3, survival: 2, "binary-duel": 2, precision: 1 };
  expect((await ana.call(`packs/${id}`)).usable).toMatchObject(counts);
  expect((await ana.call(`shared-packs/${link}`)).usable).toMatchObject(counts);

  const create = (game, rules) => ana.create({ game, rules: { pack: link, ...rules } });
  const { rules } = (await create("party")).view;
  expect([rules.rounds, rules.kinds.length]).toEqual([8, 7]);
  expect((await create("party", { rounds: 10 })).view.rules.rounds).toBe(10);
  expect((await create("party", { kinds: ["BINARY", "NUMERIC"] })).view.rules.rounds).toBe(3);
  expect((await create("sabotage")).view.rules.rounds).toBe(2);
});

test("a Party that could deal nothing is refused", async () => {
  const ana = await new Site(storage()).guest("Ana");
  const { link } = await shelve(ana);
  const create = (rules) => ana.create({ game: "party", rules: { kinds: ["POLL"], ...rules } });
  expect(await create({ pack: link })).toMatchObject({ error: "pack-unsuitable" });
  expect(await create()).toMatchObject({ status: 400, issues: [{ path: "rules.kinds" }] });
});

test("results count an accepted spelling, go by rate, and last through edits", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
  const questions = ["often", "once"].map((text) => ({ text, accepted: ["right"] }));
  const { id } = await shelve(ana, questions.slice(0, 1));
  const edit = (edited) => ana.call(`packs/${id}/edit`, { name: "Words", questions: edited });
  async function play() {
    const { code, view } = await ana.create({ game: "party", rules: { pack: id } });
    const rival = bea.in(code);
    await rival.post("join");
    await ana.post("start");
    for (let round = 0; round < view.rules.rounds; round++) {
      const { question } = (await ana.view()).state;
      await ana.act({ type: "answer", text: "rite" });
      await rival.act({ type: "answer", text: "wrong" });
      const action = { type: "accept", questionId: question.id, text: "rite" };
      expect(await rival.post("host", { action })).toMatchObject({ error: "not-the-host" });
      if (question.text === "often") await ana.post("host", { action });
      site.time.pass(15 * SECOND);
    }
    expect((await ana.view()).outcome).not.toBeNull();
  }
  await play();
  await play();
  await edit(questions);
  site.time.pass(SECOND);
  await play();

  const results = async () => (await ana.call(`packs/${id}/results`)).questions;
  const [rare, common] = [
    { asked: 2, missed: 2 },
    { asked: 6, missed: 3 },
  ];
  expect(await results()).toEqual([
    { index: 1, ...rare },
    { index: 0, ...common },
  ]);
  const [first, second] = (await ana.call(`packs/${id}?ids=1`)).questions;
  await edit([
    { ...second, id: undefined, text: "Once?" },
    { ...EVERY_KIND.number, id: first.id },
  ]);
  expect(await results()).toEqual([
    { index: 0, ...rare },
    { index: 1, ...common },
  ]);
});

test("a room shows a pack's id and not its link, and the id lets nobody else play it", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
  const { id, link } = await shelve(ana);
  const { view } = await bea.create({ game: "party", rules: { pack: link, packName: "Forged" } });
  expect(view.rules).toMatchObject({ pack: id, packName: "Rivers" });
  expect(JSON.stringify(view)).not.toContain(link);
  expect(await bea.create({ game: "party", rules: { pack: id } })).toMatchObject({ status: 404 });
});

test("editing or deleting a pack changes no match that has begun, on any instance", async () => {
  const [here, there] = twoSites(storage());
  const [ana, bea] = [await here.guest("Ana"), await here.guest("Bea")];
  const pack = await shelve(ana);
  const players = await duel(ana, bea, pack.id);
  here.time.pass(SECOND);
  await ana.call(`packs/${pack.id}/edit`, { name: "Others", questions: OTHERS });
  const elsewhere = players.map((player) => player.on(there));
  const asked = [await playRound(elsewhere), await playRound(elsewhere), await playRound(players)];
  expect(asked.sort()).toEqual(RIVERS.map(({ text }) => text).sort());

  here.time.pass(SECOND);
  for (const player of players) await player.post("rematch");
  here.time.pass(SECOND);
  await ana.call(`packs/${pack.id}/delete`, {});
  for (const at of [elsewhere, players, elsewhere]) {
    expect(await playRound(at, () => false, OTHERS)).toBe("Something else?");
  }
  here.time.pass(SECOND);
  for (const player of players) await player.post("rematch");
  expect((await players[0].view()).outcome.reason).toBe("no-questions");
});

test("an edit during the Arena's picks does not reach its first question", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  const pack = await shelve(ana);
  const rules = { pack: pack.id, pickSeconds: 5, revealSeconds: 0 };
  await ana.create({ game: "arena", rules, computers: Array(5).fill("easy") });
  site.time.pass(SECOND);
  await ana.call(`packs/${pack.id}/edit`, { name: "Others", questions: OTHERS });
  site.time.pass(10 * SECOND);
  const shown = JSON.stringify((await ana.view()).state);
  expect(RIVERS.filter(({ text }) => shown.includes(text))).toHaveLength(3);
});

test("an old revision is kept while a game deals from it, and then deleted", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  const { id, revision } = await shelve(ana);
  const game = await ana.call("game/survival/start", { pack: id });
  await ana.call(`packs/${id}/delete`, {});
  const isKept = async () => {
    await site.runJobs();
    const rows = await storage().database.query((db) => db.select().from(packRevisions));
    return rows.some((row) => row.id === revision);
  };
  let { question } = game;
  for (let day = 0; day < 3; day++) {
    site.time.pass(23 * HOUR);
    expect(await isKept()).toBe(true);
    const selectedOptionId = optionIn(RIVERS, question, true);
    const answer = { matchId: game.matchId, questionId: question.id, selectedOptionId };
    question = (await ana.call("game/survival/answer", answer)).nextQuestion;
  }
  site.time.pass(49 * HOUR);
  expect(await isKept()).toBe(false);
});

test("a pack's match is unrated, opens only to its players and the maker, and tells the maker what was missed", async () => {
  const site = new Site(storage());
  const [maker, stranger] = [await site.guest("Eva"), await site.guest("Leo")];
  const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
  const pack = await shelve(maker);
  const { code } = await ana.create({ game: "binary-duel", rules: { pack: pack.link } });
  expect((await bea.in(code).post("join")).view.rated).toBe(false);

  const players = await duel(ana, bea, pack.link);
  for (let round = 0; round < RIVERS.length; round++)
    await playRound(players, ({ text }) => text === RIVERS[1].text);
  const { matchId } = await players[0].view();
  const replays = [ana, bea, maker, stranger, site.spectator()].map((each) =>
    each.call(`matches/${matchId}/replay`),
  );
  expect((await Promise.all(replays)).map(({ status }) => status)).toEqual([
    200, 200, 200, 403, 403,
  ]);

  const results = () => maker.call(`packs/${pack.id}/results`);
  expect(await results()).toMatchObject({
    matches: [{ id: matchId }],
    questions: [{ index: 1, asked: 2, missed: 1 }, { missed: 0 }, { missed: 0 }],
  });
  await maker.call(`packs/${pack.id}/edit`, { name: "Less", questions: [RIVERS[1], ...OTHERS] });
  expect((await results()).questions).toEqual([{ index: 0, asked: 2, missed: 1 }]);
});

test("a pack's score is on no leaderboard, even once its guest has an account, and is no best of the bank's", async () => {
  const site = new Site(storage());
  const guest = await site.guest("Ana");
  const { link } = await shelve(guest);
  async function score(player) {
    const { matchId, question } = await player.call("game/survival/start", { pack: link });
    const selectedOptionId = optionIn(RIVERS, question, true);
    await player.call("game/survival/answer", {
      matchId,
      questionId: question.id,
      selectedOptionId,
    });
    const summary = await player.call(`game/${matchId}/resign`, {});
    await site.runJobs();
    return summary;
  }
  await score(guest);
  const ana = await site.account("Ana", guest);
  expect(await score(ana)).toMatchObject({ score: 50, personalBest: 50 });
  expect((await ana.call("leaderboards/survival")).top).toEqual([]);
  expect((await ana.call("me/stats")).games.survival).toMatchObject({ played: 2, bestScore: 0 });
  const { matchId } = await ana.call("game/survival/start", {});
  expect((await ana.call(`game/${matchId}/summary`)).personalBest).toBeNull();
});
