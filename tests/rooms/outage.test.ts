import fc from "fast-check";
import { expect, test } from "vitest";
import { catalog } from "@/lib/server/games/catalog";
import { party } from "@/lib/games/versus/party";
import { y } from "@/lib/games/y";
import { foldLog } from "@/lib/rooms/fold";
import { mergeOutages } from "@/lib/rooms/outage";
import { TestRoom } from "../support/test-room";
import { HOUR, MINUTE, SECOND } from "../support/time";
import { QuizRoom } from "../versus/quiz-room";

const stone = (row) => ({ type: "place", row, col: 0 });
const gameOfY = (clock) => new TestRoom({ game: y, rules: { clock } }).send("bea", "join");

test("a turn has as long left after an outage as it had before", () => {
  const testRoom = gameOfY({ type: "turn", seconds: 30 }).pass(10 * SECOND);
  testRoom.goDown(35 * SECOND);
  expect(testRoom.view("ana")).toMatchObject({
    outcome: null,
    deadline: testRoom.now + 20 * SECOND,
  });
  expect(testRoom.pass(20 * SECOND).view().outcome).toEqual({ winners: [1], reason: "clock" });
});

test("a total clock is not charged for an outage, even one that it would have outlasted", () => {
  const testRoom = gameOfY({ type: "total", seconds: 300 }).pass(10 * SECOND);
  testRoom
    .goDown(MINUTE)
    .pass(5 * SECOND)
    .play("ana", stone(0));
  expect(testRoom.view().clocks.map(({ leftMs }) => leftMs)).toEqual([285 * SECOND, 300 * SECOND]);
});

test("a flag that fell before the outage stays fallen", () => {
  const testRoom = gameOfY({ type: "turn", seconds: 30 });
  testRoom.now += 31 * SECOND;
  expect(testRoom.goDown(MINUTE).view().outcome).toEqual({ winners: [1], reason: "clock" });
});

test("an outage costs no points for speed, and takes none of a reveal", () => {
  const testRoom = new QuizRoom(party, { revealSeconds: 7 }).pass(2 * SECOND);
  testRoom.answer("ana", true).goDown(HOUR).answer("bea", true);
  expect(testRoom.marks("tookMs")).toEqual([2 * SECOND, 2 * SECOND]);
  testRoom.pass(SECOND).goDown(HOUR);
  expect(testRoom.view()).toMatchObject({ phase: "reveal", deadline: testRoom.now + 6 * SECOND });
});

test("nobody is away for an outage, and it brings no claim nearer", () => {
  const testRoom = gameOfY(null)
    .fallSilent("ana")
    .pass(20 * SECOND);
  const { version } = testRoom.view();
  expect(
    testRoom
      .goDown(HOUR)
      .pass(MINUTE - 1)
      .view().version,
  ).toBe(version);
  expect(testRoom.pass(1).view("bea").claimableAt).toBe(testRoom.now + 4 * MINUTE);
  expect(testRoom.goDown(HOUR).view("bea").claimableAt).toBe(testRoom.now + 4 * MINUTE);
});

test("a clock does not start against a host who has not been seen since before an outage", () => {
  const testRoom = new TestRoom({ game: y, rules: { clock: { type: "turn", seconds: 30 } } });
  testRoom
    .fallSilent("ana")
    .goDown(3 * HOUR)
    .send("bea", "join");
  expect(testRoom.view("bea")).toMatchObject({ phase: "waiting" });
});

test("outages that overlap count once", () => {
  const spans = [
    { from: 5, until: 9 },
    { from: 20, until: 30 },
    { from: 0, until: 6 },
    { from: 21, until: 22 },
  ];
  expect(mergeOutages(spans)).toEqual([
    { from: 0, until: 9 },
    { from: 20, until: 30 },
  ]);
});

/** What a spectator sees, with each time counted from now. */
function relativeView(testRoom) {
  const { version, ...view } = testRoom.view();
  const isInstant = (value) => typeof value === "number" && Math.abs(value - testRoom.now) < 1e9;
  // A round's `since` is history once it is closed, and ids follow from the count of events.
  return JSON.stringify(view, (key, value) =>
    /^(since|id)$|Id$/.test(key) ? undefined : isInstant(value) ? value - testRoom.now : value,
  );
}

test.each(catalog.filter(({ seats }) => seats.max > 1).map((game) => [game.id, game]))(
  "in %s, an outage at any moment leaves every countdown where it was, and the log replays",
  (_, game) => {
    const rules = game.timers ? {} : { clock: { type: "total", seconds: 100 } };
    const lengths = fc.array(
      fc.tuple(fc.integer({ min: 1, max: 20_000 }), fc.integer({ min: 1, max: HOUR })),
      {
        minLength: 1,
        maxLength: 5,
      },
    );
    fc.assert(
      fc.property(lengths, (spans) => {
        const testRoom = new TestRoom({ game, rules: { ...rules, autoStart: false } });
        for (let seat = 1; seat < game.seats.min; seat++) testRoom.send(`player ${seat}`, "join");
        testRoom.send("ana", "start");
        for (const [upMs, downMs] of spans) {
          if (testRoom.pass(upMs).view().outcome) break;
          const before = relativeView(testRoom);
          expect(relativeView(testRoom.goDown(downMs))).toBe(before);
        }
        expect(foldLog([game], testRoom.log)).toEqual(testRoom.room);
      }),
      { numRuns: 15 },
    );
  },
);
