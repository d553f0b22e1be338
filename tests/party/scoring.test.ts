import { expect, test } from "vitest";
import { party } from "@/lib/games/versus/party";
import { QuizRoom } from "../versus/quiz-room";

const RESIGN = { type: "resign" };
const three = (rules) => new QuizRoom(party, rules, 3);

test("it has ten questions of both kinds, and nobody is knocked out", () => {
  const testRoom = three();
  while (!testRoom.view().outcome) testRoom.round(null, null, null);
  const { state, outcome } = testRoom.view();
  expect(state.reveals.map(({ question }) => question.type[0]).join("")).toBe("BNBNBNBNBN");
  expect(testRoom.standings("lives")).toEqual([null, null, null]);
  expect(outcome).toEqual({ winners: [], reason: "score" });
});

test("a right answer scores 700, and up to 300 more for speed", () => {
  const testRoom = three()
    .answer("ana", true)
    .answer("bea", false)
    .pass(15_000)
    .answer("carla", true);
  expect(testRoom.marks("points")).toEqual([1000, 0, 775]);
});

test("a guess scores by how close it is in ratio", () => {
  const testRoom = new QuizRoom(party, {}, 4)
    .round(true, true, true, true)
    .round(100, 50, 125, 400);
  expect(testRoom.marks("points")).toEqual([1000, 500, 839, 0]);
  expect(testRoom.standings("streak")).toEqual([2, 0, 2, 0]);
});

test("the highest score wins, and may be shared", () => {
  const { outcome } = three({ rounds: 1 }).round(true, false, true).view();
  expect(outcome).toEqual({ winners: [0, 2], reason: "score" });
});

test("the rest play on without one who resigns, who cannot win", () => {
  const testRoom = three({ rounds: 2 }).round(true, false, false);
  const { version } = testRoom.play("ana", RESIGN).view();
  expect(testRoom.play("ana", RESIGN).view()).toMatchObject({ version, toAct: [1, 2] });
  expect(testRoom.answer("bea", 300).answer("carla", 1).view().outcome.winners).toEqual([1]);
});

test("a round closes if the only one it waits for resigns, and the last player left wins", () => {
  const testRoom = three().answer("ana", true).answer("bea", true).play("carla", RESIGN);
  expect(testRoom.view().state.round).toBe(2);
  expect(testRoom.play("ana", RESIGN).view().outcome).toEqual({ winners: [1], reason: "resign" });
});

test("those who tie share the win over one who resigned", () => {
  const testRoom = three({ rounds: 1 }).play("carla", RESIGN).round(true, true);
  expect(testRoom.view().outcome.winners).toEqual([0, 1]);
});

test("a rematch goes on without those who left or are away, while enough remain", () => {
  const testRoom = new QuizRoom(party, { rounds: 1 }, 4).round(true, false, false, false);
  testRoom.send("bea", "leave").fallSilent("carla").send("ana", "rematch").send("dani", "rematch");
  expect(testRoom.view().phase).toBe("finished");
  const { phase, players, toAct } = testRoom.pass(60_000).view();
  expect([phase, toAct]).toEqual(["question", [0, 1]]);
  expect(players.flatMap((each) => each?.name ?? [])).toEqual(["ana", "dani"]);

  testRoom.pass(20_000).send("dani", "leave").send("ana", "rematch");
  expect(testRoom.view().phase).toBe("finished");
});
