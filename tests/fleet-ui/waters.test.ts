import fc from "fast-check";
import { expect, test } from "vitest";
import { reportsBetween } from "@/components/fleet/battle/news";
import { cellName, squaresOf, watersOf, type Mark } from "@/components/fleet/board/Chart";
import { cellIndex, CELLS, cellsOf } from "@/lib/games/fleet/placement";
import type { FleetView } from "@/lib/games/fleet/schemas";
import { shipsAfloat } from "@/lib/games/fleet/shots";
import { across, anyLayout, APART, down, shotsAt, TOUCHING } from "./fleets";

const MINE = [across("moby-dick", 9, 0)];
const THEIRS = [down("red-force", 0, 0), across("going-merry", 5, 5)];
const cells = (...names: string[]) =>
  names.flatMap((name) => CELLS.filter((cell) => cellName(cell) === name));

const VIEW: FleetView = {
  fleet: MINE,
  shotsFired: shotsAt(THEIRS, cells("A2", "A1", "F6", "J10")),
  shotsReceived: shotsAt(MINE, cells("A10")),
  placed: [true, true],
  revealed: null,
};

function marked(mark: Mark, rules = APART) {
  const squares = squaresOf(watersOf(VIEW, 0).far, rules);
  return squares.filter((square) => square.mark === mark).map(({ cell }) => cellName(cell));
}

test("columns are letters and rows are numbers", () => {
  expect(cellName({ row: 9, col: 2 })).toBe("C10");
});

test("a player sees their own fleet, and of the rival's only the wrecks", () => {
  expect(watersOf(VIEW, 1)).toMatchObject({
    near: { seat: 1, ships: MINE },
    far: { seat: 0, ships: [down("red-force", 0, 0)] },
  });
});

test("a spectator sees only wrecks, with seat 0 in the near waters", () => {
  expect(watersOf({ ...VIEW, fleet: [] }, null)).toMatchObject({
    near: { seat: 0, ships: [] },
    far: { seat: 1, ships: [down("red-force", 0, 0)] },
  });
});

test("the end of the match shows each fleet in its own waters", () => {
  expect(watersOf({ ...VIEW, revealed: [THEIRS, MINE] }, 1)).toMatchObject({
    near: { ships: MINE },
    far: { ships: THEIRS },
  });
});

test("each shot leaves its mark, and a wreck's earlier hits read as sunk", () => {
  expect(marked("sunk")).toEqual(["A1", "A2"]);
  expect(marked("hit")).toEqual(["F6"]);
  expect(marked("miss")).toEqual(["J10"]);
});

test("water is proved around a wreck and diagonal to a hit, unless ships may touch", () => {
  expect(marked("proven")).toEqual(["B1", "B2", "A3", "B3", "E5", "G5", "E7", "G7"]);
  expect(marked("proven", TOUCHING)).toEqual([]);
});

test("only the latest shot is the last", () => {
  const squares = squaresOf(watersOf(VIEW, 0).far, APART);
  expect(squares.filter(({ last }) => last).map(({ cell }) => cellName(cell))).toEqual(["J10"]);
});

test("wrecks lie where their ships did, and no ship lies in water marked empty", () => {
  const targets = fc.shuffledSubarray([...CELLS], { minLength: 30 });
  fc.assert(
    fc.property(anyLayout, targets, ({ fleet, rules }, fired) => {
      const shotsFired = shotsAt(fleet, fired);
      const { far } = watersOf({ ...VIEW, shotsFired }, 0);
      const afloat = shipsAfloat(shotsFired);
      expect(new Set(far.ships)).toEqual(
        new Set(fleet.filter(({ shipId }) => !afloat.includes(shipId))),
      );
      const squares = squaresOf(far, rules);
      const marks = fleet.flatMap(cellsOf).map((cell) => squares[cellIndex(cell)]?.mark);
      expect(marks).not.toContain("proven");
    }),
  );
});

test("shots that arrive in one view are told in the order that they were fired", () => {
  const now = { ...watersOf(VIEW, 0), shooter: 1 };
  const told = (shooter: number, extraTurnOnHit: boolean, state = VIEW) =>
    reportsBetween(
      {
        ...watersOf({ ...VIEW, shotsFired: VIEW.shotsFired.slice(0, 2), shotsReceived: [] }, 0),
        shooter,
      },
      { ...now, ...watersOf(state, 0) },
      { ...APART, extraTurnOnHit },
    ).map(({ shots: [shot] }) => cellName(shot.cell));
  expect(told(0, true)).toEqual(["F6", "J10", "A10"]);
  expect(told(0, false)).toEqual(["F6", "A10", "J10"]);
  const twoMisses = { ...VIEW, shotsReceived: shotsAt(MINE, cells("E5", "E6")) };
  expect(told(1, true, twoMisses)).toEqual(["E5", "F6", "J10", "E6"]);
  expect(reportsBetween(now, now, APART)).toEqual([]);
});
