import fc from "fast-check";
import { expect, test } from "vitest";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { sabotage, scramble } from "@/lib/games/versus/sabotage";
import { TestRoom } from "../support/test-room";
import { QuizRoom } from "./quiz-room";

const PLAIN = ["The long one", "The short one"];
const spend = (trick) => ({ type: "sabotage", trick });
const tokens = (testRoom) => testRoom.view().state.sabotage.map((each) => each.tokens);
const optionsFor = (testRoom, who) =>
  testRoom.view(who).state.question.options.map(({ text }) => text);
const sorted = (text) => [...text.toLowerCase()].sort().join("");

/** Both have a token, and every life. */
const armed = (rules) => new QuizRoom(sabotage, rules).round(true, true).round(true, true);

/** The round in which Ana's trick hits Bea. */
const hitBy = (trick, rules) => armed(rules).play("ana", spend(trick)).round(true, true);

test("every second answer of a streak earns a token", () => {
  const testRoom = new QuizRoom(sabotage);
  const earned = [..."++++-+-++"].map((sign) => tokens(testRoom.round(sign === "+", true))[0]);
  expect(earned).toEqual([0, 1, 1, 2, 2, 2, 2, 2, 3]);
});

test("a token is spent before answering, and at most one a round", () => {
  expect(new QuizRoom(sabotage).refusal("ana", spend("fog"))).toBe("no-token");
  const testRoom = armed().round(true, true).round(true, true);
  expect(testRoom.view("ana").legal).toContainEqual(expect.objectContaining(spend("fog")));
  expect(testRoom.play("ana", spend("fog")).refusal("ana", spend("time-bomb"))).toBe(
    "already-sabotaged",
  );
  expect(testRoom.answer("bea", true).refusal("bea", spend("fog"))).toBe("not-your-turn");
  expect(tokens(testRoom)).toEqual([1, 2]);
});

test("a trick hits the rival's next round, and no other", () => {
  const testRoom = armed().play("ana", spend("time-bomb"));
  const times = () => ["ana", "bea"].map((who) => testRoom.view(who).deadline - testRoom.now);
  const seen = [
    times(),
    (testRoom.round(true, true), times()),
    (testRoom.round(true, true), times()),
  ];
  expect(seen).toEqual([
    [15_000, 15_000],
    [15_000, 5000],
    [15_000, 15_000],
  ]);
});

test("a time bomb leaves at least 3 s, and the server enforces it", () => {
  const testRoom = hitBy("time-bomb", { secondsPerQuestion: 6 });
  const [late] = testRoom.view("bea").legal;
  expect(testRoom.pass(2999).view().toAct).toEqual([0, 1]);
  expect(testRoom.pass(1).refusal("bea", late)).toBe("not-your-turn");
  expect(testRoom.answer("ana", true).marks("correct")).toEqual([true, false]);
});

test("a fog scrambles both of the rival's options, and a spectator's, until the last 4 s", () => {
  const testRoom = hitBy("fog").pass(10_999);
  expect(optionsFor(testRoom, "ana").sort()).toEqual(PLAIN);
  for (const viewer of ["bea", null]) {
    const fogged = optionsFor(testRoom, viewer);
    expect(fogged.map(sorted)).toEqual(optionsFor(testRoom, "ana").map(sorted));
    expect(JSON.stringify(testRoom.view(viewer).state.question)).not.toMatch(/long one|short one/i);
  }
  const { version, step } = testRoom.view("bea");
  expect(testRoom.pass(1).view("bea")).toMatchObject({ version: version + 1, step });
  expect(optionsFor(testRoom, "bea").sort()).toEqual(PLAIN);
});

test("a fog and a bomb in one round each keep their time, in either order", () => {
  for (const [secondsPerQuestion, bombMs, fogMs] of [
    [5, 3000, 1000],
    [7, 3000, 3000],
    [15, 5000, 11_000],
  ]) {
    const testRoom = armed({ secondsPerQuestion }).play("ana", spend("fog"));
    const began = testRoom.play("bea", spend("time-bomb")).round(true, true).now;
    testRoom.pass(Math.max(bombMs, fogMs));
    const expiries = testRoom.log
      .filter(({ type }) => type === "expired")
      .map(({ at }) => at - began);
    expect(expiries).toEqual([bombMs, fogMs].sort((a, b) => a - b));
    expect([testRoom.view().toAct, optionsFor(testRoom, "bea").sort()]).toEqual([[1], PLAIN]);
  }
});

test("scrambling keeps the letters and the spaces, and never the order", () => {
  const names = fc.stringMatching(/^[a-zñé]{1,9}( [a-zñé]{1,9}){0,2}$/);
  fc.assert(
    fc.property(names, fc.nat(), (name, seed) => {
      const scrambled = scramble(name, seededRandom(numberedSeed(seed)));
      expect(sorted(scrambled)).toBe(sorted(name));
      expect(scrambled.replace(/\S/g, "x")).toBe(name.replace(/\S/g, "x"));
      expect(scrambled === name).toBe(new Set(name.replaceAll(" ", "")).size === 1);
    }),
  );
});

test.each([
  ["gains a life if the rival is wrong", false, true, false, 5],
  ["gains one if the rival is late, so that silence is no escape", false, true, null, 5],
  ["gains nothing if the rival is right", false, true, true, 4],
  ["never passes the starting lives", true, true, false, 5],
  ["makes up for its own miss", true, false, false, 5],
])("Life Steal %s", (_, anaBefore, ana, bea, lives) => {
  const testRoom = armed().play("ana", spend("life-steal")).round(anaBefore, false);
  expect(testRoom.round(ana, bea).standings("lives")[0]).toBe(lives);
});

test("the computer spends its tokens, and still answers", () => {
  const testRoom = new TestRoom({ game: sabotage, rules: { lives: 10 }, computers: ["max"] }).pass(
    200_000,
  );
  const actions = testRoom.log.flatMap(({ action }) => action?.type ?? []);
  expect(actions).toContain("sabotage");
  expect(actions.filter((type) => type === "answer")).toHaveLength(testRoom.view().state.round);
});
