import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { binaryDuel, precisionDuel } from "@/lib/games/versus/duels";
import { QuizRoom } from "./quiz-room";

describe("Binary Duel", () => {
  const duel = (rules) => new QuizRoom(binaryDuel, rules);

  test("a right answer scores 50 times the new streak, and a wrong one ends the streak", () => {
    const testRoom = duel();
    const points = [true, true, true, false, true].map(
      (each) => testRoom.round(each, true).marks("points")[0],
    );
    expect(points).toEqual([50, 100, 150, 0, 50]);
    expect(testRoom.standings("bestStreak")).toEqual([3, 5]);
  });

  test.each([
    ["wrong", false],
    ["late", null],
  ])("being %s costs a life, or two against a rival who is right and already on two", (_, miss) => {
    const testRoom = duel({ lives: 9 });
    const costs = [true, true, true, false].map(
      (ana) => testRoom.round(ana, miss).marks("lifeDelta")[1],
    );
    expect(costs).toEqual([-1, -1, -2, -1]);
  });

  test("the last one alive wins, and lives stop at 0", () => {
    const testRoom = duel({ lives: 3 }).round(true, false).round(true, false).round(true, false);
    expect(testRoom.standings("lives")).toEqual([3, 0]);
    expect(testRoom.view().outcome).toEqual({ winners: [0], reason: "knockout" });
  });

  test("if both fall together it is a draw, whatever the score", () => {
    const testRoom = duel({ lives: 2 }).round(true, true).round(true, false).round(false, true);
    expect(testRoom.round(false, null).view().outcome).toEqual({ winners: [], reason: "knockout" });
  });

  test.each([
    ["more lives", "++++--", "+-++++", { winners: [1], reason: "lives" }],
    ["then the higher score", "-+++++", "+-++++", { winners: [0], reason: "score" }],
    ["and else nobody", "++-+++", "++-+++", { winners: [], reason: "score" }],
  ])("after the last round, the winner has %s", (_, ana, bea, outcome) => {
    const testRoom = duel({ rounds: 6 });
    [...ana].forEach((sign, round) => testRoom.round(sign === "+", bea[round] === "+"));
    expect(testRoom.view().outcome).toEqual(outcome);
  });

  test("a resignation ends it with the open question unrevealed", () => {
    const view = duel().answer("bea", false).play("ana", { type: "resign" }).view();
    expect(view).toMatchObject({ toAct: [], outcome: { winners: [1], reason: "resign" } });
    expect(view.state).toMatchObject({ question: null, reveals: [] });
  });
});

describe("Precision Duel, where the truth is 100", () => {
  const round = (...guesses) => new QuizRoom(precisionDuel).round(...guesses);

  test.each([
    ["the closer guess scores 100 and the other loses a life", 90, 150, [100, 0], [0, -1]],
    ["guessing low does not pay", 40, 220, [0, 100], [-1, 0]],
    ["half ties with double, and a tie costs nothing", 50, 200, [0, 0], [0, 0]],
    ["any guess beats none", 0, null, [100, 0], [0, -1]],
    ["no answer costs a life, for both too", null, null, [0, 0], [-1, -1]],
    ["zero is further than any positive guess", 0, 1e30, [0, 100], [-1, 0]],
    ["zero ties with a negative guess", 0, -100, [0, 0], [0, 0]],
  ])("%s", (_, ana, bea, points, lifeDeltas) => {
    const testRoom = round(ana, bea);
    expect([testRoom.marks("points"), testRoom.marks("lifeDelta")]).toEqual([points, lifeDeltas]);
  });

  test("guesses that are off by the same factor tie", () => {
    fc.assert(
      fc.property(fc.integer({ min: 101, max: 99_999 }), (high) => {
        expect(round(high, 10_000 / high).marks("lifeDelta")).toEqual([0, 0]);
      }),
    );
  });

  test("the average deviation is of the guesses made", () => {
    expect(round(90, null).round(130, 50).standings("averageDeviation")).toEqual([20, 50]);
  });
});
