import fc from "fast-check";
import { expect, test } from "vitest";
import { precision } from "@/lib/games/versus/solo";
import { dealToy } from "../support/questions";
import { QuizRoom } from "./quiz-room";

function markOf(guess, rules, changes = {}) {
  const testRoom = new QuizRoom(precision, rules);
  testRoom.deal = (request, random) => {
    const question = dealToy(request, random);
    const { value = 100, tolerance } = changes;
    return { ...question, tolerance, figure: { ...question.figure, value } };
  };
  return testRoom.round(100).round(guess).view().state.reveals.at(-1).marks[0];
}

test.each([
  [100, 0, 0, 100],
  [105, 5, 0, 95],
  [95, 5, 0, 95],
  [105.4, 5.4, -5, 95],
  [89.5, 10.5, -11, 89],
  [0, 100, -100, 0],
  [-50, 150, -150, 0],
  [1000, 900, -900, 0],
])(
  "by percent, %d for 100 is off by %d, changes life by %d and scores %d",
  (guess, deviation, lifeDelta, points) => {
    expect(markOf(guess)).toMatchObject({ deviation, lifeDelta, points });
  },
);

test.each([
  [105, 0],
  [105.1, -1],
  [50, -10],
  [200, -10],
  [400, -20],
  [1000, -25],
  [0, -25],
  [-100, -25],
])("by ratio, %d for 100 changes life by %d", (guess, lifeDelta) => {
  expect(markOf(guess, { damage: "ratio" }).lifeDelta).toBe(lifeDelta);
});

test("a question may have its own tolerance, and by ratio a miss still costs at least 1", () => {
  expect(markOf(120, {}, { tolerance: 20 }).lifeDelta).toBe(0);
  expect(markOf(101, { damage: "ratio" }, { tolerance: 0 }).lifeDelta).toBe(-1);
});

test("exactly 5% off is within the tolerance, whatever the value", () => {
  const values = fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean);
  fc.assert(
    fc.property(values, fc.constantFrom(95, 105), (thousandths, percent) => {
      const value = thousandths / 1000;
      expect(markOf((value * percent) / 100, {}, { value }).lifeDelta).toBe(0);
    }),
  );
});

test.each([
  [9, "knockout", []],
  [10, "knockout", [0]],
  [9, "resign", []],
  [10, "resign", [0]],
])("after %i good rounds, a %s leaves the winners %j", (rounds, reason, winners) => {
  const testRoom = new QuizRoom(precision);
  for (let round = 0; round < rounds; round++) testRoom.round(100);
  if (reason === "resign") testRoom.play("ana", { type: "resign" });
  else testRoom.round(0);
  expect(testRoom.view().outcome).toEqual({ winners, reason });
});

test("a wild guess keeps its deviation, and counts as 1,000 in the average", () => {
  const testRoom = new QuizRoom(precision, { damage: "ratio" }).round(100).round(100_100);
  expect([testRoom.marks("deviation"), testRoom.standings("averageDeviation")]).toEqual([
    [100_000],
    [500],
  ]);
});
