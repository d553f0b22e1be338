import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bombard, salvoShooterAt, oneMapShooter } from "@/bench/fleet/salvo";
import { average, RULES, SPACINGS } from "@/bench/fleet/trial";
import { fleet } from "@/lib/games/fleet";
import { chooseAction } from "@/lib/games/fleet/computer";
import { AVERAGE_SALVOS } from "@/lib/games/fleet/computer/averages";
import { positionsOf } from "@/lib/games/fleet/computer/chart";
import { cellIndex, CELLS, cellsOf, randomFleet } from "@/lib/games/fleet/placement";
import { fireSalvo, hasFiredAt, salvosIn, shipsAfloat } from "@/lib/games/fleet/shots";
import { LEVELS } from "@/lib/games/game";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { EAST, shoot, WEST } from "../support/fleets";
import { battleRoom } from "../support/test-room";

// Cells are written as indexes here: 45 is row 4, column 5.
const salvo = (...indexes) => ({ type: "salvo", cells: indexes.map((index) => CELLS[index]) });
const indexesUnder = (ships) => ships.flatMap(cellsOf).map(cellIndex);
const salvoRoom = () => battleRoom({ salvo: true });

describe("the rule", () => {
  test("a salvo is answered at once, and passes the turn whatever it hits", () => {
    const view = salvoRoom()
      .play("ana", salvo(96, 0, 95, 15, 1))
      .view("ana");
    expect(view.toAct).toEqual([1]);
    expect(view.state.shotsFired.map(({ outcome, salvo }) => [outcome, salvo])).toEqual(
      ["hit", "miss", "sunk", "hit", "miss"].map((outcome) => [outcome, 1]),
    );
  });

  test("each ship lost is a shot fewer, and the last one's may be sent as `shoot`", () => {
    const match = salvoRoom();
    const targets = indexesUnder(EAST);
    const due = (who) => match.view(who).legal[0].cells.length;
    match.play("ana", salvo(...targets.slice(0, 5)));
    expect(due("bea")).toBe(4);
    match.play("bea", salvo(80, 81, 90, 91));
    expect(due("ana")).toBe(4);
    match.play("ana", salvo(...targets.slice(5, 9))).play("bea", salvo(92, 93, 94));
    match.play("ana", salvo(...targets.slice(9, 13))).play("bea", salvo(95, 96));
    match.play("ana", salvo(...targets.slice(13, 16), 0));
    expect(due("bea")).toBe(1);
    match.play("bea", shoot(9, 9));
    expect(match.view("bea").state.shotsFired.at(-1)).toMatchObject({ outcome: "miss", salvo: 4 });

    expect(match.play("ana", salvo(96, 1, 2, 3)).view().outcome).toEqual({
      winners: [0],
      reason: "fleet-sunk",
    });
    const figures = fleet.figures.of(match.room.match.state, 0);
    expect(figures).toEqual({ shots: 21, hits: 17, salvoWins: 1, winningSalvos: 5 });
    expect(fleet.figures.career({ total: (name) => figures[name] ?? 0 })).toEqual({
      accuracy: 1700 / 21,
      salvosToWin: 5,
    });
  });

  test("with fewer squares left than ships, a salvo takes them all", () => {
    const { state } = salvoRoom().room.match;
    const shots = fireSalvo(
      EAST,
      [],
      CELLS.filter((_, index) => index !== 0 && index !== 95),
    );
    const late = { ...state, sides: [{ fleet: WEST, shots }, state.sides[1]] };
    expect(fleet.legal(late, 0)).toEqual([salvo(0, 95)]);
    expect(
      fleet.outcome(fleet.apply(late, { seat: 0, action: salvo(95, 0) }).value).winners,
    ).toEqual([0]);
  });

  test.each([
    ["a single shot", shoot(5, 5), "wrong-shot-count"],
    ["no shots", salvo(), "wrong-shot-count"],
    ["a shot too few", salvo(50, 51, 52, 53), "wrong-shot-count"],
    ["a shot too many", salvo(50, 51, 52, 53, 54, 55), "wrong-shot-count"],
    ["a square twice", salvo(50, 51, 52, 53, 50), "cell-already-shot"],
    ["a square of an earlier salvo", salvo(50, 51, 52, 53, 4), "cell-already-shot"],
    [
      "a square off the grid",
      { type: "salvo", cells: [...CELLS.slice(50, 54), { row: 4, col: 10 }] },
      "invalid-request",
    ],
  ])("%s is refused, and nothing is fired", (_, action, reason) => {
    const match = salvoRoom()
      .play("ana", salvo(0, 1, 2, 3, 4))
      .play("bea", salvo(5, 6, 7, 8, 9));
    expect(match.refusal("bea", action)).toBe("not-your-turn");
    expect(match.refusal("ana", action)).toBe(reason);
    expect(match.view("ana").state.shotsFired).toHaveLength(5);
  });

  test("without the rule, a salvo is one shot like any other", () => {
    expect(battleRoom().refusal("ana", salvo(1, 2, 3, 4, 5))).toBe("wrong-shot-count");
    expect(battleRoom().play("ana", salvo(15)).view("ana")).toEqual(
      battleRoom().play("ana", shoot(1, 5)).view("ana"),
    );
  });

  test("it is not rated", () => {
    expect(fleet.isStandard(fleet.rules.parse({ salvo: true }))).toBe(false);
  });
});

describe.each(LEVELS)("%s", (level) => {
  test("takes over any game, and fires full salvos at new squares to its end", () => {
    const anyStart = fc.shuffledSubarray([...CELLS]);
    fc.assert(
      fc.property(
        fc.constantFrom(...SPACINGS),
        fc.nat(),
        anyStart,
        fc.nat(4),
        (spacing, seed, start, lost) => {
          const rules = { ...RULES[spacing], salvo: true };
          const random = seededRandom(numberedSeed(seed));
          const target = randomFleet(rules, random);
          const shotsReceived = fireSalvo(WEST, [], WEST.slice(0, lost).flatMap(cellsOf));
          const shotsFired = fireSalvo(target, [], start);
          while (shipsAfloat(shotsFired).length > 0) {
            const { cells } = chooseAction(
              { fleet: WEST, shotsFired, shotsReceived },
              rules,
              level,
              random,
            );
            const fresh = cells.filter((cell) => !hasFiredAt(shotsFired, cell)).map(cellIndex);
            expect(new Set(fresh).size).toBe(cells.length);
            expect(cells).toHaveLength(Math.min(5 - lost, 100 - shotsFired.length));
            shotsFired.push(...fireSalvo(target, shotsFired, cells));
          }
        },
      ),
      { numRuns: 25 },
    );
  });

  test.each(SPACINGS)(
    "takes as many salvos as the settings screen says, with ships %s",
    (spacing) => {
      const salvos = Array.from({ length: 60 }, (_, game) =>
        salvosIn(bombard(salvoShooterAt(level), RULES[spacing], game)),
      );
      const { mean, standardError } = average(salvos);
      expect(Math.abs(mean - AVERAGE_SALVOS[level][spacing])).toBeLessThan(3 * standardError);
    },
  );
});

test("max spreads a salvo, where the hottest cells of one map search the same water", () => {
  const berthsCrossed = (salvoShooter) => {
    const cells = salvoShooter([], 5, RULES.apart, seededRandom(numberedSeed(1))).map(cellIndex);
    return positionsOf("thousand-sunny").filter((position) =>
      position.cells.some((cell) => cells.includes(cell)),
    ).length;
  };
  expect(berthsCrossed(salvoShooterAt("max"))).toBeGreaterThan(1.25 * berthsCrossed(oneMapShooter));
});
