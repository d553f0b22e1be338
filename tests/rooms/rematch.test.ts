import { expect, test } from "vitest";
import { matchEndedBy } from "@/lib/rooms/record";
import { EAST, place, shoot, WEST } from "../support/fleets";
import { battleRoom, TestRoom } from "../support/test-room";
import { MINUTE } from "../support/time";

const RESIGN = { type: "resign" };
const lostBy = (loser, rules) => battleRoom(rules).play(loser, RESIGN);
const again = (table) => table.send("ana", "rematch").send("bea", "rematch");
const placed = (table) => table.play("ana", place(WEST)).play("bea", place(EAST));

test("there is no rematch before the end", () => {
  expect(battleRoom().ask("ana", { type: "rematch" })).toBe("wrong-phase");
});

test("an offer is a new version that shows to the rival, and asking twice adds nothing", () => {
  const table = lostBy("ana");
  const { version } = table.view();
  expect(table.send("ana", "rematch").send("ana", "rematch").view("bea")).toMatchObject({
    version: version + 1,
    phase: "finished",
    players: [{ wantsRematch: true }, { wantsRematch: false }],
  });
});

test("a rematch keeps the rules and seats, and has a new id and seed", () => {
  const table = lostBy("ana", { allowAdjacent: true });
  const last = table.room.match;
  expect(again(table).view("bea")).toMatchObject({
    phase: "placing",
    seat: 1,
    outcome: null,
    rules: { allowAdjacent: true },
    state: { fleet: [], revealed: null },
  });
  expect(table.room.match.id).not.toBe(last.id);
  expect(table.room.match.seed).not.toBe(last.seed);
});

test.each([
  ["ana", 0],
  ["bea", 1],
])("the loser starts: %s", (loser, seat) => {
  const table = placed(again(lostBy(loser)));
  expect(table.view().toAct).toEqual([seat]);
  expect(placed(again(table.play(loser, RESIGN))).view().toAct).toEqual([seat]);
});

test("a shot delayed from the last match does not land in the rematch", () => {
  const table = battleRoom();
  const { step } = table.view("ana");
  placed(again(table.play("ana", RESIGN)));
  expect(table.refusal("ana", shoot(0, 0), step)).toBe("too-late");
});

test("leaving a result late does not resign the rematch", () => {
  const table = lostBy("ana");
  const { step } = table.view("ana");
  expect(again(table).ask("ana", { type: "leave", step })).toBe("too-late");
  expect(table.view().outcome).toBeNull();
});

test.each([
  ["leaves", (table) => table.send("ana", "leave")],
  ["goes away", (table) => table.fallSilent("ana").pass(MINUTE)],
])("an offer lapses when its maker %s", (_, go) => {
  const table = go(lostBy("ana").send("ana", "rematch")).send("bea", "rematch");
  expect(table.view()).toMatchObject({
    phase: "finished",
    players: [{ wantsRematch: false }, { wantsRematch: true }],
  });
});

test("a computer need not be asked", () => {
  const table = new TestRoom({ computers: ["easy"] }).play("ana", RESIGN).send("ana", "rematch");
  expect(table.view().phase).toBe("placing");
});

test("the host cannot give away the seat of a player who is still there", () => {
  expect(lostBy("bea").ask("ana", { type: "seat", seat: 1, computer: "easy" })).toBe(
    "player-present",
  );
});

test("an absent player's seat can go to a computer", () => {
  const table = lostBy("bea").fallSilent("bea").pass(MINUTE);
  expect(table.send("ana", "seat", { seat: 1, computer: "hard" }).view("bea")).toMatchObject({
    phase: "placing",
    seat: null,
    players: [{ name: "ana" }, { kind: "computer", level: "hard" }],
  });
});

test("or to a newcomer, even where the absent one was the host", () => {
  const table = lostBy("bea").fallSilent("ana").pass(MINUTE);
  expect(table.ask("cleo", { type: "join" })).toBe("room-full");
  expect(table.send("bea", "seat", { seat: 0, computer: null }).view().phase).toBe("waiting");
  expect(table.send("cleo", "join").view("cleo")).toMatchObject({
    phase: "placing",
    seat: 0,
    host: 1,
  });
});

test("a record holds one match, and only the event that ended it makes one", () => {
  const table = placed(again(lostBy("ana")))
    .play("bea", RESIGN)
    .send("ana", "rematch");
  const records = table.log
    .map((_, index) => matchEndedBy([table.room.game], table.log.slice(0, index + 1)))
    .filter((record) => record !== null);
  expect(records.map((record) => record.outcome.winners)).toEqual([[1], [0]]);
  for (const { log } of records) {
    expect(log.map((event) => event.type)).toEqual(["started", "acted", "acted", "forfeited"]);
  }
});
