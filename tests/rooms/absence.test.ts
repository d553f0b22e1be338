import { describe, expect, test } from "vitest";
import { party } from "@/lib/games/versus/party";
import { sabotage } from "@/lib/games/versus/sabotage";
import { y } from "@/lib/games/y";
import { ArenaRoom, fight, PEOPLE, RIGHT } from "../arena/arena-room";
import { TestRoom } from "../support/test-room";
import { HOUR, MINUTE, SECOND } from "../support/time";
import { QuizRoom } from "../versus/quiz-room";

const clock = { type: "turn", seconds: 30 };

describe("a match that would start by itself", () => {
  const abandoned = (plan) => new TestRoom(plan).fallSilent("ana").pass(3 * HOUR);

  test.each([
    ["a clock for each turn", { rules: { clock } }],
    ["a total clock", { game: y, rules: { clock: { type: "total", seconds: 300 } } }],
    ["timed questions", { game: sabotage }],
  ])("waits for a player who is away, under %s", (_, plan) => {
    const testRoom = abandoned(plan).send("bea", "join").pass(HOUR);
    expect(testRoom.view().phase).toBe("waiting");
    expect(testRoom.send("ana", "join").view().phase).not.toBe("waiting");
    expect(testRoom.view("ana").deadline).toBeGreaterThan(testRoom.now + 10 * SECOND);
  });

  test("does not wait where nobody can run out of time, and its creator still moves first", () => {
    const view = abandoned({ game: y }).send("bea", "join").view();
    expect(view).toMatchObject({ phase: "playing", toAct: [0] });
  });
});

describe("those who are here do not wait for a player who is away", () => {
  const slow = { secondsPerQuestion: 60 };

  test("a Party's round closes once they have answered, and waits again when the player is back", () => {
    const testRoom = new QuizRoom(party, slow, 3).fallSilent("carla").round(true, true, null);
    expect(testRoom.view().players[2].present).toBe(false);
    expect(testRoom.answer("ana", 5).view().state.round).toBe(2);
    expect(testRoom.answer("bea", 5).view().state.round).toBe(3);
    expect(testRoom.marks("answer")).toEqual([{ value: 5 }, { value: 5 }, null]);

    testRoom.send("carla", "join").answer("ana", true).answer("bea", true);
    expect(testRoom.view()).toMatchObject({ toAct: [2], state: { round: 3 } });
  });

  test("nobody is offered a claim, since no round lasts long enough for one", () => {
    const testRoom = new QuizRoom(party, slow, 3).fallSilent("carla").round(true, true, null);
    expect(testRoom.view("ana")).toMatchObject({ toAct: [0, 1, 2], claimableAt: null });
  });

  test("a round that waits only for someone closes as they go away", () => {
    const testRoom = new QuizRoom(sabotage, slow).pass(30 * SECOND).fallSilent("bea");
    testRoom.round(false, null).answer("ana", true);
    expect(testRoom.pass(30 * SECOND - 1).view().state.round).toBe(2);
    expect(testRoom.pass(1).view().state.round).toBe(3);
  });

  test("a trick counts in a round that closes early, as in one whose time runs out", () => {
    const lifeChanges = (isAway) => {
      const testRoom = new QuizRoom(sabotage, { ...slow, lives: 10 }).round(false, true);
      while (testRoom.view().state.sabotage[0].tokens === 0) testRoom.round(true, true);
      if (isAway) testRoom.fallSilent("bea");
      testRoom.play("ana", { type: "sabotage", trick: "life-steal" }).round(true, null);
      const { round } = testRoom.view().state;
      testRoom.answer("ana", true);
      expect(testRoom.view().state.round).toBe(isAway ? round + 1 : round);
      return (isAway ? testRoom : testRoom.pass(MINUTE)).marks("lifeDelta");
    };
    expect([lifeChanges(true), lifeChanges(false)]).toEqual([
      [1, -2],
      [1, -2],
    ]);
  });

  test("with nobody here, each round takes its full time", () => {
    const testRoom = new QuizRoom(party, slow).fallSilent("ana").fallSilent("bea");
    expect(testRoom.pass(3 * MINUTE).view().state.round).toBe(4);
  });

  test("the Arena's pick closes, and so does a lane's round", () => {
    const draft = new ArenaRoom({ pickSeconds: 120 }).fallSilent("fran").pass(MINUTE);
    for (const who of PEOPLE.slice(0, 5)) draft.play(who, draft.view(who).legal[0]);
    expect(draft.view().phase).toBe("lanes");

    const duels = fight("ember", "ember", slow).fallSilent("dani").pass(MINUTE);
    expect(duels.answer("ana", RIGHT).duel().round).toBe(3);
    expect(duels.answer("bea", RIGHT).duel("MID").round).toBe(2);
  });
});
