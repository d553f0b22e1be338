import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { y } from "@/lib/games/y";
import { cellCount, cellsOf, freeCells, nameOf, winningGroup } from "@/lib/games/y/board";
import { historyOf, lastStageOf, legalMoves, moveNamed, turnsOf } from "@/lib/games/y/play";
import { VARIANTS } from "@/lib/games/y/variants";
import { playFrom, readYen } from "@/lib/games/y/yen";
import { readYgn } from "@/lib/games/y/ygn/read";
import { writeYgn } from "@/lib/games/y/ygn/write";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();

const begin = (rules, series = 0) =>
  y.start(y.rules.parse(rules), { seats: 2, first: 0, seed: numberedSeed(series), at: 0 });
const attempt = (state, action) => y.apply(state, { seat: state.position.turn, action, at: 0 });
const tryCell = (state, name) => attempt(state, moveNamed(state.position.size, name));
const play = (state, names) =>
  names.split(" ").reduce((at, name) => tryCell(at, name).value, state);
const seatsAndStones = (state) => turnsOf(state).map(({ seat, moves }) => [seat, moves.length]);

/** A game of random moves, stopped after that many or at its end. */
function randomGame(rules, series, moves = Infinity) {
  const random = seededRandom(numberedSeed(series));
  let state = begin(rules, series);
  while (!state.outcome && state.moves.length < moves) {
    state = attempt(state, pick(legalMoves(state), random)).value;
  }
  return state;
}

const anyGame = fc
  .record({
    rules: fc.record({
      variant: fc.constantFrom(...VARIANTS),
      size: fc.integer({ min: 2, max: 7 }),
      swap: fc.boolean(),
    }),
    series: fc.nat(),
    moves: fc.nat(40),
  })
  .map(({ rules, series, moves }) => ({ rules, state: randomGame(rules, series, moves) }));

test("Master has one stone on the first turn, and then two a turn", () => {
  const state = play(begin({ variant: "master" }), "a1 b1 c1 d1 e1 f1");
  expect(seatsAndStones(state)).toEqual([
    [0, 1],
    [1, 2],
    [0, 2],
    [1, 1],
  ]);
  expect(y.view(state)).toMatchObject({ left: 1, yen: { turn: 1 } });
});

test("a turn of several stones ends with the one that wins", () => {
  const state = play(begin({ variant: "master", size: 3 }), "a1 a3 b2 b1 a2");
  expect(state).toMatchObject({ left: 2, outcome: null });
  expect(play(state, "c1").outcome).toEqual({ winners: [1], reason: "connection" });
  expect(y.toAct(play(begin({ variant: "dice", size: 2, rolls: [6] }), "a1 b1"))).toEqual([]);
});

describe.each([
  ["coin", [0, 1], ({ seat }) => seat],
  ["dice", [1, 2, 3, 4, 5, 6], ({ moves }) => moves.length],
])("%s", (variant, faces, effect) => {
  const games = Array.from({ length: 150 }, (_, series) => randomGame({ variant }, series));

  test("each turn is as its roll says", () => {
    for (const game of games.slice(0, 10)) {
      expect(turnsOf(game).map(effect).slice(0, -1)).toEqual(game.rolls.slice(0, -1));
    }
  });

  test("every face is as likely, whatever came before it", () => {
    const pairs = games.flatMap(({ rolls }) => [1, 3, 5].map((at) => [rolls[at - 1], rolls[at]]));
    const share = (matches) => pairs.filter(matches).length / pairs.length;
    for (const face of faces) {
      expect(share(([, roll]) => roll === face)).toBeCloseTo(1 / faces.length, 0.8);
    }
    expect(share(([before, roll]) => before === roll)).toBeCloseTo(1 / faces.length, 0.8);
  });

  test("the view is the same under any seed that has rolled the same so far", () => {
    const starts = games.map((_, series) => begin({ variant }, series));
    const alike = starts.filter(({ rolls }) => rolls[0] === faces[0]);
    const next = alike.map((state) => play(state, "a1").rolls[1]);
    expect(new Set(alike.map((state) => JSON.stringify(y.view(state)))).size).toBe(1);
    expect(new Set(next).size).toBeGreaterThan(1);
  });
});

test("a room refuses rolls that are set ahead", async () => {
  const ana = await new Site(storage()).guest("Ana");
  const rules = { variant: "dice", rolls: [6, 1, 6] };
  expect(await ana.create({ game: "y", rules })).toMatchObject({ error: "invalid-request" });
  expect(await ana.create({ game: "y", rules: { variant: "dice" } })).toMatchObject({
    status: 200,
  });
});

test("Tabu allows no stone next to the rival's last one, until the rival has moved again", () => {
  const state = play(begin({ variant: "tabu", size: 5, swap: false }), "b2");
  const allowed = new Set(legalMoves(state).map((cell) => nameOf(5, cell)));
  const barred = cellsOf(5)
    .map((cell) => nameOf(5, cell))
    .filter((name) => !allowed.has(name));
  expect(barred).toEqual(["a3", "b3", "a2", "b2", "c2", "b1", "c1"]);
  expect(tryCell(state, "c2")).toMatchObject({ reason: "cell-blocked" });
  expect(tryCell(play(state, "a5 e1"), "c2").ok).toBe(true);
});

test("in Tabu, no legal move is a draw, and a swap is a move", () => {
  const draw = { winners: [], reason: "no-move" };
  expect(play(begin({ variant: "tabu", size: 2, swap: false }), "a1").outcome).toEqual(draw);
  const state = play(begin({ variant: "tabu", size: 2 }), "a1");
  expect(legalMoves(state)).toEqual([{ type: "swap" }]);
  expect(play(state, "swap").outcome).toEqual(draw);
});

test("Holey blocks about 12% of the cells, by the seed, and leaves a way to win", () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 19 }), fc.nat(), (size, series) => {
      const state = begin({ variant: "holey", size }, series);
      const { holes, stones } = state.position;
      expect(Math.abs(holes.length - 0.12 * cellCount(size))).toBeLessThanOrEqual(0.5);
      const filled = stones.map((_, index) => (holes.includes(index) ? null : 0));
      expect(winningGroup({ size, stones: filled })).not.toBeNull();
      const hole = { type: "place", ...cellsOf(size)[holes[0]] };
      expect(attempt(state, hole)).toMatchObject({ reason: "cell-blocked" });
    }),
    { numRuns: 40 },
  );
  const [one, other] = [1, 2].map((series) => begin({ variant: "holey" }, series).position.holes);
  expect(one).not.toEqual(other);
});

test("in Holey, a full board with no winner is a draw", () => {
  const state = play(begin({ variant: "holey", size: 3, layout: "./../.H." }), "a3 a1 a2 b2 c1");
  expect(freeCells(state.position)).toEqual([]);
  expect(state.outcome).toEqual({ winners: [], reason: "no-move" });
});

test("in Why Not, joining the three sides loses", () => {
  const state = play(begin({ variant: "why-not", size: 2, swap: false }), "a1 a2 b1");
  expect(state.outcome).toEqual({ winners: [1], reason: "connection" });
});

test("only the variants with one stone a turn for each have the swap, and only classic is rated", () => {
  expect(VARIANTS.filter((variant) => !begin({ variant }).swapRule)).toEqual([
    "master",
    "coin",
    "dice",
  ]);
  const rated = VARIANTS.filter((variant) => y.isStandard(y.rules.parse({ variant })));
  expect(rated).toEqual(["classic"]);
});

test("a view and a YGN each give back the whole game, and a YEN the way on from it", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, state: { rollSource, ...game } }) => {
      const view = y.view(game);
      expect(lastStageOf(historyOf(y.rules.parse(rules), view))).toEqual(game);
      const record = { names: ["Ana", "Bea"], date: "2030.01.31", play: game };
      expect(readYgn(writeYgn(record)).value).toEqual(record);

      const resumed = playFrom(readYen(JSON.stringify(view.yen)).value);
      expect(resumed.outcome).toEqual(game.outcome);
      expect(legalMoves(resumed)).toEqual(legalMoves(game));
      if (!game.outcome)
        expect(resumed).toMatchObject({ left: game.left, position: game.position });
    }),
    { numRuns: 300 },
  );
});

test.each([
  ["dice", { rolls: [2, 1, 4] }, "a1 c1 a3", "1. (2) a1 c1 2. (1) a3 3. (4) *"],
  ["coin", { rolls: [1, 1, 0] }, "a1 c1", "1. (Red) a1 2. (Red) c1 3. (Blue) *"],
  ["master", {}, "a1 b1 c1 a2", "1. a1 2. b1 c1 3. a2 *"],
  ["tabu", { size: 2 }, "a1 swap", "1. a1 swap 1/2-1/2"],
])("YGN writes a game of %s by turns", (variant, rules, moves, written) => {
  const game = play(begin({ variant, size: 4, ...rules }), moves);
  const text = writeYgn({ names: ["?", "?"], date: "?", play: game });
  expect(text).toContain(`[Variant "${variant}"]`);
  expect(text.trim().split("\n").at(-1)).toBe(written);
});

test.each([
  ['[Variant "Why Not"] a1', { variant: "why-not" }],
  ['[Variant "COIN"] (b) a1 ( red ) b1', { rolls: [0, 1], left: 0 }],
  ['[Variant "tabu"] [Swap "off"] a2 c1 b1 ½–½', { kind: "cell-blocked", found: "b1" }],
  ['[Variant "hex"]', { kind: "variant" }],
  ['[Variant "holey"]', { kind: "no-holes" }],
  ['[Layout "H/../..."]', { kind: "stone", found: "H" }],
  ['[Variant "dice"] (1) a1 b1', { kind: "roll-missing" }],
  ['[Variant "dice"] (2) a1 (3) b1', { kind: "roll", found: "3" }],
  ['[Variant "dice"] (7) a1', { kind: "roll", found: "7" }],
  ['[Variant "master"] 1. a1 2. b1 3. c1', { kind: "move-number", expected: 2 }],
  ["(3) a1", { kind: "roll" }],
  ["a1 1/2-1/2", { kind: "wrong-result" }],
])("YGN reads %s", (text, expected) => {
  const read = readYgn(`[Size "3"] ${text}`);
  expect(read.ok ? read.value.play : read.error).toMatchObject(expected);
});

test("a YEN's variant is read beside its rules as well as among them", () => {
  const read = (variant) => readYen(JSON.stringify({ size: 2, turn: 0, layout: "./..", variant }));
  expect(read("Why not").value.variant).toBe("why-not");
  expect(read("standard").value).toEqual(read(undefined).value);
  expect(read("hex").error).toEqual({ kind: "variant" });
});

test.each([
  [{ variant: "hex" }, "variant"],
  [{ variant: "dice", left: 7 }, "stones-left"],
  [{ variant: "tabu", last: "a1" }, "last-stone"],
])("a YEN with the rules %j is refused", (rules, kind) => {
  const yen = { size: 3, turn: 1, layout: "B/../...", rules };
  expect(readYen(JSON.stringify(yen)).error).toEqual({ kind });
});
