import { describe, expect, test } from "vitest";
import { EAST, place, shoot, WEST } from "../support/fleets";
import { lowest } from "../support/lowest";
import { battleRoom, TestRoom } from "../support/test-room";
import { HOUR, NOON, SECOND } from "../support/time";

const PER_TURN = { clock: { type: "turn", seconds: 30 } };
const TOTAL = { clock: { type: "total", seconds: 60, incrementSeconds: 2 } };

test("with no clock a player may take hours", () => {
  expect(
    battleRoom()
      .pass(5 * HOUR)
      .view("ana"),
  ).toMatchObject({ deadline: null, outcome: null });
});

describe("a clock per turn", () => {
  test("counts down only for the seat to act, and starts afresh with each shot", () => {
    const testRoom = battleRoom(PER_TURN)
      .pass(20 * SECOND)
      .play("ana", shoot(9, 5));
    expect(testRoom.view("ana").deadline).toBe(NOON + 50 * SECOND);
    expect(testRoom.view("bea").deadline).toBeNull();
  });

  test("loses the match at its deadline, however late that is noticed", () => {
    expect(
      battleRoom(PER_TURN)
        .pass(30 * SECOND - 1)
        .view().outcome,
    ).toBeNull();
    const testRoom = battleRoom(PER_TURN).pass(HOUR);
    expect(testRoom.view().outcome).toEqual({ winners: [1], reason: "clock" });
    expect(testRoom.log.at(-1).at).toBe(NOON + 30 * SECOND);
  });
});

describe("a total with increment", () => {
  test("spends what a move took and adds the increment", () => {
    const testRoom = battleRoom(TOTAL)
      .pass(10 * SECOND)
      .play("ana", shoot(0, 0));
    expect(testRoom.view().clocks).toEqual([
      { leftMs: 52 * SECOND, deadline: null },
      { leftMs: 60 * SECOND, deadline: NOON + 70 * SECOND },
    ]);
    testRoom.pass(5 * SECOND).play("bea", shoot(9, 9));
    expect(testRoom.pass(52 * SECOND - 1).view().outcome).toBeNull();
    expect(testRoom.pass(1).view().outcome).toEqual({ winners: [1], reason: "clock" });
  });

  test("is not spent on placing", () => {
    const testRoom = new TestRoom({ rules: TOTAL }).send("bea", "join").pass(100 * SECOND);
    testRoom.play("ana", place(WEST)).play("bea", place(EAST));
    expect(testRoom.view().clocks.map((clock) => clock.leftMs)).toEqual([60 * SECOND, 60 * SECOND]);
  });
});

describe("the time to place", () => {
  const placing = () => new TestRoom({ rules: PER_TURN }).send("bea", "join");

  test("is two minutes, which the rival's placing does not renew", () => {
    const testRoom = placing()
      .pass(100 * SECOND)
      .play("ana", place(WEST))
      .pass(20 * SECOND);
    expect(testRoom.view().outcome).toEqual({ winners: [0], reason: "clock" });
  });

  test("makes a draw where neither has placed", () => {
    expect(
      placing()
        .pass(120 * SECOND)
        .view().outcome,
    ).toEqual({ winners: [], reason: "clock" });
  });
});

describe("timed rounds for twelve", () => {
  const GUESTS = Array.from({ length: 11 }, (_, index) => `guest-${index + 1}`);
  const full = () =>
    GUESTS.reduce(
      (testRoom, guest) => testRoom.send(guest, "join"),
      new TestRoom({ game: lowest }),
    );
  const choose = (number) => ({ type: "pick", number });

  test("all act at once under one step, and the last answer ends the round", () => {
    const testRoom = full();
    const { step } = testRoom.view("ana");
    for (const guest of GUESTS) expect(testRoom.refusal(guest, choose(2), step)).toBeNull();
    expect(testRoom.view().toAct).toEqual([0]);
    expect(testRoom.refusal("ana", choose(1), step)).toBeNull();
    expect(testRoom.view().state).toMatchObject({ round: 1, scores: [1, ...GUESTS.map(() => 0)] });
  });

  test("an answer that the timer overtook does not land on the next round", () => {
    const testRoom = full();
    const { step, deadline } = testRoom.view("ana");
    expect(deadline).toBe(NOON + 10 * SECOND);
    expect(testRoom.pass(10 * SECOND).refusal("ana", choose(1), step)).toBe("too-late");
  });

  test("rounds that nobody watched expire in order, each at its own deadline", () => {
    const expiries = full()
      .pass(HOUR)
      .log.filter((event) => event.type === "expired");
    expect(expiries.map((event) => (event.at - NOON) / SECOND)).toEqual([10, 20, 30]);
  });
});
