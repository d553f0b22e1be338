import fc from "fast-check";
import { expect, test } from "vitest";
import { isFree, sceneOfPlay } from "@/components/y/board/scene";
import { endingOf, newsOf } from "@/components/y/variants/news";
import { nameOf } from "@/lib/games/y/board";
import { legalMoves } from "@/lib/games/y/play";
import { VARIANTS } from "@/lib/games/y/variants";
import { readYgn } from "@/lib/games/y/ygn/read";
import { y } from "@/lib/games/y";

const game = (variant, moves, size = 5, tags = "") =>
  readYgn(`[Size "${size}"][Variant "${variant}"][Swap "off"]${tags} ${moves}`).value.play;
const asRed = (locale) => ({ locale, subjectOf: (seat) => (seat === 1 ? null : "Ana") });

test("the board offers exactly the cells that the rules allow, in every variant", () => {
  const anyPicks = fc.array(fc.nat(), { maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...VARIANTS), anyPicks, (variant, picks) => {
      const rules = y.rules.parse({ size: 5, variant });
      let play = y.start(rules, { seats: 2, first: 0, seed: `${picks}`, at: 0 });
      for (const pick of picks) {
        if (play.outcome) break;
        const [scene, legal] = [sceneOfPlay(play), legalMoves(play)];
        const offered = scene.spots.filter(({ cell }) => isFree(scene, cell));
        expect(offered.map(({ cell }) => ({ type: "place", ...cell }))).toEqual(
          legal.filter(({ type }) => type === "place"),
        );
        const action = legal[pick % legal.length];
        play = y.apply(play, { seat: play.position.turn, action, at: 0 }).value;
      }
    }),
  );
});

test.each([
  ["master", "a1 b1 c1", ["b1"]],
  ["master", "a1 b1 c1 d1", ["b1", "c1"]],
  ["dice", "(1) a1 (3) b1 c1 d1 (2)", ["b1", "c1"]],
  ["coin", "(Red) a1 (Blue) b1 (Blue) c1 (Red)", ["b1"]],
  ["tabu", "a1 c1 a3", []],
])("in %s, after %s, the stones marked besides the last are %j", (variant, moves, marked) => {
  const { recent } = sceneOfPlay(game(variant, moves));
  expect(recent.map((cell) => nameOf(5, cell))).toEqual(marked);
});

test.each([
  ["master", "", 0, "This turn has 1 stone."],
  ["master", "a1 b1", 1, "You played b1. 1 stone left."],
  ["master", "a1 b1 c1", 0, "You played b1 and c1. This turn has 2 stones."],
  ["dice", "(3) a1", 1, "Ana played a1. 2 stones left."],
  ["coin", "(Blue) a1 (Blue)", 0, "Ana played a1. The coin says Blue again."],
  ["coin", "(Blue) a1 (Blue) b1 (Red)", 0, "Ana played a1 and b1. The coin says Red."],
  ["why-not", "", 0, "Keep your stones from joining all three sides."],
])("in %s, after %j, the news tells the move and the turn", (variant, moves, placed, text) => {
  expect(newsOf(game(variant, moves), placed, asRed("en"))).toEqual({ shown: text, spoken: text });
});

test("a long turn is counted for the eye, and named in full for a screen reader", () => {
  expect(newsOf(game("dice", "(3) a1 b1 c1 (6)"), 0, asRed("es"))).toEqual({
    shown: "Ana ha puesto 3 piedras. Sale un 6.",
    spoken: "Ana ha jugado en a1, b1 y c1. Sale un 6.",
  });
});

test("an ending is told by its variant", () => {
  const endings = [
    game("why-not", "a1 b1 a2", 2),
    game("tabu", "a2 c1 a3 b1", 3),
    game("holey", "a1 b1", 2, '[Layout "H/.."]'),
    game("master", "a1 b1 a2", 2),
  ];
  expect(endings.map((play) => endingOf(play, "en"))).toEqual([
    "Blue joined all three sides, and loses.",
    "Blue has nowhere to play.",
    "The board is full, and nobody joined the sides.",
    undefined,
  ]);
});
