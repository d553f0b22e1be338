import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CELLS,
  cellsOf,
  isValidFleet,
  randomFleet,
  sameCell,
  SHIP_IDS,
  SHIPS,
} from "@/lib/games/fleet/placement";
import { fireAt, provenWater, shipsAfloat } from "@/lib/games/fleet/shots";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { EAST, place, shoot, volley, WEST } from "../support/fleets";
import { battleRoom, TestRoom } from "../support/test-room";

const placing = (rules) => new TestRoom({ rules }).send("bea", "join");
const withRedForce = (changes) => WEST.with(4, { ...WEST[4], ...changes });
const anyRandom = fc.nat().map((number) => seededRandom(numberedSeed(number)));

describe("placing", () => {
  test("the fleet is five ships, each with its own colour", () => {
    expect(SHIP_IDS.map((id) => [id, SHIPS[id].size])).toEqual([
      ["thousand-sunny", 5],
      ["moby-dick", 4],
      ["going-merry", 3],
      ["oro-jackson", 3],
      ["red-force", 2],
    ]);
    expect(new Set(SHIP_IDS.map((id) => SHIPS[id].colour)).size).toBe(5);
  });

  test("both place at once, in either order, and then the battle begins", () => {
    const match = placing();
    expect(match.view()).toMatchObject({ phase: "placing", toAct: [0, 1] });
    expect(match.play("bea", place(EAST)).view()).toMatchObject({ phase: "placing", toAct: [0] });
    expect(match.play("ana", place(WEST)).view()).toMatchObject({ phase: "battle", toAct: [0] });
  });

  test.each([
    ["no ships", []],
    ["a ship missing", WEST.slice(1)],
    ["a ship too many", [...WEST, { ...WEST[4], col: 7 }]],
    ["one ship twice", withRedForce({ shipId: "going-merry" })],
    ["an unknown ship", withRedForce({ shipId: "constructor" })],
    ["a ship over the right edge", withRedForce({ col: 9 })],
    ["a ship over the bottom edge", withRedForce({ row: 9, orientation: "vertical" })],
    ["a ship before the grid", withRedForce({ col: -1 })],
    ["a ship between squares", withRedForce({ col: 0.5 })],
    ["a diagonal ship", withRedForce({ orientation: "diagonal" })],
    ["ships that cross", withRedForce({ row: 5, orientation: "vertical" })],
  ])("%s is refused under either rule", (_, ships) => {
    for (const allowAdjacent of [false, true]) {
      expect(placing({ allowAdjacent }).refusal("ana", place(ships))).toBe("invalid-fleet");
    }
  });

  test.each([
    ["side by side", { row: 7 }],
    ["end to end", { row: 6, col: 3 }],
    ["corner to corner", { row: 7, col: 3 }],
  ])("ships %s need the rule that lets them touch", (_, where) => {
    const touching = place(withRedForce(where));
    expect(placing().refusal("ana", touching)).toBe("invalid-fleet");
    expect(placing({ allowAdjacent: true }).refusal("ana", touching)).toBeNull();
  });

  test("a placed fleet stays where it is", () => {
    expect(placing().play("ana", place(WEST)).refusal("ana", place(EAST))).toBe("not-your-turn");
    expect(battleRoom().refusal("ana", place(EAST))).toBe("wrong-phase");
  });

  test("a fleet is valid just when it can be painted with no ship on or beside another", () => {
    const paints = (ships, reach) => {
      const owner = new Map();
      for (const ship of ships) {
        for (let along = 0; along < SHIPS[ship.shipId].size; along++) {
          const row = ship.row + (ship.orientation === "vertical" ? along : 0);
          const col = ship.col + (ship.orientation === "vertical" ? 0 : along);
          const around = reach.flatMap((a) => reach.map((b) => owner.get(`${row + a} ${col + b}`)));
          if (row > 9 || col > 9 || around.some((other) => other && other !== ship)) return false;
          owner.set(`${row} ${col}`, ship);
        }
      }
      return true;
    };
    const spot = fc.record({
      row: fc.nat(9),
      col: fc.nat(9),
      orientation: fc.constantFrom("horizontal", "vertical"),
    });
    fc.assert(
      fc.property(anyRandom, fc.boolean(), fc.nat(4), spot, (random, allowAdjacent, index, to) => {
        const fleet = randomFleet({ allowAdjacent }, random);
        const moved = fleet.with(index, { ...fleet[index], ...to });
        const reach = allowAdjacent ? [0] : [-1, 0, 1];
        expect(paints(fleet, reach)).toBe(true);
        expect(isValidFleet(moved, { allowAdjacent })).toBe(paints(moved, reach));
      }),
      { numRuns: 500 },
    );
  });
});

describe("the battle", () => {
  test("a miss passes the turn", () => {
    const view = battleRoom().play("ana", shoot(0, 0)).view("ana");
    expect(view.state.shotsFired).toEqual([{ cell: { row: 0, col: 0 }, outcome: "miss" }]);
    expect(view.toAct).toEqual([1]);
  });

  test("a hit earns another shot, and does not name the ship", () => {
    const view = battleRoom().play("ana", shoot(9, 5)).view("ana");
    expect(view.state.shotsFired).toEqual([{ cell: { row: 9, col: 5 }, outcome: "hit" }]);
    expect(view.toAct).toEqual([0]);
  });

  test("without that rule, a hit passes the turn too", () => {
    const match = battleRoom({ extraTurnOnHit: false }).play("ana", shoot(9, 5));
    expect(match.view().toAct).toEqual([1]);
  });

  test("a ship's last square sinks it, and shows it to both", () => {
    const match = battleRoom().play("ana", shoot(9, 6), shoot(9, 5));
    const sunk = { outcome: "sunk", sunkShipId: "red-force", sunkCells: cellsOf(EAST[4]) };
    expect(match.view("ana").state.shotsFired[1]).toMatchObject(sunk);
    expect(match.view("bea").state.shotsReceived[1]).toMatchObject(sunk);
    expect(shipsAfloat(match.view("ana").state.shotsFired)).toEqual(SHIP_IDS.slice(0, 4));
  });

  test("a shot is checked for seat, phase, turn and square, in that order", () => {
    expect(placing().refusal("cleo", shoot(0, 0))).toBe("not-a-player");
    expect(placing().refusal("bea", shoot(10, 0))).toBe("wrong-phase");
    expect(battleRoom().refusal("bea", shoot(10, 0))).toBe("not-your-turn");
    const match = battleRoom().play("ana", shoot(0, 0));
    expect(match.refusal("ana", shoot(0, 0))).toBe("not-your-turn");
    expect(match.play("bea", shoot(9, 9)).refusal("ana", shoot(0, 0))).toBe("cell-already-shot");
    expect(match.refusal("ana", shoot(10, 0))).toBe("invalid-request");
  });

  test("sinking the last ship wins, and only then are both fleets shown", () => {
    const shots = volley(EAST);
    const match = battleRoom().play("ana", ...shots.slice(0, -1));
    expect(match.view("bea").state.revealed).toBeNull();
    expect(match.play("ana", shots.at(-1)).view("bea")).toMatchObject({
      phase: "finished",
      toAct: [],
      outcome: { winners: [0], reason: "fleet-sunk" },
      state: { revealed: [WEST, EAST] },
    });
    expect(match.refusal("ana", shoot(0, 0))).toBe("game-finished");
  });

  test("a spectator sees the shots and neither fleet", () => {
    const { state } = battleRoom().play("ana", shoot(0, 0)).view("cleo");
    expect(state).toMatchObject({ fleet: [], revealed: null, shotsFired: [{ outcome: "miss" }] });
  });
});

describe("proven water", () => {
  const fire = (fleet, cells) =>
    cells.reduce((shots, cell) => [...shots, fireAt(fleet, shots, cell)], []);

  test("lies diagonal to a hit and all around a wreck, unless ships may touch", () => {
    const [bow, stern] = cellsOf(EAST[4]);
    const names = (cells, allowAdjacent) =>
      provenWater(fire(EAST, cells), { allowAdjacent }).map(({ row, col }) => `${row}${col}`);
    expect(names([bow], false)).toEqual(["84", "86"]);
    expect(names([bow, stern], false)).toEqual(["84", "85", "86", "87", "94", "97"]);
    expect(names([bow, stern], true)).toEqual([]);
  });

  test("never holds a ship", () => {
    fc.assert(
      fc.property(anyRandom, fc.shuffledSubarray([...CELLS]), (random, cells) => {
        const rules = { allowAdjacent: false };
        const fleet = randomFleet(rules, random);
        const water = provenWater(fire(fleet, cells), rules);
        const flooded = fleet.flatMap(cellsOf).filter((a) => water.some((b) => sameCell(a, b)));
        expect(flooded).toEqual([]);
      }),
    );
  });
});
