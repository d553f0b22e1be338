import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shotsOfGame } from "@/bench/fleet/salvo";
import { average, RULES, uniformFleet } from "@/bench/fleet/trial";
import {
  cellIndex,
  CELLS,
  cellsOf,
  fits,
  ORIENTATIONS,
  randomFleet,
  sameCell,
  SHIP_IDS,
} from "@/lib/games/fleet/placement";
import { causeOf, costliest, scoreOf } from "@/lib/games/fleet/review/score";
import { chancesAfter, gradeOf, judgeVolleys, qualityOf } from "@/lib/games/fleet/review/volleys";
import { fireAt, fireSalvo, hasFiredAt } from "@/lib/games/fleet/shots";
import { LEVELS } from "@/lib/games/game";
import { numberedSeed, seededRandom, shuffled } from "@/lib/games/random";
import { EAST, WEST } from "../support/fleets";

const randomOf = (seed) => seededRandom(numberedSeed(seed));
const shotsAt = (fleet, cells) =>
  cells.reduce((shots, cell) => [...shots, fireAt(fleet, shots, cell)], []);
const at = (...indexes) => indexes.map((index) => CELLS[index]);
const worstGap = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

/** From the rules alone: every valid fleet that would have given the same answers. */
function bruteForce(shots, rules) {
  const misses = shots.filter(({ outcome }) => outcome === "miss");
  const hits = shots.filter(({ outcome }) => outcome !== "miss");
  const covers = (ship, cell) => cellsOf(ship).some((part) => sameCell(part, cell));
  const agrees = (ship) =>
    fits(ship, [], rules) &&
    !misses.some(({ cell }) => covers(ship, cell)) &&
    cellsOf(ship).every((cell) => hasFiredAt(hits, cell)) ===
      shots.some(({ sunkShipId }) => sunkShipId === ship.shipId);
  const answers = (list) =>
    JSON.stringify(
      list.map(({ sunkShipId, sunkCells, outcome }) => [outcome, sunkShipId, sunkCells]),
    );
  const fleets = SHIP_IDS.map((shipId) =>
    ORIENTATIONS.flatMap((orientation) =>
      CELLS.map((cell) => ({ ...cell, shipId, orientation })),
    ).filter(agrees),
  )
    .reduce(
      (some, ships) =>
        some.flatMap((fleet) =>
          ships.filter((ship) => fits(ship, fleet, rules)).map((ship) => [...fleet, ship]),
        ),
      [[]],
    )
    .filter((fleet) => hits.every(({ cell }) => fleet.some((ship) => covers(ship, cell))))
    .filter(
      (fleet) =>
        answers(
          shotsAt(
            fleet,
            hits.map(({ cell }) => cell),
          ),
        ) === answers(hits),
    );
  const counts = CELLS.map(() => 0);
  for (const cell of fleets.flat().flatMap(cellsOf)) counts[cellIndex(cell)]++;
  return counts.map((count, index) =>
    hasFiredAt(shots, CELLS[index]) ? 0 : count / fleets.length,
  );
}

/** Most of the water has been fired at, and some of the ships, in no sensible order. */
function latePosition(rules, seed, damage, water) {
  const random = randomOf(seed);
  const fleet = randomFleet(rules, random);
  const hull = fleet.flatMap(cellsOf);
  const sea = CELLS.filter((cell) => !hull.some((part) => sameCell(part, cell)));
  const cells = [...shuffled(sea, random).slice(water), ...shuffled(hull, random).slice(0, damage)];
  return shotsAt(fleet, cells);
}

describe.each(Object.entries(RULES))("with ships %s", (_, rules) => {
  test("the chances are those of brute force, where every branch is followed", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(16), (seed, damage) => {
        const shots = latePosition(rules, seed, damage, 12);
        expect(
          worstGap(chancesAfter(shots, rules, 1e9, randomOf(0)), bruteForce(shots, rules)),
        ).toBeLessThan(1e-9);
      }),
      { numRuns: 8 },
    );
  });

  test("a sample of the branches comes close to all of them", () => {
    const shots = latePosition(rules, 3, 2, 50);
    const exact = chancesAfter(shots, rules, 1e9, randomOf(0));
    const gap = worstGap(chancesAfter(shots, rules, 3000, randomOf(1)), exact);
    expect(gap).toBeGreaterThan(0);
    expect(gap).toBeLessThan(0.04);
  });

  test("however scattered the hits, the chances add up to the squares of ship left", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(16), fc.nat(83), (seed, damage, water) => {
        const chances = chancesAfter(
          latePosition(rules, seed, damage, water),
          rules,
          20,
          randomOf(seed),
        );
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(17 - damage, 6);
      }),
      { numRuns: 30 },
    );
  });
});

test("shots that no fleet explains are an error", () => {
  const shots = CELLS.map((cell) => ({ cell, outcome: "miss" }));
  expect(() => chancesAfter(shots, RULES.apart, 10, randomOf(0))).toThrow(RangeError);
});

test("a shot is judged by what was known, and not by what came of it", () => {
  const judge = (fleet) => [...judgeVolleys(shotsAt(fleet, at(44, 0)), RULES.apart, 500)][1];
  const [lucky, plain] = [judge(WEST.with(2, { ...WEST[2], row: 9, col: 6 })), judge(EAST)];
  expect([lucky.shots[0].shot.outcome, plain.shots[0].shot.outcome]).toEqual(["hit", "miss"]);
  expect(lucky.chances).toEqual(plain.chances);
  expect(gradeOf(qualityOf(lucky.shots[0]))).toBe("weak");
});

test("a shot at proved water is wasted, and the costliest", () => {
  const volleys = [...judgeVolleys(shotsAt(EAST, at(55, 56, 44)), RULES.apart, 500)];
  expect(volleys.map(({ shots }) => gradeOf(qualityOf(shots[0]))).at(-1)).toBe("wasted");
  expect([54, 57]).toContain(cellIndex(volleys[2].best[0]));
  expect(costliest(volleys, 1)).toEqual([2]);
});

test("the shots of a salvo share one map, and each is held to a cell of its own", () => {
  const rules = { ...RULES.apart, salvo: true };
  const [{ chances, shots, best }, ...later] = judgeVolleys(
    fireSalvo(EAST, [], at(55, 56, 57, 44, 0)),
    rules,
    500,
  );
  expect(later).toEqual([]);
  expect(chances).toEqual([...judgeVolleys(shotsAt(EAST, at(0)), RULES.apart, 500)][0].chances);
  expect(shots.map(({ chance }) => chance)).toEqual(
    [55, 56, 57, 44, 0].map((cell) => chances[cell]),
  );
  expect(shots.map(({ bestChance }) => bestChance).sort()).toEqual(
    best.map((cell) => chances[cellIndex(cell)]).sort(),
  );
  const qualities = shots.toSorted((a, b) => a.chance - b.chance).map(qualityOf);
  expect([...qualities, 1], "a likelier shot is never the worse").toEqual(
    [...qualities, 1].sort((a, b) => a - b),
  );
});

test("a player who never fired has no score", () => {
  expect(scoreOf([...judgeVolleys([], RULES.apart)])).toBeNull();
});

test.each([
  ["single shots with ships apart", RULES.apart, 6],
  ["salvos where ships may touch", { ...RULES.touching, salvo: true }, 15],
])("over games of %s, aim ranks the levels and luck is about zero", (_, rules, games) => {
  const byLevel = LEVELS.map((level) =>
    Array.from({ length: games }, (_, game) =>
      scoreOf([...judgeVolleys(shotsOfGame(level, rules, game, uniformFleet), rules, 100)]),
    ),
  );
  const aims = byLevel.map((scores) => average(scores.map(({ aim }) => aim)).mean);
  expect(aims).toEqual(aims.toSorted((a, b) => a - b));
  const { mean, standardError } = average(byLevel.flat().map(({ luck }) => luck));
  expect(Math.abs(mean)).toBeLessThan(3 * standardError);
});

test.each([
  [0.1, 3, "both"],
  [0.1, 1, "aim"],
  [0.1, -3, "aimOverLuck"],
  [0.02, 3, "luck"],
  [-0.1, 3, "luckOverAim"],
  [-0.02, 1, "level"],
  [-0.1, 0, "timing"],
  [0, -3, "timing"],
])("a winner ahead by %d in aim and %d in luck won by %s", (aim, luck, cause) => {
  expect(causeOf({ aim: 0.7 + aim, luck }, { aim: 0.7, luck: 0 })).toBe(cause);
});
