import { expect, test } from "vitest";
import { matchEndedBy } from "@/lib/rooms/record";
import { EAST, place, shoot, WEST } from "../support/fleets";
import { battleRoom, TestRoom } from "../support/test-room";
import { MINUTE } from "../support/time";

const RESIGN = { type: "resign" };
const lostBy = (loser, rules) => battleRoom(rules).play(loser, RESIGN);
const again = (testRoom) => testRoom.send("ana", "rematch").send("bea", "rematch");
const placed = (testRoom) => testRoom.play("ana", place(WEST)).play("bea", place(EAST));

test("there is no rematch before the end", () => {
  expect(battleRoom().ask("ana", { type: "rematch" })).toBe("wrong-phase");
});

test("an offer is a new version that shows to the rival, and asking twice adds nothing", () => {
  const testRoom = lostBy("ana");
  const { version } = testRoom.view();
  expect(testRoom.send("ana", "rematch").send("ana", "rematch").view("bea")).toMatchObject({
    version: version + 1,
    phase: "finished",
    players: [{ wantsRematch: true }, { wantsRematch: false }],
  });
});

test("a rematch keeps the rules and seats, and has a new id and seed", () => {
  const testRoom = lostBy("ana", { allowAdjacent: true });
  const last = testRoom.room.match;
  expect(again(testRoom).view("bea")).toMatchObject({
    phase: "placing",
    seat: 1,
    outcome: null,
    rules: { allowAdjacent: true },
    state: { fleet: [], revealed: null },
  });
  expect(testRoom.room.match.id).not.toBe(last.id);
  expect(testRoom.room.match.seed).not.toBe(last.seed);
});

test.each([
  ["ana", 0],
  ["bea", 1],
])("the loser starts: %s", (loser, seat) => {
  const testRoom = placed(again(lostBy(loser)));
  expect(testRoom.view().toAct).toEqual([seat]);
  expect(placed(again(testRoom.play(loser, RESIGN))).view().toAct).toEqual([seat]);
});

test("a shot delayed from the last match does not land in the rematch", () => {
  const testRoom = battleRoom();
  const { step } = testRoom.view("ana");
  placed(again(testRoom.play("ana", RESIGN)));
  expect(testRoom.refusal("ana", shoot(0, 0), step)).toBe("too-late");
});

test("leaving a result late does not resign the rematch", () => {
  const testRoom = lostBy("ana");
  const { step } = testRoom.view("ana");
  expect(again(testRoom).ask("ana", { type: "leave", step })).toBe("too-late");
  expect(testRoom.view().outcome).toBeNull();
});

test.each([
  ["leaves", (testRoom) => testRoom.send("ana", "leave")],
  ["goes away", (testRoom) => testRoom.fallSilent("ana").pass(MINUTE)],
])("an offer lapses when its maker %s", (_, go) => {
  const testRoom = go(lostBy("ana").send("ana", "rematch")).send("bea", "rematch");
  expect(testRoom.view()).toMatchObject({
    phase: "finished",
    players: [{ wantsRematch: false }, { wantsRematch: true }],
  });
});

test("a computer need not be asked", () => {
  const testRoom = new TestRoom({ computers: ["easy"] }).play("ana", RESIGN).send("ana", "rematch");
  expect(testRoom.view().phase).toBe("placing");
});

test("the host cannot give away the seat of a player who is still there", () => {
  expect(lostBy("bea").ask("ana", { type: "seat", seat: 1, computer: "easy" })).toBe(
    "player-present",
  );
});

test("an absent player's seat can go to a computer", () => {
  const testRoom = lostBy("bea").fallSilent("bea").pass(MINUTE);
  expect(testRoom.send("ana", "seat", { seat: 1, computer: "hard" }).view("bea")).toMatchObject({
    phase: "placing",
    seat: null,
    players: [{ name: "ana" }, { kind: "computer", level: "hard" }],
  });
});

test("or to a newcomer, even where the absent one was the host", () => {
  const testRoom = lostBy("bea").fallSilent("ana").pass(MINUTE);
  expect(testRoom.ask("cleo", { type: "join" })).toBe("room-full");
  expect(testRoom.send("bea", "seat", { seat: 0, computer: null }).view().phase).toBe("waiting");
  expect(testRoom.send("cleo", "join").view("cleo")).toMatchObject({
    phase: "placing",
    seat: 0,
    host: 1,
  });
});

test("a record holds one match, and only the event that ended it makes one", () => {
  const testRoom = placed(again(lostBy("ana")))
    .play("bea", RESIGN)
    .send("ana", "rematch");
  const records = testRoom.log
    .map((_, index) => matchEndedBy([testRoom.room.game], testRoom.log.slice(0, index + 1)))
    .filter((record) => record !== null);
  expect(records.map((record) => record.outcome.winners)).toEqual([[1], [0]]);
  for (const { log } of records) {
    expect(log.map((event) => event.type)).toEqual(["started", "acted", "acted", "forfeited"]);
  }
});
