import fc from "fast-check";
import { expect, test } from "vitest";
import { party } from "@/lib/games/versus/party";
import { partyView } from "@/lib/games/versus/party/schemas";
import { foldLog } from "@/lib/rooms/fold";
import { matchEndedBy } from "@/lib/rooms/record";
import { closesAt } from "@/lib/rooms/room";
import { EVERY_KIND } from "../packs/packs";
import { HOUR, NOON } from "../support/time";
import { Classroom } from "./classroom";

const DAYS = 30 * 24 * HOUR;

const homework = (size, rules, questions) =>
  new Classroom(
    size,
    { pace: "own", closesAt: NOON + DAYS, secondsPerQuestion: null, ...rules },
    questions,
  );

test("each pupil goes at their own pace, with no clock, and can come back after days", () => {
  const room = homework(2)
    .answer("p0")
    .answer("p0", "Wrong")
    .pass(DAYS - HOUR);
  expect(closesAt(room.room)).toBeGreaterThan(NOON + DAYS);
  expect(room.send("p0", "join").view("p0")).toMatchObject({
    phase: "question",
    deadline: null,
    state: {
      question: { text: "Question 3" },
      own: { score: 1000, done: 2, mark: { correct: false } },
    },
  });
  expect(room.send("late", "join").view("late").state.question.text).toBe("Question 1");
  expect(partyView.parse(room.view("ana").state).progress).toEqual([2, 0, 0]);
});

test("there is one attempt, and it does not end the others'", () => {
  const room = homework(2).answer("p0").answer("p0").answer("p0").answer("p0").send("p1", "leave");
  expect(room.send("p0", "join").view("p0")).toMatchObject({
    phase: "done",
    legal: [],
    outcome: null,
  });
  expect(room.refusal("p0", { type: "next" })).toBe("not-your-turn");
});

test("unfinished work counts at the close, and what was never reached is no miss", () => {
  const room = homework(2).answer("p0").answer("p0", "Wrong").pass(DAYS);
  const record = matchEndedBy([party], room.log);
  expect(record).toMatchObject({ endedAt: NOON + DAYS, outcome: { winners: [0] } });
  expect(record.answers.map(({ correct }) => correct)).toEqual([true, false]);
  expect(room.ask("late", { type: "join" })).toBe("game-finished");
});

test("leaving does not undo a question that ran out of time", () => {
  const room = homework(1, { secondsPerQuestion: 10 }).play("p0", { type: "next" }).pass(HOUR);
  const { answers } = matchEndedBy([party], room.send("p0", "leave").host("end").log);
  expect(answers.map(({ correct }) => correct)).toEqual([false]);
});

test("with answers at the close, nobody but the presenter can tell a right answer from a wrong one", () => {
  const play = (text) =>
    homework(2, { answers: "at-close" }).answer("p0", text).send("p1", "leave");
  const [right, wrong] = [play("Right"), play("Wrong")];
  for (const viewer of ["p0", "p1", null]) expect(right.view(viewer)).toEqual(wrong.view(viewer));
  expect([right.scores(), wrong.scores()]).toEqual([
    [1000, 0],
    [0, 0],
  ]);
  expect(right.host("end").view("p0").state.own).toMatchObject({ score: 1000, place: 1 });
});

test("with a clock, a question's time starts when the pupil asks for it", () => {
  const room = homework(2, { secondsPerQuestion: 10 }).pass(HOUR);
  expect(room.view("p0")).toMatchObject({
    phase: "ready",
    legal: [{ type: "next" }],
    deadline: null,
  });
  expect(room.play("p0", { type: "next" }).view("p0").deadline).toBe(room.now + 10_000);
  expect(room.pass(HOUR).view("p0")).toMatchObject({
    phase: "reveal",
    state: { own: { done: 1 } },
  });
  expect(room.play("p0", { type: "next" }).pass(5000).answer("p0").scores()).toEqual([850, 0]);
  expect(room.view("p1").phase).toBe("ready");
});

test("a spelling that the presenter accepts counts for those who have answered, and those who have yet to", () => {
  const typed = { type: "answer", text: "Misisipi" };
  const room = homework(2, {}, [EVERY_KIND.typed]);
  const questionId = room.view("p0").state.question.id;
  room.play("p0", typed).host("accept", { questionId, text: typed.text });
  expect(room.play("p1", typed).send("late", "join").play("late", typed).scores()).toEqual([
    1000, 1000, 1000,
  ]);
});

test("whatever the others do, a pupil's view is the same, and the log replays", () => {
  const COMMANDS = [
    ...Array(6).fill((room, who) => [who, { type: "act", action: room.view(who).legal[0] ?? {} }]),
    ...Array(2).fill((_, who) => [who, { type: "join" }]),
    (_, who) => [who, { type: "leave" }],
    (_, who) => ["ana", { type: "remove", seat: Number(who.slice(1)) }],
  ];
  const step = fc.tuple(fc.nat(COMMANDS.length - 1), fc.integer({ min: 1, max: 4 }), fc.nat(9000));
  const rules = fc.record({
    secondsPerQuestion: fc.constantFrom(null, 10),
    answers: fc.constantFrom("at-once", "at-close"),
  });
  fc.assert(
    fc.property(rules, fc.array(step, { minLength: 20, maxLength: 40 }), (chosen, steps) => {
      const room = homework(3, chosen);
      const shown = () => ({ ...room.view("p0"), version: 0, serverNow: 0 });
      const before = shown();
      for (const [command, number, ms] of steps) {
        room.pass(ms).ask(...COMMANDS[command](room, `p${number}`));
        expect(shown()).toEqual(before);
      }
      expect(foldLog([party], room.log)).toEqual(room.room);
    }),
    { numRuns: 20 },
  );
});
