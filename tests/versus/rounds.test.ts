import fc from "fast-check";
import { expect, test } from "vitest";
import { binaryDuel, precisionDuel } from "@/lib/games/versus/duels";
import { party } from "@/lib/games/versus/party";
import { sabotage } from "@/lib/games/versus/sabotage";
import { partyView } from "@/lib/games/versus/party/schemas";
import { quizView, sabotageView } from "@/lib/games/versus/schemas";
import { foldLog } from "@/lib/rooms/fold";
import { rulesOf } from "@/lib/rooms/rules";
import { dealToy } from "../support/questions";
import { TestRoom } from "../support/test-room";
import { QuizRoom } from "./quiz-room";

const duel = (rules) => new QuizRoom(binaryDuel, { revealSeconds: 3, ...rules });

test("a duel has 5 lives, 15 s, a 3 s reveal and 10 rounds", () => {
  const rules = binaryDuel.rules.parse({});
  expect(rules).toMatchObject({ lives: 5, secondsPerQuestion: 15, revealSeconds: 3, rounds: 10 });
});

test("a log replays only if each of its questions is of a known kind, and whole", () => {
  const { log } = duel();
  const replay = (change) =>
    foldLog(
      [binaryDuel],
      log.map((event) =>
        event.type === "dealt" ? { ...event, question: { ...event.question, ...change } } : event,
      ),
    );
  expect(replay({}).version).toBe(foldLog([binaryDuel], log).version);
  expect(() => replay({ kind: "riddle" })).toThrow();
  expect(() => replay({ right: undefined })).toThrow();
});

test("a round closes when both have answered, and the next follows the reveal", () => {
  const testRoom = duel().pass(1000).answer("ana", true);
  expect(testRoom.view("ana")).toMatchObject({ phase: "question", toAct: [1], legal: [] });
  testRoom.pass(500).answer("bea", false);
  expect(testRoom.view("ana")).toMatchObject({
    phase: "reveal",
    toAct: [],
    deadline: testRoom.now + 3000,
  });
  expect(testRoom.marks("tookMs")).toEqual([1000, 1500]);
  expect(testRoom.refusal("ana", { type: "answer", optionId: "any" })).toBe("wrong-phase");
  expect(testRoom.pass(2999).view().phase).toBe("reveal");
  expect(testRoom.pass(1).view()).toMatchObject({
    deadline: testRoom.now + 15_000,
    state: { round: 2 },
  });
});

test("a round closes when time is up, and an answer meant for it misses the next", () => {
  const testRoom = duel({ revealSeconds: 0 });
  const { step, legal } = testRoom.view("bea");
  expect(testRoom.pass(14_999).view().state.round).toBe(1);
  expect(testRoom.pass(1).marks("answer")).toEqual([null, null]);
  expect(testRoom.refusal("bea", legal[0], step)).toBe("too-late");
  expect(testRoom.refusal("bea", legal[0])).toBe("too-late");
});

test.each([binaryDuel, precisionDuel, sabotage, party])(
  "no listed action of $id lands on a later question",
  (game) => {
    const testRoom = new QuizRoom(game);
    if (game === sabotage) testRoom.round(true, true).round(true, true);
    const { legal } = testRoom.view("ana");
    testRoom.round(null, null);
    expect(new Set(legal.map((action) => testRoom.refusal("ana", action)))).toEqual(
      new Set(["too-late"]),
    );
  },
);

test("a quiz takes no room clock", () => {
  const clock = { type: "turn", seconds: 5 };
  expect(rulesOf(party).safeParse({ clock }).success).toBe(false);
});

test("only a player's first answer counts", () => {
  const testRoom = duel();
  const [first, second] = testRoom.view("ana").legal;
  expect(testRoom.play("ana", first).refusal("ana", second)).toBe("not-your-turn");
  expect(testRoom.view("ana").state.answer).toEqual({ optionId: first.optionId });
});

test("an answer of the wrong kind is refused", () => {
  expect(duel().refusal("ana", { type: "answer", value: 3 })).toBe("invalid-request");
  const numeric = new QuizRoom(precisionDuel);
  for (const wrong of [{ optionId: "a" }, { value: "3" }, { value: 1e300 }, {}])
    expect(numeric.refusal("ana", { type: "answer", ...wrong })).toBe("invalid-request");
});

test("the rival sees only that an answer was given, until the reveal shows all", () => {
  const testRoom = duel().answer("ana", true);
  expect(testRoom.view("bea").state).toMatchObject({ answer: null, reveals: [] });
  expect(testRoom.standings("answered")).toEqual([true, false]);
  expect(testRoom.standings("score")).toEqual([0, 0]);
  const [reveal] = testRoom.answer("bea", false).view().state.reveals;
  expect(reveal.gap).toBe("3 times as long");
  expect(reveal.marks[0].answer).toEqual({ optionId: reveal.correctOptionId });
  expect(reveal.figures).toContainEqual({
    optionId: reveal.correctOptionId,
    value: 90,
    text: "90 metres",
    source: { name: "A tape measure", year: 2020 },
  });
});

test("the dealer is told the categories, the longest streak and what has been asked", () => {
  const testRoom = new QuizRoom(binaryDuel, { categories: ["space"], easy: true });
  const requests = [];
  testRoom.deal = (request, random) => (requests.push(request), dealToy(request, random));
  testRoom.round(false, true).round(true, true);
  expect(requests.at(-1)).toEqual({
    kind: "choice",
    types: ["BINARY"],
    categories: ["space"],
    easy: true,
    streak: 2,
    used: ["fact-0", "fact-1"],
  });
});

test("a match with no question to deal ends, and says why", () => {
  const testRoom = new QuizRoom(binaryDuel);
  testRoom.deal = () => null;
  expect(testRoom.round(true, false).view().outcome).toEqual({
    winners: [],
    reason: "no-questions",
  });
});

test("every view fits its schema, and the last has every round", () => {
  const games = fc.constantFrom(binaryDuel, precisionDuel, party, sabotage);
  fc.assert(
    fc.property(games, fc.nat(9999), (game, series) => {
      const rules = { autoStart: false };
      const testRoom = new TestRoom({ game, rules, computers: ["hard"], series }).send(
        "ana",
        "start",
      );
      const schema = { sabotage: sabotageView, party: partyView }[game.id] ?? quizView;
      while (!testRoom.view().outcome) {
        const { state } = testRoom.pass(3000).view("ana");
        expect(schema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
      }
      const { round, reveals } = testRoom.view().state;
      expect(reveals.map((each) => each.round - 1)).toEqual([...Array(round).keys()]);
    }),
    { numRuns: 12 },
  );
});

test.each([
  ["easy", 0.55],
  ["medium", 0.7],
  ["hard", 0.85],
  ["max", 0.95],
])("the %s opponent always answers in time, and is right at its rate", (level, rate) => {
  const marks = Array.from({ length: 40 }, (_, series) => {
    const rules = { autoStart: false, rounds: 30, secondsPerQuestion: 5, revealSeconds: 0 };
    const testRoom = new TestRoom({ game: party, rules, computers: [level], series });
    const { reveals } = testRoom.send("ana", "start").pass(150_000).view().state;
    return reveals.map(({ marks }) => marks[1]);
  }).flat();
  const choices = marks.filter(({ deviation }) => deviation === null);
  expect([marks.length, choices.length]).toEqual([1200, 600]);
  expect(choices.filter(({ correct }) => correct).length / 600).toBeCloseTo(rate, 1);
});
