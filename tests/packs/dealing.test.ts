import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "@/lib/games/arena";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { party } from "@/lib/games/versus/party";
import { sabotage } from "@/lib/games/versus/sabotage";
import { precision } from "@/lib/games/versus/solo";
import { framesOf, matchEndedBy } from "@/lib/rooms/record";
import { TestRoom } from "../support/test-room";
import { dealerOf, RIVERS, YEARS } from "./packs";

function deals(questions, count, request, series = 0) {
  const [deal, random] = [dealerOf(questions), seededRandom(numberedSeed(series))];
  const dealt = [];
  while (dealt.length < count) {
    dealt.push(
      deal(
        { kind: "choice", types: ["BINARY"], used: dealt.flatMap(({ keys }) => keys), ...request },
        random,
      ),
    );
  }
  return dealt;
}

function tableOf(game, questions, options) {
  const testRoom = new TestRoom({
    game,
    ...options,
    rules: { autoStart: false, ...options?.rules },
  });
  testRoom.deal = dealerOf(questions);
  return testRoom.send("ana", "start");
}

test("a question shows one right option, and one wrong one or up to three", () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(undefined, "hard"), (series, ofFour) => {
      for (const { text, options, right } of deals(
        RIVERS,
        3,
        ofFour && { ofFour, types: ["BINARY", "MULTIPLE"] },
        series,
      )) {
        const own = RIVERS.find((each) => each.text === text.es);
        const rights = options.map((each) =>
          own.correct.includes(own.options.indexOf(each.text.en)),
        );
        expect(rights).toEqual(options.map((_, index) => index === right));
        const wrong = own.options.length - own.correct.length;
        expect(options).toHaveLength(1 + Math.min(wrong, ofFour ? 3 : 1));
      }
    }),
  );
});

test("neither the place of the right option nor the order of the questions is fixed", () => {
  const firsts = Array.from({ length: 60 }, (_, series) => deals(RIVERS, 1, {}, series)[0]);
  // "Yes" always comes before "No".
  expect(new Set(firsts.map(({ text, right }) => `${text.en} ${right}`)).size).toBe(5);
});

test("a pack is used up before anything repeats, each time round", () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (series, isMixed) => {
      const [size, types] = isMixed ? [5, ["BINARY", "NUMERIC"]] : [3, ["BINARY"]];
      const keys = deals([...RIVERS, ...YEARS], 3 * size, { types }, series).map((q) => q.keys[0]);
      for (let from = 0; from <= 2 * size; from++) {
        expect(new Set(keys.slice(from, from + size)).size).toBe(size);
      }
    }),
  );
});

test.each([
  [{ value: 1869, margin: 0 }, 1869, { correct: true, lifeDelta: 0, points: 100 }],
  [{ value: 1869, margin: 0 }, 1868, { correct: false, lifeDelta: -1, points: 50 }],
  [{ value: 1492 }, 1500, { correct: false }],
  [{ value: 1492, unit: "km" }, 1500, { correct: true }],
  [{ value: 3.1415, margin: 0.0005 }, 3.142, { correct: true, deviation: 0 }],
  [{ value: 3.1415, margin: 0.0005 }, 3.1421, { correct: false }],
  [{ value: 0, margin: 5 }, -5, { correct: true }],
  [{ value: 0 }, 0, { correct: true, deviation: 0 }],
  [{ value: 0 }, -0.5, { correct: false, deviation: 50 }],
  [{ value: -40 }, -41, { correct: true, deviation: 2.5 }],
  [{ value: -40 }, 40, { correct: false, deviation: 200 }],
  [{ value: 1e-300 }, 1e40, { correct: false, deviation: 1e102 }],
])("for %j, a guess of %d is marked %j", (number, value, mark) => {
  const testRoom = tableOf(precision, [{ text: "?", ...number }]).play("ana", {
    type: "answer",
    value,
  });
  expect(testRoom.view().state.reveals[0].marks[0]).toMatchObject(mark);
});

test("in a Party, a year that is nearly right is not right, and earns half at most", () => {
  const testRoom = new TestRoom({ game: party, rules: { autoStart: false } }).send("bea", "join");
  testRoom.deal = dealerOf([YEARS[0]]);
  testRoom.send("ana", "start").play("ana", { type: "answer", value: 1869 });
  const [reveal] = testRoom.play("bea", { type: "answer", value: 1870 }).view().state.reveals;
  expect(reveal).toMatchObject({ explanation: "In November.", figures: [{ text: "1869" }] });
  expect(reveal.marks).toMatchObject([
    { correct: true, points: 1000 },
    { correct: false, points: 500 },
  ]);
});

test("the Arena plays true-or-false questions to its end, and a Debugger leaves a wrong option", () => {
  const random = seededRandom(numberedSeed(1));
  const testRoom = tableOf(arena, [RIVERS[2]], { computers: Array(5).fill("medium") });
  testRoom.play("ana", { type: "duckie", duckie: "sparky" });
  const offered = [];
  while (!testRoom.pass(500).view().outcome) {
    const { legal } = testRoom.view("ana");
    const debug = legal.find(({ type }) => type === "debugger");
    if (debug) offered.push(testRoom.play("ana", debug).view("ana").legal.length);
    else if (legal.length > 0) testRoom.play("ana", pick(legal, random));
  }
  expect(testRoom.view().outcome.reason).toBe("lanes");
  expect(new Set(offered)).toEqual(new Set([2]));
});

test("a margin, which may be a share of the answer, is told only at the reveal", () => {
  const testRoom = tableOf(precision, [{ text: "?", value: 8849, margin: 884.9 }]);
  expect(JSON.stringify(testRoom.view("ana"))).not.toContain("884");
  const { reveals } = testRoom.play("ana", { type: "answer", value: 1 }).view().state;
  expect(reveals[0].question.margin).toBe(884.9);
});

test("the Arena repeats no question that is open in another lane, while it has any other", () => {
  const testRoom = tableOf(arena, RIVERS, { computers: Array(5).fill("max") });
  let repeats = 0;
  while (!testRoom.pass(500).view().outcome) {
    const open = testRoom.room.match.state.duels.flatMap(
      ({ stage }) => stage.round?.question.keys ?? [],
    );
    repeats += open.length - new Set(open).size;
  }
  expect(testRoom.log.filter(({ type }) => type === "dealt").length).toBeGreaterThan(9);
  expect(repeats).toBe(0);
});

const counting = (count) =>
  Array.from({ length: count }, (_, index) => ({ ...RIVERS[2], text: `Question ${index}` }));

test.each([6, 9, 12])("lanes that keep pace do not each get a third of a pack of %i", (count) => {
  const rules = { pickSeconds: 5, secondsPerQuestion: 5, revealSeconds: 0, rounds: 12 };
  const testRoom = new TestRoom({ game: arena, rules });
  testRoom.deal = dealerOf(counting(count));
  for (const name of ["b", "c", "d", "e", "f"]) testRoom.send(name, "join");
  for (const { fought } of testRoom.pass(70_000).room.match.state.duels) {
    const first = fought.slice(0, count - 2).map(({ round }) => round.question.text.en);
    expect(new Set(first).size).toBe(count - 2);
  }
});

test.each([party, sabotage, arena])(
  "after a pack's $id, a spectator gets only the last reveals, and a player or a replay all",
  (game) => {
    const computers = Array(game.seats.min - 1).fill("medium");
    const testRoom = tableOf(game, counting(60), { computers });
    while (!testRoom.pass(5000).view().outcome);
    const shown = ({ state }) => new Set(JSON.stringify(state).match(/Question \d+/g)).size;
    const dealt = testRoom.log.filter(({ type }) => type === "dealt").length;
    const [started, ...rest] = matchEndedBy([game], testRoom.log).log;
    const replayed = [...framesOf(game, started, rest, { locale: "en", nameOf: () => "" })].at(-1);
    expect([testRoom.view(), testRoom.view("ana"), replayed].map(shown)).toEqual([
      game === arena ? 3 : 1,
      dealt,
      dealt,
    ]);
  },
);
