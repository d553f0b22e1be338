import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARROWS } from "@/components/fleet/board/Chart";
import { pulled, snapped, stepped, turned, withShip } from "@/components/fleet/placing/useDraft";
import { cellsOf, isValidFleet, onGrid } from "@/lib/games/fleet/placement";
import { across, anyLayout, APART, down, TOUCHING } from "./fleets";

const SUNNY = "thousand-sunny";

describe("turning", () => {
  test("a ship turns about the cell that was tapped, and a second tap undoes it", () => {
    const ship = across(SUNNY, 4, 2);
    expect(turned(ship, 3, [ship], APART)).toEqual(down(SUNNY, 1, 5));
    expect(turned(down(SUNNY, 1, 5), 3, [ship], APART)).toEqual(ship);
  });

  test.each([
    ["top", across(SUNNY, 0, 0), 4, down(SUNNY, 0, 4)],
    ["bottom", across(SUNNY, 9, 5), 0, down(SUNNY, 5, 5)],
    ["left", down(SUNNY, 2, 0), 2, across(SUNNY, 4, 0)],
    ["right", down(SUNNY, 2, 9), 2, across(SUNNY, 4, 5)],
  ])("a ship at the %s edge slides back onto the grid", (_, ship, pivot, expected) => {
    expect(turned(ship, pivot, [ship], APART)).toEqual(expected);
  });

  test("a ship slides clear of a neighbour by as much as the rules ask", () => {
    const ship = across("red-force", 4, 4);
    const fleet = [ship, across(SUNNY, 6, 2)];
    expect(turned(ship, 0, fleet, TOUCHING)).toEqual(down("red-force", 4, 4));
    expect(turned(ship, 0, fleet, APART)).toEqual(down("red-force", 3, 4));
  });

  test("a ship that fits nowhere the other way round does not turn", () => {
    const ship = across(SUNNY, 0, 0);
    const wall = [across("moby-dick", 4, 0), across("going-merry", 4, 6)];
    expect(turned(ship, 0, [ship, ...wall], APART)).toBeNull();
  });
});

describe("stepping", () => {
  const [RIGHT, UP] = [
    { row: 0, col: 1 },
    { row: -1, col: 0 },
  ];

  test("an arrow moves a ship by one cell, and the edge stops it", () => {
    expect(stepped(across(SUNNY, 0, 4), RIGHT, [], APART)).toEqual(across(SUNNY, 0, 5));
    expect(stepped(across(SUNNY, 0, 5), RIGHT, [], APART)).toBeNull();
    expect(stepped(across(SUNNY, 0, 5), UP, [], APART)).toBeNull();
  });

  test("an arrow jumps over a ship in the way", () => {
    const ship = across(SUNNY, 6, 0);
    expect(stepped(ship, UP, [ship, across("red-force", 4, 0)], APART)).toEqual(
      across(SUNNY, 2, 0),
    );
  });
});

test("however far a ship is dragged, it lands on whole cells of the grid", () => {
  const reach = fc.double({ min: -30, max: 30, noNaN: true });
  fc.assert(
    fc.property(anyLayout, reach, reach, ({ fleet }, row, col) => {
      const cells = fleet.flatMap((ship) => cellsOf(snapped(pulled(ship, { row, col }))));
      expect(cells.every(onGrid)).toBe(true);
      expect(cells.flatMap((cell) => [cell.row, cell.col]).every(Number.isInteger)).toBe(true);
    }),
  );
});

test("a dragged ship lands on the nearest cell", () => {
  expect(snapped(pulled(down(SUNNY, 2, 2), { row: 1.4, col: -0.6 }))).toEqual(down(SUNNY, 3, 1));
});

test("no turn and no step spoils a fleet", () => {
  fc.assert(
    fc.property(anyLayout, ({ fleet, rules }) => {
      const moved = fleet.flatMap((ship) => [
        ...cellsOf(ship).map((_, pivot) => turned(ship, pivot, fleet, rules)),
        ...Object.values(ARROWS).map((arrow) => stepped(ship, arrow, fleet, rules)),
      ]);
      const fleets = moved.flatMap((ship) => (ship ? [withShip(fleet, ship)] : []));
      expect(fleets.length).toBeGreaterThan(0);
      expect(fleets.filter((each) => !isValidFleet(each, rules))).toEqual([]);
    }),
  );
});
