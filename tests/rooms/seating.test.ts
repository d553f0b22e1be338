import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "@/lib/games/arena";
import { ArenaRoom, PEOPLE } from "../arena/arena-room";
import { TestRoom } from "../support/test-room";

const names = (testRoom) => testRoom.view().players.map((player) => player?.name ?? null);
const lobby = (series) =>
  new TestRoom({ game: arena, rules: { autoStart: false }, series }).send("bea", "join");

function finished(rules = { autoStart: false }) {
  const testRoom = new ArenaRoom(rules);
  if (!rules.autoStart) testRoom.send("ana", "start");
  return testRoom.pass(600_000);
}

test("a player moves to a free seat or swaps, and the host stays the host", () => {
  const testRoom = lobby().send("ana", "move", { seat: 4 });
  expect(names(testRoom)).toEqual([null, "bea", null, null, "ana", null]);
  testRoom.send("bea", "move", { seat: 4 });
  expect(testRoom.view("ana")).toMatchObject({ seat: 1, host: 1 });
  expect(testRoom.ask("ana", { type: "move", seat: 6 })).toBe("invalid-request");
  expect(testRoom.ask("carla", { type: "move", seat: 0 })).toBe("not-a-player");
});

test("the host fills the free seats with computers, and the match keeps everyone's place", () => {
  const testRoom = lobby().send("bea", "move", { seat: 5 });
  expect(testRoom.ask("ana", { type: "start" })).toBe("not-enough-players");
  expect(testRoom.ask("bea", { type: "fill", computer: "easy" })).toBe("not-the-host");
  testRoom.send("ana", "fill", { computer: "easy" }).send("ana", "start");
  expect(names(testRoom)).toEqual(["ana", "easy", "easy", "easy", "easy", "bea"]);
});

test("only the host shuffles, and everyone keeps a seat", () => {
  expect(lobby().ask("bea", { type: "shuffle" })).toBe("not-the-host");
  const seats = new Set();
  const property = fc.property(fc.nat(9999), (series) => {
    const testRoom = lobby(series).send("ana", "shuffle");
    expect(names(testRoom).filter(Boolean).sort()).toEqual(["ana", "bea"]);
    seats.add(testRoom.view("ana").seat);
  });
  fc.assert(property);
  expect(seats.size).toBe(6);
});

test.each([{ type: "move", seat: 3 }, { type: "shuffle" }, { type: "fill", computer: "max" }])(
  "$type is refused during a match",
  (command) => expect(new ArenaRoom().ask("ana", command)).toBe("wrong-phase"),
);

test("after a match a shuffle opens the lobby, without those who have left", () => {
  const testRoom = finished().send("fran", "leave");
  expect(testRoom.ask("bea", { type: "move", seat: 0 })).toBe("wrong-phase");
  expect(testRoom.send("ana", "shuffle").view().phase).toBe("waiting");
  expect(new Set(names(testRoom))).toEqual(new Set(PEOPLE.with(5, null)));
});

test("a shuffle never starts a rematch that nobody asked for", () => {
  expect(finished({ autoStart: true }).ask("ana", { type: "shuffle" })).toBe("wrong-phase");
});

test("after a match, computers fill the seats of those who have gone, and no others", () => {
  const testRoom = finished().send("bea", "leave").fallSilent("eva").pass(60_000);
  testRoom.send("ana", "fill", { computer: "hard" });
  expect(names(testRoom)).toEqual(PEOPLE.with(1, "hard").with(4, "hard"));
});
