import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { y } from "@/lib/games/y";
import {
  cellNamed,
  cellsOf,
  coordsOf,
  groupsOf,
  nameOf,
  sidesOf,
  winningGroup,
} from "@/lib/games/y/board";
import { yReduce } from "@/lib/games/y/engine/scoring";
import { boardOf } from "@/lib/games/y/layout";
import { TestRoom } from "../support/test-room";
import { anyBoard, cubes, floodWinner } from "./oracle";

const at = (row, col) => ({ type: "place", row, col });
const SWAP = { type: "swap" };
const ALL_SIZES = { min: 2, max: 19 };
const newRoom = (rules, series) => new TestRoom({ game: y, rules, series }).send("bea", "join");

describe("the board", () => {
  test("cell (r, c) is x = size − 1 − r, y = c, z = r − c", () => {
    expect(cellsOf(6).map((cell) => Object.values(coordsOf(6, cell)))).toEqual(cubes(6));
  });

  test("a corner touches two sides", () => {
    const corners = [at(0, 0), at(4, 0), at(4, 4)].map((cell) => sidesOf(5, cell).join(" "));
    expect(corners).toEqual(["left right", "bottom left", "bottom right"]);
  });

  test("a1 is bottom left, and every cell's name leads back to it", () => {
    expect([at(8, 0), at(8, 8), at(0, 0)].map((cell) => nameOf(9, cell))).toEqual([
      "a1",
      "i1",
      "a9",
    ]);
    for (const cell of cellsOf(19))
      expect(cellNamed(19, nameOf(19, cell).toUpperCase())).toEqual(cell);
    for (const name of ["a0", "a10", "b9", "j1", "1a", ""]) expect(cellNamed(9, name)).toBeNull();
  });
});

describe("winning", () => {
  test.each([
    [3, "B/BB/BBR", 0],
    [7, "./R./BBR/..BB/..BRB/..BRR./.R.B..R", 0],
    [3, "./../RRR", 1],
    [3, "B/../B.B", null],
  ])("on size %i, %s is won by %s", (size, layout, seat) => {
    expect(winningGroup(boardOf({ size, layout }))?.seat ?? null).toBe(seat);
  });

  test("each group knows its own sides", () => {
    expect(groupsOf(boardOf({ size: 4, layout: "./B./.R./.RB." }))).toEqual([
      { seat: 0, cells: [{ row: 1, col: 0 }], sides: ["left"] },
      {
        seat: 1,
        cells: [
          { row: 2, col: 1 },
          { row: 3, col: 1 },
        ],
        sides: ["bottom"],
      },
      { seat: 0, cells: [{ row: 3, col: 2 }], sides: ["bottom"] },
    ]);
  });

  test("the win check agrees with an independent flood fill", () => {
    const crowded = fc.constantFrom(0, 1, 0, 1, 0, 1, 0, 1, null);
    const seen = new Set();
    fc.assert(
      fc.property(anyBoard(ALL_SIZES, crowded), (board) => {
        expect(winningGroup(board)?.seat ?? null).toBe(floodWinner(board));
        seen.add(floodWinner(board));
      }),
      { numRuns: 400 },
    );
    expect(seen.size).toBe(3);
  });

  test("a full board always has a winner, and Y-reduction finds it in every lane", () => {
    fc.assert(
      fc.property(anyBoard(ALL_SIZES, fc.noBias(fc.integer())), ({ size, stones }) => {
        const blueWins = yReduce(size, Int32Array.from(stones));
        for (let lane = 0; lane < 32; lane++) {
          const board = { size, stones: stones.map((bits) => 1 - ((bits >> lane) & 1)) };
          expect(floodWinner(board)).toBe(1 - ((blueWins >> lane) & 1));
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe("a match", () => {
  test("is on size 9, with the host first and the swap on", () => {
    expect(newRoom().view("ana")).toMatchObject({
      phase: "playing",
      toAct: [0],
      rules: { size: 9, first: "host", swap: true },
      state: { yen: { size: 9, turn: 0, players: ["B", "R"] } },
    });
  });

  test("ends with the stone that joins the three sides", () => {
    const match = newRoom({ size: 2 }).play("ana", at(0, 0)).play("bea", at(1, 0));
    expect(match.play("ana", at(1, 1)).view()).toMatchObject({
      outcome: { winners: [0], reason: "connection" },
      state: { yen: { layout: "B/RB" } },
    });
  });

  test("refuses a stone out of turn, on a stone, or off the board", () => {
    const match = newRoom({ size: 3 }).play("ana", at(1, 1));
    expect(match.refusal("ana", at(1, 1))).toBe("not-your-turn");
    expect(match.refusal("bea", at(1, 1))).toBe("cell-taken");
    for (const off of [at(3, 0), at(1, 2), at(-1, 0), at(0.5, 0)]) {
      expect(match.refusal("bea", off)).toBe("invalid-request");
    }
  });

  test("a swap changes the first stone's colour, and the first player moves again", () => {
    const match = newRoom({ size: 3 }).play("ana", at(2, 1));
    expect(match.view("bea").legal).toContainEqual(SWAP);
    expect(match.play("bea", SWAP).view()).toMatchObject({
      toAct: [0],
      state: { yen: { layout: "./../.R.", turn: 0 }, canSwap: false },
    });
    expect(match.view().state.yen).not.toHaveProperty("rules");
  });

  test("a swap is only ever the second move, under its rule", () => {
    expect(newRoom().refusal("ana", SWAP)).toBe("wrong-phase");
    expect(newRoom().play("ana", at(0, 0)).play("bea", SWAP).refusal("ana", SWAP)).toBe(
      "wrong-phase",
    );
    expect(newRoom({ swap: false }).play("ana", at(0, 0)).refusal("bea", SWAP)).toBe("wrong-phase");
  });

  test("the guest may start, or either at random; in a rematch the loser does", () => {
    const match = newRoom({ first: "guest" });
    expect(match.view()).toMatchObject({ toAct: [1], state: { yen: { turn: 1 } } });
    match.play("ana", { type: "resign" }).send("ana", "rematch").send("bea", "rematch");
    expect(match.view().toAct).toEqual([0]);
    const openers = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (n) => newRoom({ first: "random" }, n).view().toAct[0],
    );
    expect(new Set(openers)).toEqual(new Set([0, 1]));
  });

  test("can start from a layout that fits and is not won, and then has no swap", () => {
    const match = newRoom({ size: 3, layout: "B/../..." }).play("ana", at(2, 2));
    expect(match.view().state).toMatchObject({ yen: { layout: "B/../..B" }, canSwap: false });
    for (const rules of [
      { size: 4, layout: "B/../..." },
      { size: 2, layout: "B/B." },
      { size: 1 },
      { size: 20 },
    ]) {
      expect(y.rules.safeParse(rules).success).toBe(false);
    }
  });
});
