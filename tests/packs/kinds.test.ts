import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asked, kindOf, packQuestion, questionType, withIds } from "@/lib/games/questions/kinds";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { binaryDuel } from "@/lib/games/versus/duels";
import { party } from "@/lib/games/versus/party";
import { quizView } from "@/lib/games/versus/schemas";
import { survival } from "@/lib/games/versus/solo";
import { framesOf, matchEndedBy } from "@/lib/rooms/record";
import { TestRoom } from "../support/test-room";
import { dealerOf, EVERY_KIND } from "./packs";

const ALL = { types: questionType.options };
const TWO = { types: ["BINARY"] };
const FOUR = { types: ["BINARY", "MULTIPLE"], ofFour: "medium" };
const { choice, select, typed, order, poll } = EVERY_KIND;

function dealt(question, showing = ALL, seed = 1) {
  const request = { kind: "choice", used: [], ...showing };
  const drawn = dealerOf([packQuestion.parse(question)])(request, seededRandom(numberedSeed(seed)));
  let ids = 0;
  return drawn && withIds(drawn, () => `id${ids++}`);
}
const textsOf = (question) => question.options.map(({ text }) => text.en ?? text);
const idsOf = (question, texts) =>
  texts.map((text) => question.options[textsOf(question).indexOf(text)].id);
const ordersOf = (question, showing) =>
  new Set(
    Array.from({ length: 30 }, (_, seed) => textsOf(dealt(question, showing, seed)).join("|")),
  );
const meritOf = (question, texts) =>
  kindOf(question).mark(question, { optionIds: idsOf(question, texts) }).merit;

/** Ana hosts Bea and Carla. The questions come in the order given. */
function partyOf(questions, rules = {}) {
  const own = { kinds: ALL.types, rounds: questions.length, autoStart: false, ...rules };
  const room = new TestRoom({ game: party, rules: own }).send("bea", "join").send("carla", "join");
  room.deal = (request, random) => dealerOf([questions[request.used.length]])(request, random);
  return room.send("ana", "start");
}
const standings = (room, field) => room.view().state.standings.map((each) => each[field]);
const typeAll = (room, ...texts) =>
  texts.forEach((text, seat) => room.play(["ana", "bea", "carla"][seat], { type: "answer", text }));

describe("one of several", () => {
  const mammals = (last, correct = [3]) => ({
    text: "Which are mammals?",
    options: ["Bat", "Whale", "Mole", last],
    correct,
  });

  test("is asked with all its options, shuffled", () => {
    expect(textsOf(dealt(choice)).sort()).toEqual(choice.options.toSorted());
    expect(ordersOf(choice).size).toBeGreaterThan(10);
  });

  test("with several right options takes any one of them", () => {
    const question = dealt({ text: "In Spain?", options: ["Tajo", "Po", "Ebro"], correct: [0, 2] });
    const marks = idsOf(question, ["Tajo", "Po", "Ebro"]).map(
      (optionId) => kindOf(question).mark(question, { optionId }).correct,
    );
    expect(marks).toEqual([true, false, true]);
  });

  test.each([
    "All of the above",
    "none of the above.",
    "All of the above are correct",
    "All the above answers",
    "None of these",
    "Both",
    "**All of the above**",
    "All three",
    "All are mammals",
    "Todos son mamíferos",
    "Todas las anteriores",
    "Ninguna de las respuestas anteriores es correcta",
    "Todas son correctas",
    "Ambas son ciertas",
    "Ninguno de ellos",
  ])("keeps %j last, and is not cut to two if that is the answer", (last) => {
    for (const showing of [ALL, FOUR]) {
      const orders = [...ordersOf(mammals(last), showing)].map((each) => each.split("|"));
      expect(new Set(orders.map((each) => each[3]))).toEqual(new Set([last]));
      // A file that lists the right answer first must not always have it first in play.
      expect(new Set(orders.map(([first]) => first)).size).toBe(3);
    }
    expect(dealt(mammals(last), TWO)).toBeNull();
  });

  test.each([
    "A and B",
    "Both (a) and (c)",
    "A, B and C",
    "A & C only",
    "Options 1 and 2",
    "Both A and B, but not C",
    "Solo la B",
    "Las dos primeras",
    "a) y b) son correctas",
    "La A y la C",
  ])("keeps every place beside %j, and is not cut to two if that is the answer", (last) => {
    expect(ordersOf(mammals(last))).toEqual(new Set([`Bat|Whale|Mole|${last}`]));
    expect(ordersOf(mammals(last), FOUR)).toEqual(new Set([`Bat|Whale|Mole|${last}`]));
    expect(dealt(mammals(last), TWO)).toBeNull();
  });

  test.each([
    "All Saints' Day",
    "Above the clouds",
    "A dog and a cat",
    "Todos los Santos",
    "2 and 3",
  ])("shuffles %j like any other option", (last) => {
    expect(ordersOf(mammals(last)).size).toBeGreaterThan(10);
    expect(textsOf(dealt(mammals(last), TWO))).toContain(last);
  });

  test("is cut to two without a wrong option that speaks of the others", () => {
    const shown = [...ordersOf(mammals("None of the above", [0]), TWO)];
    expect(shown.sort()).toEqual(["Bat|Mole", "Bat|Whale", "Mole|Bat", "Whale|Bat"]);
  });

  test("is not cut if it compares its options, and keeps their order if it names one", () => {
    expect(dealt({ ...choice, text: "Which is the odd one out?" }, TWO)).toBeNull();
    expect(dealt({ ...choice, text: "¿Qué palabra sobra?" }, TWO)).toBeNull();
    expect(ordersOf({ ...choice, explanation: "The answer is B, of course." }).size).toBe(1);
  });

  test("has 'All of the above' last, also from a file that lists the right answer first", () => {
    const question = dealt({ text: "?", options: ["All of the above", "x", "y"], correct: [0] });
    expect([textsOf(question)[2], question.right]).toEqual(["All of the above", 2]);
  });

  test("has 'True' first, also from a file that lists the right answer first", () => {
    const question = { text: "Bats are birds.", options: ["False", "True"], correct: [0] };
    expect(ordersOf(question)).toEqual(new Set(["True|False"]));
    expect(dealt(question).right).toBe(1);
  });
});

describe("all that apply", () => {
  test.each([
    [["2", "3"], 1],
    [["2"], 1 / 2],
    [["2", "3", "4"], 2 / 3],
    [["2", "4"], 1 / 6],
    [["4"], 0],
  ])("ticking %j earns %d", (texts, merit) => {
    expect(meritOf(dealt(select), texts)).toBeCloseTo(merit);
  });

  test("ticking everything earns nothing, however many are right", () => {
    const ticks = fc.array(fc.boolean(), { maxLength: 10 }).map((each) => [true, false, ...each]);
    fc.assert(
      fc.property(ticks, (rights) => {
        const options = rights.map((_, place) => `Option ${place}`);
        const correct = rights.flatMap((right, place) => (right ? [place] : []));
        expect(meritOf(dealt({ ...select, options, correct }), options)).toBe(0);
      }),
    );
  });
});

describe("in order", () => {
  test.each([
    [["Egg", "Larva", "Pupa", "Adult"], 1],
    [["Egg", "Pupa", "Larva", "Adult"], 1 / 3],
    [["Adult", "Pupa", "Larva", "Egg"], 0],
  ])("%j earns %d", (texts, merit) => {
    expect(meritOf(dealt(order), texts)).toBeCloseTo(merit);
  });

  test("never comes already solved, but two items come either way round", () => {
    expect(ordersOf({ text: "?", order: ["a", "b", "c"] })).toEqual(
      new Set(["a|c|b", "b|a|c", "b|c|a", "c|a|b", "c|b|a"]),
    );
    expect(ordersOf({ text: "?", order: ["a", "b"] }).size).toBe(2);
  });

  test("two items that read the same can change places", () => {
    const question = dealt({ text: "?", order: ["the", "cat", "the", "dog"] });
    const [a, b, c, d] = kindOf(question).solve(question, "en").correctOptionIds;
    expect(kindOf(question).mark(question, { optionIds: [c, b, a, d] }).correct).toBe(true);
  });
});

test.each(Object.entries(EVERY_KIND))(
  "the computer and `legal` give answers that fit a %s, and only a skilled one is right",
  (name, packed) => {
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, isSkilled) => {
        const question = dealt(packed, ALL, seed);
        const kind = kindOf(question);
        const skill = { right: Number(isSkilled), spread: 1, isBlind: false };
        const guess = kind.simulate(question, skill, seededRandom(numberedSeed(seed)));
        for (const each of [guess, ...kind.legal(question)]) {
          expect(kind.fits(question, kind.schemas.guess.parse(each))).toBe(true);
        }
        expect(kind.mark(question, guess).correct).toBe(isSkilled && name !== "poll");
      }),
      { numRuns: 30 },
    );
  },
);

test.each([
  [select, { correct: [2, 3] }],
  [typed, { accepted: ["Something else"] }],
])("an open question looks the same whatever its answer is: %j", (packed, other) => {
  expect(asked(dealt({ ...packed, ...other }), "en")).toEqual(asked(dealt(packed), "en"));
});

test.each([
  [select, () => []],
  [select, ([a]) => [a, a]],
  [select, ([a]) => [a, "none"]],
  [order, (ids) => ids.slice(1)],
  [order, ([a, , c, d]) => [a, a, c, d]],
  [choice, ([a]) => [a]],
])("an answer that does not fit is refused, and the player may try again", (packed, pick) => {
  const room = partyOf([packed]);
  const optionIds = pick(room.view().state.question.options.map(({ id }) => id));
  expect(room.refusal("ana", { type: "answer", optionIds })).toBe("invalid-request");
  expect(room.view().toAct).toContain(0);
});

test("a poll scores nothing, keeps a streak and is nobody's miss", () => {
  const room = partyOf([typed, poll], { revealSeconds: 0 });
  typeAll(room, "Mississippi", "Mississippi", "Nile");
  const before = room.view().state.standings;
  expect(textsOf(room.view().state.question)).toEqual(poll.options);
  for (const name of ["ana", "bea", "carla"]) room.play(name, room.view(name).legal[0]);
  expect(room.view().state.standings).toEqual(before);
  expect(matchEndedBy([party], room.log).answers).toHaveLength(3);
});

test("a question's own time is its deadline and its measure of speed, wherever there is a clock", () => {
  const room = partyOf([{ ...typed, seconds: 120 }], { revealSeconds: 0 });
  expect(room.view().deadline - room.now).toBe(120_000);
  room.pass(30_000);
  typeAll(room, "Mississippi", "?", "?");
  expect(standings(room, "score")).toEqual([925, 0, 0]);

  const deadlines = [binaryDuel, survival].map((game) => {
    const computers = Array(game.seats.min - 1).fill("easy");
    const other = new TestRoom({ game, computers, rules: { autoStart: false } });
    other.deal = dealerOf([{ ...choice, seconds: 45 }]);
    const { deadline } = other.send("ana", "start").view("ana");
    return deadline && deadline - other.now;
  });
  expect(deadlines).toEqual([45_000, null]);
});

describe("the host accepts a spelling", () => {
  function ruling(room, text, round = -1) {
    const { id: questionId } = room.room.match.state.played.at(round).round.question;
    return { type: "host", action: { type: "accept", questionId, text } };
  }
  const accept = (room, text, round) => room.send("ana", "host", ruling(room, text, round));

  test("and the match is scored as if it had always been right, even in its last round", () => {
    const play = (accepted) => {
      const room = partyOf([
        { ...typed, accepted },
        { ...typed, accepted },
      ]);
      typeAll(room, "Nile", "Misisipi", "misisipí");
      room.pass(room.view().deadline - room.now);
      typeAll(room, "Mississippi", "Misisipi", "Nile");
      return room;
    };
    const [room, lenient] = [play(["Mississippi"]), play(["Mississippi", "Misisipi"])];
    expect(room.view().outcome).toBeNull();
    accept(accept(room, "Misisipi", 0), "Misisipi");
    expect(room.view().state.standings).toEqual(lenient.view().state.standings);
    expect(room.view().state.reveals[0].alsoAccepted).toEqual(["Misisipi"]);

    room.pass(room.view().deadline - room.now);
    expect(room.view().outcome).toEqual({ winners: [1], reason: "score" });
    const record = matchEndedBy([party], room.log);
    expect(record.answers.filter(({ correct }) => correct)).toHaveLength(4);
    const [started, ...rest] = record.log;
    const last = [...framesOf(party, started, rest, { locale: "en", nameOf: () => "" })].at(-1);
    expect(quizView.parse(last.state).standings).toEqual(room.view().state.standings);
  });

  test("with time to look, and a whole pause after it", () => {
    const room = partyOf([typed]);
    typeAll(room, "Nile", "Misisipi", "Mississippi");
    expect(room.view().deadline - room.now).toBe(15_000);
    accept(room.pass(14_000), "Misisipi");
    expect(room.view().deadline - room.now).toBe(7000);
  });

  test("but nobody else can, nor for words that nobody typed; and a repeat changes nothing", () => {
    const room = partyOf([typed]);
    typeAll(room, "Nile", "Misisipi", "Mississippi");
    expect(room.ask("bea", ruling(room, "Misisipi"))).toBe("not-the-host");
    expect(room.ask("ana", ruling(room, "Amazon"))).toBe("invalid-request");
    const { version } = accept(room, "Misisipi").view();
    expect(accept(room, "Misisipi").view().version).toBe(version);
  });
});
