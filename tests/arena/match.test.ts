import { expect, test } from "vitest";
import { arena } from "@/lib/games/arena";
import { LANES } from "@/lib/games/arena/names";
import { NO_CAREER, statsOf, withResult } from "@/lib/rooms/career";
import { matchEndedBy } from "@/lib/rooms/record";
import { dealToy } from "../support/questions";
import { ArenaRoom, fight, PEOPLE, RIGHT, WRONG } from "./arena-room";

const RESIGN = { type: "resign" };
const statuses = (testRoom) => LANES.map((lane) => testRoom.duel(lane).status);
const blueWins = () => fight().rounds(4, RIGHT, WRONG).rounds(4, RIGHT, WRONG, "BOTTOM");

test("each lane keeps its own rounds and clock", () => {
  const testRoom = fight("ember", "ember", { revealSeconds: 5 }).pass(5000);
  const began = testRoom.now;
  testRoom.pass(2000).round(RIGHT, WRONG);
  expect(testRoom.view("ana")).toMatchObject({ deadline: began + 7000, toAct: [1, 2, 4, 5] });
  testRoom.pass(5000);
  expect(LANES.map((lane) => testRoom.duel(lane).round)).toEqual([2, 1, 1]);
  expect(testRoom.view("ana").deadline).toBe(began + 27_000);
  expect(testRoom.view("bea").deadline).toBe(began + 20_000);
});

test("another lane's progress does not make an answer late, but its own does", () => {
  const testRoom = fight();
  const [ana, bea] = ["ana", "bea"].map((who) => [
    who,
    testRoom.answerOf(who, RIGHT),
    testRoom.view(who).step,
  ]);
  testRoom.round(WRONG, WRONG);
  expect(testRoom.refusal(...ana)).toBe("too-late");
  expect(testRoom.refusal(...bea)).toBeNull();
});

test("the first team to win two lanes wins, and the third is cancelled", () => {
  const testRoom = blueWins();
  expect(testRoom.view()).toMatchObject({
    outcome: { winners: [0, 1, 2], reason: "lanes" },
    state: { score: { BLUE: 2, RED: 0 } },
  });
  expect(statuses(testRoom)).toEqual(["FINISHED", "CANCELLED", "FINISHED"]);
  expect(testRoom.duel("MID")).toMatchObject({ result: null, question: null, deadline: null });
});

test("at one lane each the third decides, and those who have finished watch it", () => {
  const testRoom = fight().rounds(4, RIGHT, WRONG).rounds(4, WRONG, RIGHT, "MID");
  expect(testRoom.view("ana")).toMatchObject({ outcome: null, toAct: [2, 5], deadline: null });
  expect(testRoom.duel("BOTTOM", "ana").question.options).toHaveLength(4);
  expect(testRoom.refusal("ana", testRoom.answerOf("carla", RIGHT))).toBe("wrong-phase");
  expect(testRoom.rounds(4, WRONG, RIGHT, "BOTTOM").view().outcome.winners).toEqual([3, 4, 5]);
});

test("lanes that end in the same instant all count", () => {
  expect(statuses(fight().pass(13 * 20_000))).toEqual(Array(3).fill("FINISHED"));
});

test("the recap has every question, the one left open included", () => {
  const testRoom = blueWins();
  expect(testRoom.duel().reveals.map(({ round }) => round)).toEqual([1, 2, 3, 4]);
  expect(testRoom.duel("MID").reveals).toMatchObject([
    { round: 1, blows: [], correctOptionId: expect.any(String), explanation: "It is easy to see" },
  ]);
});

test("a player who drops keeps the seat and misses rounds, and nobody can claim for it", () => {
  const testRoom = fight().fallSilent("dani");
  for (let round = 0; round < 3; round++) testRoom.answer("ana", RIGHT).pass(20_000);
  expect(testRoom.view().players[3].present).toBe(false);
  expect(testRoom.duel().reveals[0].blows[1]).toMatchObject({ optionId: null, health: 25 });
  expect(testRoom.refusal("ana", { type: "claim" })).toBe("nothing-to-claim");
  expect(testRoom.send("dani", "join").round(WRONG, RIGHT).health()).toEqual([75, 25]);
});

test("resigning gives up only that lane, and the team may still win", () => {
  const testRoom = fight().play("ana", RESIGN);
  expect(testRoom.duel().result).toEqual({ winner: 3, reason: "resign" });
  expect(testRoom.view("ana")).toMatchObject({ seat: 0, toAct: [1, 2, 4, 5] });
  const { version } = testRoom.view();
  expect(testRoom.play("dani", RESIGN).view().version).toBe(version);
  expect(testRoom.play("eva", RESIGN).send("fran", "leave").view().outcome.winners).toEqual([
    0, 1, 2,
  ]);
});

test("a resignation at the reveal of the lanes leaves the others their pause", () => {
  const testRoom = fight("ember", "ember", { revealSeconds: 5 }).play("ana", RESIGN);
  expect(testRoom.view().phase).toBe("reveal");
  expect(testRoom.pass(5000).view()).toMatchObject({ phase: "duels", toAct: [1, 2, 4, 5] });
});

test("a lane's questions are of its topic, grow harder, and are new to the whole match", () => {
  const testRoom = new ArenaRoom({ topics: ["sql", "general", "bits"] });
  const requests = [];
  testRoom.deal = (request, random) => (requests.push(request), dealToy(request, random));
  testRoom.pickDuckies().lock().rounds(5, WRONG, WRONG);
  expect(requests.slice(0, 4).map(({ categories }) => categories)).toEqual([
    ["sql"],
    [],
    ["bits"],
    ["sql"],
  ]);
  expect(
    requests
      .slice(2)
      .map(({ ofFour }) => ofFour)
      .join(),
  ).toBe("easy,easy,medium,medium,medium,hard");
  expect(requests.map(({ used }) => used.length)).toEqual([...requests.keys()]);
});

test("with no question to deal, the match is a draw", () => {
  const testRoom = new ArenaRoom();
  testRoom.deal = () => null;
  expect(testRoom.pickDuckies().lock().view().outcome).toEqual({
    winners: [],
    reason: "no-questions",
  });
});

test("a rematch keeps the teams and begins again from the Duckies", () => {
  const testRoom = blueWins();
  for (const who of PEOPLE) testRoom.send(who, "rematch");
  expect(testRoom.view("dani")).toMatchObject({ phase: "duckies", seat: 3, outcome: null });
});

test("a career counts wins by Duckie and lane, and the accuracy and time of the answers given", () => {
  const testRoom = fight("patch").answer("dani", WRONG).pass(20_000);
  testRoom.pass(3000).round(WRONG, WRONG).rounds(3, RIGHT, WRONG).pass(1000).round(RIGHT, WRONG);
  const { figures } = matchEndedBy([arena], testRoom.play("eva", RESIGN).log);
  const results = [
    { result: "won", figures: figures[0] },
    { result: "lost", figures: figures[5] },
  ];
  expect(statsOf(arena, results.reduce(withResult, NO_CAREER))).toMatchObject({
    ...{ played: 2, patchPlayed: 1, patchWon: 1, sparkyPlayed: 1, sparkyWon: 0, emberPlayed: 0 },
    ...{ topPlayed: 1, topWon: 1, bottomPlayed: 1, bottomWon: 0, duelsWon: 1, duelsLost: 0 },
    ...{ accuracy: 80, averageAnswerMs: 800 },
  });
});
