import { describe, expect, test } from "vitest";
import { binaryDuel } from "@/lib/games/versus/duels";
import { party } from "@/lib/games/versus/party";
import { y } from "@/lib/games/y";
import { EAST, place, shoot, WEST } from "../support/fleets";
import { battleRoom, TestRoom } from "../support/test-room";
import { HOUR, MINUTE } from "../support/time";
import { QuizRoom } from "../versus/quiz-room";

const [ABORT, RESIGN] = [{ type: "abort" }, { type: "resign" }];
const ABORTED = { winners: [], reason: "aborted" };
const clock = { type: "turn", seconds: 30 };
const stone = (row) => ({ type: "place", row, col: 0 });
const gameOfY = (rules) => new TestRoom({ game: y, rules }).send("bea", "join");

describe("aborting", () => {
  test.each(["ana", "bea"])("%s may until both have moved, and the clocks then stop", (who) => {
    const testRoom = gameOfY({ clock }).play("ana", stone(0));
    expect(["ana", "bea", null].map((each) => testRoom.view(each).canAbort)).toEqual([
      true,
      true,
      false,
    ]);
    expect(testRoom.play(who, ABORT).pass(HOUR).view("bea")).toMatchObject({
      phase: "finished",
      outcome: ABORTED,
      toAct: [],
      legal: [],
      canAbort: false,
      clocks: [{ deadline: null }, { deadline: null }],
    });
    expect(testRoom.refusal("bea", stone(1))).toBe("game-finished");
  });

  test("nobody may once both have moved, and placing a fleet is a move", () => {
    const testRoom = new TestRoom().send("bea", "join").play("ana", place(WEST));
    expect(testRoom.view("ana").canAbort).toBe(true);
    expect(testRoom.play("bea", place(EAST)).view("ana").canAbort).toBe(false);
    expect(testRoom.refusal("ana", ABORT)).toBe("cannot-abort");
  });

  test("it stops a duel's questions, and is not for a game of more than two", () => {
    const duel = new QuizRoom(binaryDuel).play("bea", ABORT);
    const { version } = duel.view();
    expect(duel.pass(HOUR).view()).toMatchObject({ version, outcome: ABORTED });
    expect(new QuizRoom(party, {}, 3).refusal("bea", ABORT)).toBe("cannot-abort");
  });

  test("it does not change who starts the rematch", () => {
    const testRoom = gameOfY({}).play("bea", ABORT).send("ana", "rematch").send("bea", "rematch");
    expect(testRoom.view().toAct).toEqual([0]);
  });
});

describe("ending a match holds for any of its turns", () => {
  test("a resignation that crosses the rival's move stands", () => {
    const testRoom = gameOfY({});
    const { step } = testRoom.view("bea");
    expect(testRoom.play("ana", stone(0)).refusal("bea", RESIGN, step)).toBeNull();
    expect(testRoom.view().outcome).toEqual({ winners: [0], reason: "resign" });
  });

  test("so do leaving, aborting and claiming", () => {
    const left = gameOfY({});
    const { step } = left.view("bea");
    expect(left.play("ana", stone(0)).ask("bea", { type: "leave", step })).toBeNull();
    expect(gameOfY({}).play("ana", stone(0)).refusal("bea", ABORT, step)).toBeNull();
    const claimed = gameOfY({}).play("ana", stone(0)).fallSilent("bea");
    expect(claimed.pass(5 * MINUTE).refusal("ana", { type: "claim" }, step)).toBeNull();
  });

  test("but never for the next match", () => {
    const testRoom = battleRoom();
    const { step } = testRoom.view("ana");
    testRoom.play("ana", shoot(0, 0), RESIGN).send("ana", "rematch").send("bea", "rematch");
    for (const action of [RESIGN, ABORT])
      expect(testRoom.refusal("ana", action, step)).toBe("too-late");
    expect(testRoom.ask("ana", { type: "leave", step })).toBe("too-late");
  });
});
