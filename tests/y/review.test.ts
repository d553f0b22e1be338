import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { Engine } from "@/lib/games/y/engine";
import { awaitsRoll, legalMoves, move, moveName, moveNamed, rollIfDue } from "@/lib/games/y/play";
import { assess, conclusionOf } from "@/lib/games/y/review/assess";
import { evaluate } from "@/lib/games/y/review/evaluate";
import { keyOf } from "@/lib/games/y/review/evaluation";
import {
  emptyGame,
  readGameText,
  stagesToStudy,
  writeGameText,
  yenOf,
  ygnOf,
} from "@/lib/games/y/review/game-text";
import { onGame, pathOf, readCursor, seek, withStep, writeCursor } from "@/lib/games/y/review/line";
import { yRules } from "@/lib/games/y/schemas";
import { VARIANTS } from "@/lib/games/y/variants";
import { readYgn } from "@/lib/games/y/ygn/read";

const SEEDED = { seed: 9, numRuns: 40 };
const games = fc.tuple(fc.constantFrom(...VARIANTS), fc.nat());

function stagesIn(moves, tags = "") {
  return stagesToStudy(readGameText(`[Size "4"] [Swap "off"] ${tags} ${moves}`).value.play);
}

function randomGame([variant, number]) {
  const seed = numberedSeed(number);
  const random = seededRandom(seed);
  const record = emptyGame(yRules.parse({ size: 4, variant, first: "random" }), random);
  let play = rollIfDue(record.play, { seed, given: [] });
  while (!play.outcome)
    play = rollIfDue(move(play, pick(legalMoves(play), random)).value, { seed, given: [] });
  return { ...record, play };
}

function reviewed(stages, judgeOne) {
  const known = new Map();
  for (;;) {
    const review = assess(stages, (play) => known.get(keyOf(play)));
    if (!review.wanted) return { ...review, known };
    expect(known.has(keyOf(review.wanted)), "asked twice").toBe(false);
    known.set(keyOf(review.wanted), judgeOne(review.wanted));
  }
}

/** By the moves so far, with `?` before a roll: Blue's chance, and the engine's choice. */
function scripted(script) {
  return (play) => {
    const name =
      play.moves.map((each) => moveName(4, each)).join(" ") + (awaitsRoll(play) ? "?" : "");
    const [blue, best] = script[name];
    const chance = play.position.turn === 0 ? blue : 1 - blue;
    return { blue, options: best ? [{ action: moveNamed(4, best), chance, weight: 1 }] : [] };
  };
}

const engine = new Engine();
function byEngine(play) {
  let steps = 0;
  return evaluate(engine, play, {
    random: seededRandom(numberedSeed(1)),
    spent: () => steps++ / 60,
  });
}

describe("grading", () => {
  test("the move that gives a won game away is the one blunder, and the story of the loss", () => {
    const stages = stagesIn("a4 b2 a3 a2 b3 c2 a1 b1");
    const review = reviewed(stages, byEngine);
    expect(review.chances).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(review.mistakes).toMatchObject([
      { number: 1, seat: 0, grade: "blunder", could: 1, got: 0 },
    ]);
    expect(conclusionOf(stages, stages.at(-1).outcome, review)).toMatchObject({
      kind: "thrown",
      seat: 0,
    });
  });

  test.each([
    [0.75, undefined],
    [0.65, "inaccuracy"],
    [0.55, "mistake"],
    [0.4, "blunder"],
  ])("a move that leaves %d where the best leaves 0.8 is graded %s", (got, grade) => {
    const script = { "": [0.95, "b2"], a1: [got, "b2"], b2: [0.8, "a1"] };
    expect(reviewed(stagesIn("a1"), scripted(script)).mistakes[0]?.grade).toBe(grade);
  });

  test("the engine's own choice is never marked, however far the next search falls", () => {
    const review = reviewed(stagesIn("b2"), scripted({ "": [0.9, "b2"], b2: [0.1, "a1"] }));
    expect(review).toMatchObject({ chances: [0.9, 0.1], mistakes: [] });
  });

  test("a lost toss is nobody's mistake, and a won one hides none", () => {
    const coin = '[Variant "coin"]';
    const before = { "": [0.7, "b2"], "b2?": [0.7] };
    const unlucky = stagesIn("(Blue) a1 (Red)", coin);
    const review = reviewed(unlucky, scripted({ ...before, "a1?": [0.68], a1: [0.2, "b2"] }));
    expect(review.mistakes).toEqual([]);
    expect(conclusionOf(unlucky, { winners: [1], reason: "resign" }, review).kind).toBe("luck");

    const lucky = stagesIn("(Blue) a1 (Blue)", coin);
    const { mistakes } = reviewed(lucky, scripted({ ...before, "a1?": [0.45], a1: [0.75, "b2"] }));
    expect(mistakes).toMatchObject([{ grade: "mistake", could: 0.7, got: 0.45 }]);
  });

  test("before a roll, a position is worth the mean of what the roll may give", () => {
    const [, , play] = stagesIn("(Blue) b2 (Red) a1", '[Variant "coin"]');
    const stub = { analyse: ({ position }) => ({ chance: position.turn ? 0.6 : 0.9, moves: [] }) };
    expect(evaluate(stub, play, { spent: () => 0 }).blue).toBeCloseTo(0.65);
  });

  test("a game of any variant is reviewed to its result, and each better move is legal and another", () => {
    const property = fc.property(games, (game) => {
      const stages = stagesToStudy(randomGame(game).play);
      const { chances, mistakes, known } = reviewed(stages, byEngine);
      const [winner] = stages.at(-1).outcome.winners;
      expect(chances).toHaveLength(stages.length);
      expect(chances.at(-1)).toBe(winner === undefined ? 0.5 : 1 - winner);
      for (const { number, seat, played, better } of mistakes) {
        const before = stages[number - 1];
        expect(seat).toBe(before.position.turn);
        expect(legalMoves(before)).toContainEqual(better);
        expect(known.get(keyOf(before)).options[0].action).not.toEqual(played);
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe("the story", () => {
  const stages = stagesIn("a1 b2 a2 b1");
  const mistake = (number, could, got) => ({ number, seat: (number + 1) % 2, could, got });
  const lost = { winners: [1], reason: "connection" };
  const drawn = { winners: [], reason: "no-move" };

  test.each([
    [
      "the last chance",
      lost,
      [0.9, 0.1, 0.6, 0.3, 0],
      [mistake(1, 0.9, 0.1), mistake(3, 0.6, 0.3)],
      { kind: "thrown", mistake: { number: 3 } },
    ],
    [
      "a mistake handed back",
      lost,
      [0.9, 0.1, 0.8, 0.75, 0],
      [mistake(1, 0.9, 0.1)],
      { kind: "outplayed" },
    ],
    ["a lost start", lost, [0.1, 0.1, 0, 0, 0], [], { kind: "never-ahead", seat: 0 }],
    [
      "a clock",
      { ...lost, reason: "clock" },
      [0.5, 0.5, 0.5, 0.5, 0.6],
      [],
      { kind: "forfeit", chance: 0.6 },
    ],
    [
      "a win let go",
      drawn,
      [0.5, 0.1, 0.5, 0.5, 0.5],
      [mistake(2, 0.9, 0.5)],
      { kind: "let-go", seat: 1 },
    ],
    ["a level draw", drawn, [0.5, 0.5, 0.5, 0.5, 0.5], [], { kind: "even" }],
  ])("of %s", (_, outcome, chances, mistakes, conclusion) => {
    expect(conclusionOf(stages, outcome, { chances, mistakes, wanted: null })).toMatchObject(
      conclusion,
    );
  });
});

describe("a line of one's own", () => {
  const stages = stagesIn("a1 b2 a2");

  test("starts where a move leaves the game, is kept while stepping in it, and ends before its start", () => {
    expect(withStep(stages, onGame(1), "b2")).toEqual(onGame(2));
    const cursor = withStep(stages, withStep(stages, onGame(1), "c1"), "b2");
    expect(cursor).toEqual({ from: 1, line: ["c1", "b2"], at: 3 });
    expect(withStep(stages, seek(cursor, 1), "c1")).toEqual({ ...cursor, at: 2 });
    expect(withStep(stages, seek(cursor, 2), "d1").line).toEqual(["c1", "d1"]);
    expect(seek(cursor, 0)).toEqual(onGame(0));
    expect(readCursor(stages, writeCursor(stages, cursor))).toEqual(cursor);
  });

  test("chooses its own rolls", () => {
    const dice = stagesIn("", '[Variant "dice"]');
    const { line } = readCursor(dice, { step: null, from: "0", line: "2-a1-b2-1-c1-7-d1" });
    expect(line).toEqual(["2", "a1", "b2", "1", "c1"]);
    expect(yenOf(pathOf(dice, { from: 0, line }).at(-1))).toContain('"./../.B./B.R."');
  });

  test("stands on a legal position, whatever its address says", () => {
    const number = fc.option(fc.oneof(fc.integer({ min: -3, max: 9 }).map(String), fc.string()));
    const steps = fc.array(fc.constantFrom("a1", "b1", "C1", "swap", "z9", "3", ""));
    const written = fc.record({
      step: number,
      from: number,
      line: steps.map((all) => all.join("-")),
    });
    const property = fc.property(written, (address) => {
      const cursor = readCursor(stages, address);
      const path = pathOf(stages, cursor);
      expect(path[cursor.at]).toBeDefined();
      expect(path).toHaveLength(cursor.line.length ? cursor.from + cursor.line.length + 1 : 4);
    });
    fc.assert(property, { seed: 9 });
  });
});

describe("what the analysis board holds", () => {
  test("a game, its empty board and its final position each come back from an address", () => {
    const property = fc.property(games, (game) => {
      const record = randomGame(game);
      const position = readGameText(yenOf(record.play)).value;
      expect(stagesToStudy(position.play).at(-1).outcome).toEqual(record.play.outcome);
      for (const each of [record, position, { ...record, play: stagesToStudy(record.play)[0] }])
        expect(readGameText(writeGameText(each)).value).toEqual(each);
    });
    fc.assert(property, SEEDED);
  });

  test("a position that is already won has no YGN", () => {
    expect(
      ygnOf(readGameText('{"size":2,"turn":1,"players":["B","R"],"layout":"B/BR"}').value),
    ).toBeNull();
  });

  test("a game that was resigned can be played on", () => {
    expect(pathOf(stagesIn("a1 0-1"), { from: 1, line: ["b2"] })).toHaveLength(3);
  });
});

test("the classic opening is drawn towards even, and a later or a proved chance is left alone", () => {
  const blueAfter = (moves, proved = false) => {
    const { play } = readYgn(`[Size "5"] [Swap "off"] ${moves}`).value;
    const engine = { analyse: () => ({ chance: 0.1, proved, moves: [] }) };
    return evaluate(engine, play, {}).blue;
  };
  expect(blueAfter("")).toBeCloseTo(0.39, 2);
  expect(blueAfter("a1 b1")).toBeCloseTo(0.24, 2);
  expect(blueAfter("a1 b1 c1 d1 e1 a2")).toBeCloseTo(0.1, 9);
  expect(blueAfter("", true)).toBeCloseTo(0.1, 9);
});
