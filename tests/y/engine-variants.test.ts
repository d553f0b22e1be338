import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duel, steps } from "@/bench/y/duel";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { viewOf, y } from "@/lib/games/y";
import { emptyBoard, freeCells, indexOf } from "@/lib/games/y/board";
import { computerWith } from "@/lib/games/y/computer";
import { STRENGTHS } from "@/lib/games/y/engine/levels";
import { trainedEngine } from "@/lib/games/y/engine/trained";
import {
  awaitsRoll,
  canSwap,
  legalMoves,
  move,
  moveName,
  newPlay,
  rolled,
} from "@/lib/games/y/play";
import { VARIANT_RULES, VARIANTS } from "@/lib/games/y/variants";
import { fromYen, playFrom } from "@/lib/games/y/yen";

const engine = trainedEngine();
const computer = computerWith(engine);
const TWISTED = VARIANTS.filter((variant) => variant !== "classic");
const THINKERS = STRENGTHS.filter((level) => level !== "random");

const effort = (budget) => ({ random: seededRandom(numberedSeed(1)), spent: steps(budget) });
const choose = (play, level, budget = 300) =>
  computer.choose({ view: viewOf(play), level, ...effort(budget) });
const at = (layout, rules) =>
  playFrom(fromYen({ size: layout.split("/").length, turn: 0, layout, rules }).value);

/** A game after random moves, until it has that many free cells or one more move would end it. */
function gameWith(variant, size, free, number) {
  const seed = numberedSeed(number);
  const random = seededRandom(seed);
  let state = y.start(y.rules.parse({ size, variant }), { first: number % 2, seed });
  while (freeCells(state.position).length > free) {
    const action = pick(legalMoves(state), random);
    const next = y.apply(state, { seat: state.position.turn, action }).value;
    if (next.outcome) break;
    state = next;
  }
  return state;
}

/** Blue's result under perfect play, by trying everything that the rules allow. */
function worth(play, known) {
  const { outcome, position, left, variant, moves } = play;
  if (outcome) return outcome.winners.length ? 1 - outcome.winners[0] : 0.5;
  const key = JSON.stringify([position, left, canSwap(play), variant === "tabu" && moves.at(-1)]);
  if (!known.has(key)) {
    const nexts = awaitsRoll(play)
      ? VARIANT_RULES[variant].faces.map((roll) => rolled(play, roll))
      : legalMoves(play).map((action) => move(play, action).value);
    const worths = nexts.map((next) => worth(next, known));
    const mean = worths.reduce((sum, each) => sum + each) / worths.length;
    known.set(key, awaitsRoll(play) ? mean : [Math.max, Math.min][position.turn](...worths));
  }
  return known.get(key);
}

test("every level moves legally from a view, in any variant, on any size and with no time", () => {
  const games = fc.tuple(
    fc.constantFrom(...TWISTED),
    fc.integer({ min: 2, max: 19 }),
    fc.nat(60),
    fc.nat(),
  );
  fc.assert(
    fc.property(
      games,
      fc.constantFrom(...STRENGTHS),
      fc.constantFrom(1, 90),
      ([variant, size, placed, number], level, budget) => {
        const game = gameWith(variant, size, (size * (size + 1)) / 2 - placed, number);
        expect(legalMoves(game)).toContainEqual(choose(game, level, budget));
      },
    ),
    { numRuns: 60 },
  );
});

test.each(VARIANTS)(
  "in endgames of %s, its move and its chance are those of perfect play",
  (variant) => {
    let withMistakes = 0;
    for (let number = 0; number < (variant === "dice" ? 30 : 8); number++) {
      const game = gameWith(variant, 4, variant === "dice" ? 5 : 6, number);
      const known = new Map();
      const mine = (play) => Math.abs(game.position.turn - worth(play, known));
      const after = (action) => mine(move(game, action).value);
      const { chance, proved, moves } = engine.analyse(game, effort(2000));
      expect(after(moves[0].action)).toBeCloseTo(mine(game));
      expect(Math.abs(chance - mine(game))).toBeLessThanOrEqual(proved ? 0 : 0.05);
      if (legalMoves(game).some((action) => after(action) < mine(game))) withMistakes++;
    }
    expect(withMistakes).toBeGreaterThan(2);
  },
);

describe.each(THINKERS)("%s", (level) => {
  const named = (play) => moveName(play.position.size, choose(play, level));

  test.each([
    ["master", "R/RR/RR./.R../B.B.B", {}, ["b1", "d1"]],
    ["dice", "./RR/RR./.R../B...B", { left: 3 }, ["b1", "c1", "d1"]],
    ["coin", "./RR/.../..../BB.BB", {}, ["c1"]],
  ])("takes a win that this turn of %s has the stones for", (variant, layout, rules, cells) => {
    const play = at(layout, { variant, ...rules });
    expect(play.left).toBe(cells.length);
    expect(cells).toContain(named(play));
  });

  test("spoils the rival's win in two stones of Master", () => {
    expect(["b1", "d1"]).toContain(named(at("B/../.../..../R.R.R", { variant: "master" })));
  });

  test("blocks for a draw where the holes leave it no win", () => {
    expect(named(at("./../HHH/RR.R", { variant: "holey" }))).toBe("c1");
  });

  test("does not join the sides in Why Not", () => {
    expect(named(at("./RR/B.B", { variant: "why-not" }))).toBe("a3");
  });

  test("makes a winning cell taboo where it may not take it", () => {
    const play = at("./../.../R.../RRR..", { variant: "tabu", last: "c1" });
    expect(legalMoves(play).map((action) => moveName(5, action))).not.toContain("d1");
    const reply = move(play, choose(play, level)).value;
    expect(legalMoves(reply).filter((action) => move(reply, action).value.outcome)).toEqual([]);
  });
});

describe("the swap", () => {
  const empty = (variant) => newPlay({ ...emptyBoard(6), turn: 0 }, true, variant);
  const [middle, corner] = [
    { type: "place", row: 3, col: 1 },
    { type: "place", row: 0, col: 0 },
  ];

  test.each(["tabu", "holey"])("in %s it takes the middle, and leaves a corner", (variant) => {
    const reply = (action) => choose(move(empty(variant), action).value, "medium", 2000).type;
    expect([middle, corner].map(reply)).toEqual(["swap", "place"]);
  });

  test.each(["tabu", "holey", "why-not"])(
    "in %s of size 3 it opens and answers perfectly",
    (variant) => {
      const start = newPlay({ ...emptyBoard(3), turn: 0 }, true, variant);
      const known = new Map();
      for (const play of [start, ...legalMoves(start).map((action) => move(start, action).value)]) {
        const next = move(play, choose(play, "max", 1000)).value;
        expect(worth(next, known)).toBe(worth(play, known));
      }
    },
  );

  test("an analysis counts it, and rates a first stone by what the rival can make of it", () => {
    const { moves } = engine.analyse(empty("classic"), effort(2000));
    expect(moves).toHaveLength(21);
    expect(moves[0].chance).toBeLessThanOrEqual(0.5);
    const taken = engine.analyse(move(empty("classic"), middle).value, effort(500));
    expect(taken.moves[0].action).toEqual({ type: "swap" });
    expect(taken.chance).toBeGreaterThan(0.5);
  });
});

test("an analysis lists legal moves once each, the best first, with weights that add up to 1", () => {
  fc.assert(
    fc.property(fc.constantFrom(...VARIANTS), fc.nat(28), fc.nat(), (variant, free, number) => {
      const game = gameWith(variant, 7, free, number);
      const { chance, moves } = engine.analyse(game, effort(120));
      const keys = moves.map(({ action }) => (action.type === "swap" ? -1 : indexOf(action)));
      expect(new Set(keys).size).toBe(moves.length);
      expect(legalMoves(game)).toEqual(expect.arrayContaining(moves.map(({ action }) => action)));
      expect(Math.max(...moves.map((each) => each.chance))).toBe(chance);
      expect(moves[0].chance).toBe(chance);
      expect(moves.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1);
    }),
    { numRuns: 30 },
  );
});

test("a variant's search leaves nothing in the tree that the classic game would trust", () => {
  const classic = gameWith("classic", 9, 40, 1);
  const fresh = trainedEngine().analyse(classic, effort(100));
  engine.analyse(classic, effort(100));
  engine.analyse(gameWith("tabu", 9, 30, 2), effort(100));
  expect(engine.analyse(classic, effort(100))).toEqual(fresh);
});

test.each(TWISTED)("in %s, medium beats random on size 7 as often as it should", (variant) => {
  const rules = { variant, size: 7 };
  const { wins } = duel({ levels: ["medium", "random"], rules, games: 20, budget: 60 });
  expect(wins).toBeGreaterThanOrEqual(VARIANT_RULES[variant].faces ? 16 : 19);
});
