import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellLearner, densityShooter } from "@/bench/fleet/rivals";
import { average, RULES, shooterAt, SPACINGS, trial } from "@/bench/fleet/trial";
import { chooseAction, chooseShot, hiddenFleet } from "@/lib/games/fleet/computer";
import { AVERAGE_SHOTS } from "@/lib/games/fleet/computer/averages";
import { chartOf, explainHits, shipsAfloatOn } from "@/lib/games/fleet/computer/chart";
import {
  cellIndex,
  CELLS,
  cellsOf,
  isValidFleet,
  onGrid,
  randomFleet,
  sameCell,
  SHIP_IDS,
} from "@/lib/games/fleet/placement";
import { fireAt, hasFiredAt, provenWater, shipsAfloat } from "@/lib/games/fleet/shots";
import { LEVELS } from "@/lib/games/game";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { WEST } from "../support/fleets";

// Cells are written as indexes here: 45 is row 4, column 5.
const hit = (index) => ({ cell: CELLS[index], outcome: "hit" });
const miss = (index) => ({ cell: CELLS[index], outcome: "miss" });
const shotsAt = (fleet, cells) =>
  cells.reduce((shots, cell) => [...shots, fireAt(fleet, shots, cell)], []);
const viewOf = (fleet, shotsFired) => ({ fleet, shotsFired, shotsReceived: [] });

/** Every cell that a level may choose next, in order. */
function choices(level, shots, rules = RULES.apart) {
  const draws = Array.from({ length: 100 }, (_, index) => () => (index + 0.5) / 100);
  const cells = draws.map((draw) => cellIndex(chooseShot(shots, rules, level, draw)));
  return [...new Set(cells)].sort((a, b) => a - b);
}

function damageAfter(shots, rules) {
  const chart = chartOf(shots, provenWater(shots, rules));
  return explainHits(shipsAfloatOn(chart, rules), chart.hits, rules).damage;
}

/** The five ships side by side, on rows 2 to 6 from column 2. */
const RAFT = SHIP_IDS.map((shipId, index) => ({ ...WEST[0], shipId, row: 2 + index, col: 2 }));

const anyRandom = fc.nat().map((number) => seededRandom(numberedSeed(number)));
const anyRules = fc.constantFrom(RULES.apart, RULES.touching);

/** A game under way, whose shots no level would choose: many ships are damaged at once. */
const anyGame = fc
  .record({
    rules: anyRules,
    random: anyRandom,
    rafted: fc.boolean(),
    parts: fc.shuffledSubarray([...Array(17).keys()], { maxLength: 16 }),
    others: fc.shuffledSubarray([...CELLS]),
  })
  .map(({ rules, random, rafted, parts, others }) => {
    const fleet = rafted && rules.allowAdjacent ? RAFT : randomFleet(rules, random);
    const hull = fleet.flatMap(cellsOf);
    const water = others.filter((cell) => !hull.some((part) => sameCell(part, cell)));
    const shots = shotsAt(fleet, [...water, ...parts.map((part) => hull[part])]);
    return { rules, random, fleet, shots };
  });

describe.each(LEVELS)("%s", (level) => {
  test("places a valid fleet, and shoots once it has one", () => {
    fc.assert(
      fc.property(anyRules, anyRandom, (rules, random) => {
        const { type, placements } = chooseAction(viewOf([], []), rules, level, random);
        expect(type).toBe("place");
        expect(isValidFleet(placements, rules)).toBe(true);
        expect(chooseAction(viewOf(placements, []), rules, level, random).type).toBe("shoot");
      }),
    );
  });

  test("takes over any game and sinks the fleet without repeating a cell", () => {
    fc.assert(
      fc.property(anyGame, ({ rules, random, fleet, shots: earlier }) => {
        const shots = [...earlier];
        while (shipsAfloat(shots).length > 0) {
          const cell = chooseShot(shots, rules, level, random);
          expect(onGrid(cell) && !hasFiredAt(shots, cell)).toBe(true);
          shots.push(fireAt(fleet, shots, cell));
        }
      }),
    );
  });

  test("depends on nothing but its own shots and the seed", () => {
    fc.assert(
      fc.property(anyGame, fc.nat(), ({ rules, fleet, shots }, seed) => {
        const choose = (view) => chooseAction(view, rules, level, seededRandom(numberedSeed(seed)));
        const other = { ...viewOf(fleet, structuredClone(shots)), shotsReceived: [miss(99)] };
        expect(choose(viewOf(WEST, Object.freeze(shots)))).toEqual(choose(other));
      }),
    );
  });

  test("turns across a line of hits that sank nothing", () => {
    const shots = [hit(34), hit(44), miss(24), miss(54)];
    expect([33, 35, 43, 45]).toEqual(expect.arrayContaining(choices(level, shots, RULES.touching)));
  });

  test("goes back to a hit that was not part of the ship it sank", () => {
    const shots = shotsAt(RAFT, [CELLS[52], CELLS[62], CELLS[63]]);
    expect([42, 51, 53]).toEqual(expect.arrayContaining(choices(level, shots, RULES.touching)));
  });
});

describe.each(["easy", "medium", "hard"])("%s finishes a ship", (level) => {
  test("by the four neighbours of a hit", () => {
    expect(choices(level, [hit(44)])).toEqual([34, 43, 45, 54]);
  });

  test("first on the axis with room at both sides", () => {
    expect(choices(level, [hit(44), miss(34)])).toEqual([43, 45]);
    expect(choices(level, [hit(44), miss(34), miss(43)])).toEqual([45, 54]);
  });

  test("never round the edge of the grid", () => {
    expect(choices(level, [hit(9)])).toEqual([8, 19]);
    expect(choices(level, [hit(39), hit(40)])).toEqual([29, 30, 49, 50]);
  });

  test("along the line of two hits, and from the other end after a miss", () => {
    expect(choices(level, [hit(44), hit(45)])).toEqual([43, 46]);
    expect(choices(level, [hit(44), hit(45), miss(46)])).toEqual([43]);
  });
});

describe("hunting", () => {
  const redForceSunk = shotsAt(WEST, cellsOf(WEST[4]));

  test("easy tries any cell, even beside a wreck", () => {
    expect(choices("easy", redForceSunk)).toHaveLength(98);
  });

  test("medium keeps to the colour of its first shot", () => {
    const colours = choices("medium", [miss(1)]).map(
      (index) => (CELLS[index].row + CELLS[index].col) % 2,
    );
    expect(colours).toEqual(Array(49).fill(1));
  });

  test("hard starts in the middle, where the ships fit in most ways", () => {
    expect(choices("hard", [])).toEqual([44, 45, 54, 55]);
  });

  test.each(["hard", "max"])("%s skips gaps too small for the ships afloat", (level) => {
    const sunk = shotsAt(WEST, WEST.slice(1).flatMap(cellsOf));
    const gaps = [0, 1, 2, 3, 4, 55, 56, 57, 58, 66, 76];
    const misses = [...CELLS.keys()].filter(
      (index) => !gaps.includes(index) && !hasFiredAt(sunk, CELLS[index]),
    );
    expect(choices(level, [...sunk, ...misses.map(miss)])).toEqual([0, 1, 2, 3, 4]);
  });
});

describe("max", () => {
  test("never fires at water that the no-touch rule proves empty", () => {
    fc.assert(
      fc.property(anyGame, ({ rules, random, shots }) => {
        const cell = chooseShot(shots, rules, "max", random);
        expect(provenWater(shots, rules)).not.toContainEqual(cell);
      }),
      { numRuns: 300 },
    );
  });

  test("does not finish a ship in a direction where none afloat fits", () => {
    const shots = [...shotsAt(WEST, cellsOf(WEST[4])), hit(40), miss(20), miss(50)];
    // Every ship afloat has three cells or more, so both are sure hits, and 30 is sure water.
    expect([41, 42]).toEqual(expect.arrayContaining(choices("max", shots)));
    expect(damageAfter(shots, RULES.apart)[30]).toBe(0);
  });

  test("knows the exact chances for the last ship", () => {
    const shots = [...shotsAt(WEST, WEST.slice(1).flatMap(cellsOf)), hit(2)];
    const damage = damageAfter(shots, RULES.apart);
    const thirds = [0, 1, 3, 4, 5, 6, 7, 12].map((cell) => Math.round(damage[cell] * 300) / 100);
    expect(thirds).toEqual([1, 2, 3, 3, 2, 1, 0, 0]);
  });

  test("takes two hits in a row for two ships only where ships may touch", () => {
    expect(damageAfter([hit(44), hit(45)], RULES.apart)[34]).toBe(0);
    expect(damageAfter([hit(44), hit(45)], RULES.touching)[34]).toBeGreaterThan(0);
  });

  test("sinks five ships side by side, hit across their bows, with one miss each at most", () => {
    const shots = shotsAt(
      RAFT,
      [12, 22, 32, 42, 52, 62, 72].map((index) => CELLS[index]),
    );
    const random = seededRandom(numberedSeed(1));
    while (shipsAfloat(shots).length > 0) {
      shots.push(fireAt(RAFT, shots, chooseShot(shots, RULES.touching, "max", random)));
    }
    expect(shots.length).toBeLessThanOrEqual(17 + 2 + 5);
  });

  test("never rules out where the ship of the oldest hit really is", () => {
    fc.assert(
      fc.property(anyGame, ({ rules, fleet, shots }) => {
        const [oldest] = chartOf(shots).hits;
        fc.pre(oldest !== undefined);
        const ships = fleet.map((ship) => cellsOf(ship).map(cellIndex));
        const damage = damageAfter(shots, rules);
        for (const cell of ships.find((cells) => cells.includes(oldest))) {
          expect(damage[cell]).toBeGreaterThan(0);
        }
      }),
      { numRuns: 300 },
    );
  });

  test("hides a fleet that costs a density shooter more, even one who knows its habits", () => {
    const shotsFor = (shooter, placer) => average(trial(shooter, placer, RULES.apart, 300)).mean;
    const placedByMax = (rules, random) =>
      chooseAction(viewOf([], []), rules, "max", random).placements;
    const usual = shotsFor(densityShooter(), randomFleet);
    expect(shotsFor(densityShooter(), placedByMax)).toBeGreaterThan(usual + 2.5);
    expect(shotsFor(cellLearner(hiddenFleet, RULES.apart), placedByMax)).toBeGreaterThan(usual);
  });
});

describe("the averages on the settings screen", () => {
  // The benchmark's first games. A sample this small would let a drift of half a shot pass, so its
  // total is pinned too: if that changes, run `npm run bench:fleet` and renew both sets of figures.
  const GAMES = 500;
  const TOTALS = {
    easy: { apart: 31095, touching: 29125 },
    medium: { apart: 26165, touching: 25580 },
    hard: { apart: 22674, touching: 22440 },
    max: { apart: 18966, touching: 22004 },
  };

  test.each(LEVELS.flatMap((level) => SPACINGS.map((spacing) => [level, spacing])))(
    "are true of %s with ships %s",
    (level, spacing) => {
      const shots = trial(shooterAt(level), randomFleet, RULES[spacing], GAMES);
      const { mean, standardError } = average(shots);
      expect(Math.round(mean * GAMES)).toBe(TOTALS[level][spacing]);
      expect(Math.abs(mean - AVERAGE_SHOTS[level][spacing])).toBeLessThan(3 * standardError);
    },
  );
});
