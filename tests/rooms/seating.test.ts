import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "@/lib/games/arena";
import { ArenaRoom, PEOPLE } from "../arena/arena-room";
import { TestRoom } from "../support/test-room";

const names = (table) => table.view().players.map((player) => player?.name ?? null);
const lobby = (series) =>
  new TestRoom({ game: arena, rules: { autoStart: false }, series }).send("bea", "join");

function finished(rules = { autoStart: false }) {
  const table = new ArenaRoom(rules);
  if (!rules.autoStart) table.send("ana", "start");
  return table.pass(600_000);
}

test("a player moves to a free seat or swaps, and the host stays the host", () => {
  const table = lobby().send("ana", "move", { seat: 4 });
  expect(names(table)).toEqual([null, "bea", null, null, "ana", null]);
  table.send("bea", "move", { seat: 4 });
  expect(table.view("ana")).toMatchObject({ seat: 1, host: 1 });
  expect(table.ask("ana", { type: "move", seat: 6 })).toBe("invalid-request");
  expect(table.ask("carla", { type: "move", seat: 0 })).toBe("not-a-player");
});

test("the host fills the free seats with computers, and the match keeps everyone's place", () => {
  const table = lobby().send("bea", "move", { seat: 5 });
  expect(table.ask("ana", { type: "start" })).toBe("not-enough-players");
  expect(table.ask("bea", { type: "fill", computer: "easy" })).toBe("not-the-host");
  table.send("ana", "fill", { computer: "easy" }).send("ana", "start");
  expect(names(table)).toEqual(["ana", "easy", "easy", "easy", "easy", "bea"]);
});

test("only the host shuffles, and everyone keeps a seat", () => {
  expect(lobby().ask("bea", { type: "shuffle" })).toBe("not-the-host");
  const seats = new Set();
  const property = fc.property(fc.nat(9999), (series) => {
    const table = lobby(series).send("ana", "shuffle");
    expect(names(table).filter(Boolean).sort()).toEqual(["ana", "bea"]);
    seats.add(table.view("ana").seat);
  });
  fc.assert(property);
  expect(seats.size).toBe(6);
});

test.each([{ type: "move", seat: 3 }, { type: "shuffle" }, { type: "fill", computer: "max" }])(
  "$type is refused during a match",
  (command) => expect(new ArenaRoom().ask("ana", command)).toBe("wrong-phase"),
);

test("after a match a shuffle opens the lobby, without those who have left", () => {
  const table = finished().send("fran", "leave");
  expect(table.ask("bea", { type: "move", seat: 0 })).toBe("wrong-phase");
  expect(table.send("ana", "shuffle").view().phase).toBe("waiting");
  expect(new Set(names(table))).toEqual(new Set(PEOPLE.with(5, null)));
});

test("a shuffle never starts a rematch that nobody asked for", () => {
  expect(finished({ autoStart: true }).ask("ana", { type: "shuffle" })).toBe("wrong-phase");
});

test("after a match, computers fill the seats of those who have gone, and no others", () => {
  const table = finished().send("bea", "leave").fallSilent("eva").pass(60_000);
  table.send("ana", "fill", { computer: "hard" });
  expect(names(table)).toEqual(PEOPLE.with(1, "hard").with(4, "hard"));
});
