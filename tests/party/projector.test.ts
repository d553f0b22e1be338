import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { moversIn, scorersIn, stepsOf } from "@/components/party/presenter/places";
import { doublesAmong, losesWork, matching } from "@/components/party/presenter/roll";
import { commandFor, sceneOf, wayOn } from "@/components/party/presenter/scene";
import { HOUR, NOON } from "../support/time";
import { Classroom, SUMS } from "./classroom";

/** Presses "go on" until nothing is left, and lists each screen with its button. */
function walk(room) {
  const seen = [];
  for (;;) {
    const view = room.view("ana");
    const scene = sceneOf(view);
    const way = wayOn(view, scene);
    seen.push(`${scene.name}:${way}`);
    if (!way) return seen.join(" ");
    if (scene.name === "question") room.answer("p0");
    const { type, ...fields } = commandFor(way, view);
    room.send("ana", type, fields);
  }
}

describe("going on", () => {
  const ASK = "ready:open question:close";
  const POLL = { text: "Which?", options: ["Right", "Left"], poll: true };

  test("shows the top five after each question but a poll and the last", () => {
    expect(walk(new Classroom(2, {}, [SUMS[0], POLL, SUMS[1]]))).toBe(
      `lobby:start ${ASK} reveal:leaders leaders:next ${ASK} reveal:next ${ASK} reveal:finish podium:null`,
    );
  });

  test("never shows a hidden ranking", () => {
    expect(walk(new Classroom(2, { ranking: false }))).not.toContain("leaders");
  });

  test("only resumes a paused question", () => {
    const view = new Classroom(2).begin().host("pause").view("ana");
    expect(wayOn(view, sceneOf(view))).toBe("resume");
  });

  test("is refused for a screen that has gone", () => {
    const room = new Classroom(2).send("ana", "start");
    const press = commandFor("open", room.view("ana"));
    expect(room.host("next").ask("ana", press)).toBe("too-late");
  });
});

const standingsOf = (scores) => ({ standings: scores.map((score) => ({ score, out: false })) });

test("the podium has exactly those who scored and whom fewer than three have beaten", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { maxLength: 40 }), (scores) => {
      const shown = stepsOf(scorersIn(standingsOf(scores))).flatMap(({ items }) => items);
      const isDue = (score) => score > 0 && scores.filter((other) => other > score).length < 3;
      expect(shown.map(({ seat }) => seat).sort((a, b) => a - b)).toEqual(
        [...scores.keys()].filter((seat) => isDue(scores[seat])),
      );
    }),
  );
});

test("the top five come from where they were, and those who tie with the fifth are counted", () => {
  const marks = [0, 0, 0, 0, 0, 0, 800].map((points) => ({ points }));
  const { movers, alsoTied } = moversIn(standingsOf([900, 800, 700, 600, 600, 600, 850]), {
    marks,
  });
  expect(movers.map(({ seat, wasAt }) => [seat, wasAt])).toEqual([
    [0, 0],
    [6, 5],
    [1, 1],
    [2, 2],
    [3, 3],
  ]);
  expect(alsoTied).toBe(2);
});

describe("a newcomer is taken for a pupil on another phone", () => {
  const LONG = "Maria de los Angeles";
  const offers = (old, name, isLate) =>
    doublesAmong(
      [
        { face: 1, name: "Ana", present: true, left: false, ...old },
        { face: 2, name, present: true, left: false },
      ],
      () => isLate,
    ).length === 1;

  test.each([
    [true, "if that pupil is away", { present: false }, "ana 2", false],
    [true, "if they come late", {}, "Ana 2", true],
    [true, "though the name was cut", { name: LONG }, "Maria de los Angel 2", true],
    [false, "if both were there at the start", {}, "Ana 2", false],
    [false, "if that pupil has resigned", { present: false, left: true }, "Ana 2", true],
    [false, "if the names only begin alike", { name: "Anabel" }, "Ana 2", true],
  ])("%s, %s", (expected, _, old, name, isLate) => {
    expect(offers(old, name, isLate)).toBe(expected);
  });
});

test("a newcomer who has got further would lose work by taking the old place", () => {
  const loses = (room) =>
    losesWork({ old: { seat: 0 }, newcomer: { seat: 1 } }, room.view("ana").state);
  const homework = new Classroom(2, {
    pace: "own",
    closesAt: NOON + HOUR,
    secondsPerQuestion: null,
  });
  expect(loses(homework.answer("p0").answer("p1", "Wrong"))).toBe(false);
  expect(loses(homework.answer("p1", "Wrong"))).toBe(true);
  const lesson = new Classroom(2).begin();
  expect(loses(lesson)).toBe(false);
  expect(loses(lesson.answer("p0", "Wrong").answer("p1"))).toBe(true);
});

test("the presenter is told who came late", () => {
  const { standings } = new Classroom(1).begin().send("p1", "join").view("ana").state;
  expect(standings.map(({ late }) => late)).toEqual([undefined, true]);
});

test("a search ignores case and accents", () => {
  const all = [{ name: "José" }, { name: "Jose 2" }, { name: "Bea" }];
  expect(matching(all, " JOSÉ")).toEqual(all.slice(0, 2));
});

test("a removed pupil's answer is not projected", () => {
  const room = new Classroom(2, {}, [{ text: "Which?", accepted: ["Ebro"] }]).begin();
  room.play("p0", { type: "answer", text: "Rude" }).play("p1", { type: "answer", text: "Ebro" });
  const shown = () => sceneOf(room.view("ana")).reveal.marks.map(({ answer }) => answer?.text);
  expect(shown()).toEqual(["Rude", "Ebro"]);
  room.send("ana", "remove", { seat: 0 });
  expect(shown()).toEqual([undefined, "Ebro"]);
});
