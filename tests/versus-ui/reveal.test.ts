import fc from "fast-check";
import { expect, test } from "vitest";
import { initialsOf } from "@/components/questions/players";
import {
  closestFirst,
  closestSeats,
  differenceLine,
  numberLine,
} from "@/components/questions/kinds/number/NumberReveal";
import { barShares } from "@/components/questions/kinds/choice/Pair";
import { ranked } from "@/components/versus/room/Standings";

const figures = (unit, ...values) => values.map((value) => ({ value, text: `${value}${unit}` }));

test("bars are to scale, and there are none where a length would mislead", () => {
  expect(barShares(figures(" km", 500, 2000))).toEqual([0.25, 1]);
  expect(barShares(figures("", 1969, 1991))).toBeNull();
  expect(barShares(figures(" °C", -39, 1538))).toBeNull();
});

test("zero, what is below it and what has a margin are scaled by difference, lower to the left", () => {
  const places = (...line) => differenceLine(...line).pins.map(({ at }) => at);
  expect(places(0, [-5, 0, 5])).toEqual([0, 0.5, 1]);
  expect(places(-40, [-50, -35])).toEqual([0, 0.75]);
  expect(differenceLine(1869, [1870], 3).reach).toBe(5);
  const value = fc.double({ min: -1e40, max: 1e40, noNaN: true });
  fc.assert(
    fc.property(value, fc.array(value), (truth, guesses) => {
      for (const [index, at] of places(truth, guesses).entries()) {
        expect(Math.abs(at - 0.5)).toBeLessThanOrEqual(0.5);
        expect(Math.sign(at - 0.5) * Math.sign(guesses[index] - truth)).not.toBe(-1);
      }
    }),
  );
});

test("guesses within a margin tie for closest, and a miss of zero counts on either side", () => {
  const round = (truth, ...guesses) => ({
    figures: figures("", truth),
    marks: guesses.map(([value, deviation]) => ({ answer: { value }, deviation })),
  });
  expect(closestSeats(round(42, [41.5, 0], [44, 4.8], [42, 0]))).toEqual([0, 2]);
  expect(closestFirst(round(0, [3, 300], [-2, 200], [0, 0]))).toEqual([2, 1, 0]);
});

test("half and double are equally far from the truth, and equal guesses do not hide each other", () => {
  expect(numberLine(100, [50, 200, 100, 100])).toEqual({
    reach: 2,
    pins: [
      { at: 0, lane: 0 },
      { at: 1, lane: 0 },
      { at: 0.5, lane: 0 },
      { at: 0.5, lane: 1 },
    ],
  });
});

test("one wild guess in a full Party does not squeeze the others", () => {
  const { reach, pins } = numberLine(100, [60, 90, 150, 1e9]);
  expect([reach, pins[3].at]).toEqual([2, 1]);
});

test("any guesses stay on the line, in their order", () => {
  const guesses = fc.array(fc.double({ min: -1e40, max: 1e40, noNaN: true }), { maxLength: 12 });
  fc.assert(
    fc.property(fc.double({ min: 0.01, max: 1e15, noNaN: true }), guesses, (truth, values) => {
      const places = numberLine(
        truth,
        values.toSorted((a, b) => a - b),
      ).pins.map(({ at }) => at);
      expect(places.every((at) => at >= 0 && at <= 1)).toBe(true);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    }),
  );
});

test("equal scores share a place, and whoever left comes last", () => {
  const standings = [900, 300, 700, 700].map((score, seat) => ({ score, out: seat === 0 }));
  expect(ranked(standings).map(({ seat, place }) => [seat, place])).toEqual([
    [2, 1],
    [3, 1],
    [1, 3],
    [0, 4],
  ]);
});

test("players who begin alike have different counters", () => {
  const names = ["ana", "Bruno", "Berta", "Guest 4821", "Guest 1107", "CPU 2", "CPU 3"];
  expect(names.map((_, seat) => initialsOf(names, seat))).toEqual([
    "A",
    "Br",
    "Be",
    "21",
    "07",
    "C2",
    "C3",
  ]);
});

test("a crowd's line reaches no further than ten times, and the closest is still known", () => {
  const values = [1e9, 0, 5000, 1e6];
  expect(numberLine(100, values).reach).toBe(10);
  const marks = [{ answer: null }, ...values.map((value) => ({ answer: { value } }))];
  expect(closestFirst({ marks, figures: [{ value: 100 }] })).toEqual([3, 4, 1, 2, 0]);
});

test.each([
  [
    [800, 800, 500],
    [0, 1],
  ],
  [
    [300, null, 2700],
    [0, 2],
  ],
  [[null, 901, 800], [1]],
  [[null, null], []],
])("of the guesses %j at 900, the closest are %j", (values, seats) => {
  const marks = values.map((value) => ({ answer: value === null ? null : { value } }));
  expect(closestSeats({ marks, figures: [{ value: 900 }] })).toEqual(seats);
});
