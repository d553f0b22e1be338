import fc from "fast-check";
import { expect, test } from "vitest";
import { dayOf, endOf, streakOf } from "@/lib/games/day";
import { dealQuestion } from "@/lib/questions/deal";
import { optionOf } from "../support/questions";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
const DAY_MS = 24 * 60 * 60 * 1000;

/** Answers up to that many of today's questions, and gives them without their ids. */
async function playDaily(player, guess, rounds = 10) {
  const { matchId } = await player.call("game/daily/start", {});
  let { question } = await player.call(`game/${matchId}/summary`);
  const asked = [];
  while (question && asked.length < rounds) {
    asked.push([question.type, question.text, ...(question.options ?? []).map(({ text }) => text)]);
    const body = { matchId, questionId: question.id, ...guess(question) };
    question = (await player.call("game/daily/answer", body)).nextQuestion;
  }
  return { matchId, asked };
}

const always = (index, userValue) => (question) =>
  question.options ? { selectedOptionId: question.options[index].id } : { userValue };
const knowing = (userValue) => (question) =>
  question.options ? { selectedOptionId: optionOf(question, true) } : { userValue };

test("everyone gets the same ten questions on any instance, however they answer, and others next day", async () => {
  const [one, other] = [1, 2].map(() => new Site(storage(), { deal: dealQuestion }));
  const ana = await one.guest("Ana");
  const { asked } = await playDaily(ana, always(0, 1));
  expect(asked.map(([type]) => type)).toEqual(Array(5).fill(["BINARY", "NUMERIC"]).flat());
  expect((await playDaily(await other.guest("Bea"), always(1, 5000))).asked).toEqual(asked);
  one.time.pass(DAY_MS);
  expect((await playDaily(ana, always(0, 1))).asked).not.toEqual(asked);
});

test("the questions cannot be worked out without the site's secret", async () => {
  const [one, other] = await Promise.all(
    ["a", "b"].map(async (letter) => {
      const env = { AUTH_SECRET: letter.repeat(40) };
      const ana = await new Site(storage(), { deal: dealQuestion, env }).guest("Ana");
      return (await playDaily(ana, always(0, 1), 3)).asked;
    }),
  );
  expect(one).not.toEqual(other);
});

test("a round scores up to 100, and a guess less the further off it is", async () => {
  const ana = await new Site(storage()).guest("Ana");
  const { matchId } = await playDaily(ana, knowing(200));
  const { rounds, ...summary } = await ana.call(`game/${matchId}/summary`);
  expect(rounds.map(({ marks }) => marks[0].points)).toEqual(Array(5).fill([100, 50]).flat());
  expect(summary).toMatchObject({ mode: "daily", score: 750, gameOver: true });
});

test("there is one attempt a day, even for starts at once, after resigning, or after signing up", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  expect(await ana.call("game/daily")).toMatchObject({ matchId: null, days: [] });
  const starts = await Promise.all([1, 2, 3].map(() => ana.call("game/daily/start", {})));
  const { matchId } = await playDaily(ana, knowing(100), 3);
  expect(starts.map((start) => start.matchId)).toEqual([matchId, matchId, matchId]);

  const account = await site.account("Ana", ana);
  expect(await playDaily(account, knowing(100), 1)).toMatchObject({ matchId });
  expect((await account.call(`game/${matchId}/resign`, {})).rounds).toHaveLength(4);
  expect(await playDaily(account, knowing(100))).toEqual({ matchId, asked: [] });
  expect((await account.call("game/daily")).days).toEqual([]);
});

test("its replay opens to anyone the next day, and the days completed are kept", async () => {
  const site = new Site(storage());
  const ana = await site.guest("Ana");
  const { matchId } = await playDaily(ana, knowing(100));
  const { day, nextAt, days } = await ana.call("game/daily");
  expect(days).toEqual([day]);
  const replay = (token) => site.request(`/api/matches/${matchId}/replay`, { token });
  site.time.pass(nextAt - site.time.now() - 1);
  expect(await replay(ana.token)).toMatchObject({ status: 403, error: "replay-not-open" });
  expect(await replay()).toMatchObject({ status: 403 });
  site.time.pass(1);
  expect((await replay()).frames.at(-1).state.reveals).toHaveLength(10);
  await playDaily(ana, knowing(1));
  expect((await ana.call("game/daily")).days).toEqual([day, dayOf(nextAt)]);
});

test("a streak lasts until a whole day is missed", () => {
  const days = ["2030-02-27", "2030-03-01", "2030-02-28", "2030-03-04", "2030-03-04"];
  expect(streakOf(days.slice(0, 3), "2030-03-02")).toEqual({ current: 3, best: 3 });
  expect(streakOf(days.slice(0, 3), "2030-03-03")).toEqual({ current: 0, best: 3 });
  expect(streakOf(days, "2030-03-04")).toEqual({ current: 1, best: 3 });
  expect(streakOf([], "2030-03-04")).toEqual({ current: 0, best: 0 });
});

test("a day ends at the first instant of the next", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 4e12 }), (instant) => {
      const end = endOf(dayOf(instant));
      expect([dayOf(end - 1), end % DAY_MS]).toEqual([dayOf(instant), 0]);
    }),
  );
});

test("a start that finds the round opened but cannot read it yet is refused, and works when repeated", async () => {
  const { live } = storage();
  let isBehind = true;
  const rooms = {
    ...live.rooms,
    open: async (...args) => (await live.rooms.open(...args)) && !isBehind,
    read: async (...args) => (isBehind ? [] : live.rooms.read(...args)),
  };
  const ana = await new Site({ ...storage(), live: { ...live, rooms } }).guest("Ana");
  expect(await ana.call("game/daily/start", {})).toMatchObject({ error: "storage-unreachable" });
  isBehind = false;
  expect((await playDaily(ana, always(0, 1), 1)).asked).toHaveLength(1);
});
