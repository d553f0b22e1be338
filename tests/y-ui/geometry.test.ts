import fc from "fast-check";
import { expect, test } from "vitest";
import { boxOf, cellNear, centreOf, stepFrom, towards, UNIT } from "@/components/y/board/geometry";
import { cellsOf, neighboursOf, onBoard } from "@/lib/games/y/board";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const anyCell = fc
  .integer({ min: 2, max: 19 })
  .chain((size) => fc.tuple(fc.constant(size), fc.constantFrom(...cellsOf(size))));

test("a touch within half a cell of a centre means that cell", () => {
  fc.assert(
    fc.property(anyCell, fc.nat(359), fc.nat(UNIT / 2 - 1), ([size, cell], angle, distance) => {
      expect(cellNear(size, towards(centreOf(cell), angle, distance))).toEqual(cell);
    }),
  );
});

test("a touch on the frame means the cell beside it, and one off the board means none", () => {
  expect(cellNear(19, { x: 0, y: -45 })).toEqual({ row: 0, col: 0 });
  expect(cellNear(19, boxOf(19))).toBeNull();
});

test("an arrow moves to a neighbour or stays, and no key leaves the board", () => {
  const keys = fc.constantFrom(...ARROWS, "Home", "End", "PageUp", "PageDown");
  fc.assert(
    fc.property(anyCell, keys, ([size, cell], key) => {
      const to = stepFrom(size, cell, key);
      expect(onBoard(size, to)).toBe(true);
      if (ARROWS.includes(key)) expect([cell, ...neighboursOf(size, cell)]).toContainEqual(to);
    }),
  );
  expect(stepFrom(9, { row: 3, col: 1 }, "a")).toBeNull();
});

test("up undoes down", () => {
  for (const cell of cellsOf(18)) {
    expect(stepFrom(19, stepFrom(19, cell, "ArrowDown"), "ArrowUp")).toEqual(cell);
  }
});
