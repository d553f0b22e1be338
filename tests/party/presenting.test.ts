import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { party } from "@/lib/games/versus/party";
import { partyView } from "@/lib/games/versus/party/schemas";
import { sheetsOf } from "@/lib/games/versus/party/sheets";
import { foldLog } from "@/lib/rooms/fold";
import { matchEndedBy } from "@/lib/rooms/record";
import { roomView } from "@/lib/rooms/view";
import { TestRoom } from "../support/test-room";
import { HOUR } from "../support/time";
import { Classroom, pupils } from "./classroom";

const leftMs = (room) => room.view("ana").deadline - room.now;
const correctOf = (room) =>
  sheetsOf(room.room.match.state).sheets.map(({ marks }) =>
    marks.map((mark) => mark && mark.correct),
  );

describe("a presenter", () => {
  test("takes no seat, and a full room waits for them", () => {
    const room = new Classroom(2, { seats: 2 }).send("ana", "join");
    expect(room.view("ana")).toMatchObject({ phase: "waiting", seat: null, presenting: {} });
    expect(room.view("p0")).toMatchObject({ seat: 0, host: null });
    expect(room.view("p0").presenting).toBeUndefined();
    expect(new Classroom(0).ask("ana", { type: "start" })).toBe("not-enough-players");
  });

  test.each([
    { type: "start" },
    { type: "host", action: { type: "next" } },
    { type: "lock", locked: true },
    { type: "remove", seat: 1 },
    { type: "rename", seat: 1, name: "Other" },
    { type: "assign", seat: 0, to: "presenter" },
    { type: "seat", seat: 1, computer: null },
    { type: "fill", computer: "easy" },
  ])("is the only one who may send %j, however long they are away", (command) => {
    const room = new Classroom(2).fallSilent("ana").pass(HOUR);
    expect(room.ask("p0", command)).toBe("not-the-host");
    expect(room.ask("stranger", command)).toBe("not-a-player");
  });

  test("shows a question before its options, and a reveal until they go on", () => {
    const room = new Classroom(2).send("ana", "start");
    const ready = room.view("p0");
    expect(ready).toMatchObject({ phase: "ready", toAct: [], legal: [] });
    expect(ready.state).toMatchObject({
      round: 1,
      question: null,
      upcoming: { text: "Question 1" },
    });
    expect(JSON.stringify(ready)).not.toContain("Worse");
    expect(room.pass(leftMs(room)).view("p0")).toMatchObject({ phase: "question", toAct: [0, 1] });
    expect(room.answer("p0").answer("p1", "Wrong").pass(HOUR).view("ana")).toMatchObject({
      phase: "reveal",
      deadline: null,
    });
    expect(room.host("next").view().state.upcoming.text).toBe("Question 2");
    expect(room.scores()).toEqual([1000, 0]);
  });

  test("has no get-ready with `revealSeconds: 0`", () => {
    const room = new Classroom(1, { pace: "timer", revealSeconds: 0 }).send("ana", "start");
    expect(room.answer("p0").view("p0").state.question.text).toBe("Question 2");
  });

  test("cannot go on twice with one step", () => {
    const room = new Classroom(2).begin();
    const next = { type: "host", action: { type: "next" }, step: room.view("ana").step };
    expect([room.ask("ana", next), room.ask("ana", next)]).toEqual([null, "too-late"]);
    expect(room.view().phase).toBe("reveal");
  });

  test("pauses at no cost in time or points, and can add time", () => {
    const room = new Classroom(2).begin().pass(5000).host("pause").pass(HOUR);
    expect(room.view("p0")).toMatchObject({ phase: "question", toAct: [], deadline: null });
    expect(room.refusal("p0", { type: "answer", optionId: "any" })).toBe("paused");
    expect(leftMs(room.host("resume"))).toBe(15_000);
    expect(leftMs(room.answer("p0").host("add-time", { seconds: 30 }))).toBe(45_000);
    expect(room.pass(40_000).answer("p1").scores()).toEqual([925, 700]);
  });

  test("skips a question, which then counts for nobody", () => {
    const room = new Classroom(2).begin().answer("p0").answer("p1").host("next").host("next");
    room.answer("p0", "Wrong").host("skip").host("skip");
    expect(room.view("p0").state).toMatchObject({ upcoming: { text: "Question 4" }, reveals: [] });
    expect(room.view("p0").state.own).toMatchObject({ score: 1000, streak: 1, mark: null });
    expect(correctOf(room)).toEqual([[true], [true]]);
  });

  test("ends early, and the answers given so far count", () => {
    const room = new Classroom(2).begin().answer("p1").host("pause").host("end");
    expect(room.view().outcome).toEqual({ winners: [1], reason: "score" });
    expect(correctOf(room)).toEqual([[false], [true]]);
  });

  test("who never comes back still has the match recorded", () => {
    const room = new Classroom(2)
      .begin()
      .answer("p0")
      .host("next")
      .pass(12 * HOUR);
    expect(matchEndedBy([party], room.log)).toMatchObject({
      outcome: { winners: [0] },
      presenter: { id: "ana" },
    });
  });

  test("can hand their controls to a phone, and take them back", () => {
    const room = new Classroom(3).send("ana", "assign", { seat: 2, to: "presenter" });
    expect(room.view("p2")).toMatchObject({ seat: null, presenting: { isRemote: true } });
    expect(room.send("p2", "start").scores()).toEqual([0, 0]);
    expect(room.send("ana", "unpair").ask("p2", { type: "lock", locked: true })).toBe(
      "not-a-player",
    );
  });
});

describe("the settings", () => {
  test("no timer: a question stays open until everyone has answered or it is closed", () => {
    const room = new Classroom(2, { secondsPerQuestion: null }).begin().pass(HOUR).answer("p0");
    expect(room.view("p1")).toMatchObject({ toAct: [1], deadline: null });
    expect(room.host("next").scores()).toEqual([1000, 0]);
  });

  test("points for accuracy alone", () => {
    const room = new Classroom(2, { points: "accuracy" }).begin().answer("p0").pass(19_000);
    expect(room.answer("p1").scores()).toEqual([1000, 1000]);
  });

  test("a hidden ranking is in no pupil's view", () => {
    const room = new Classroom(3, { ranking: false }).begin().answer("p0").host("end");
    const view = room.view("p1");
    expect(view.state).toMatchObject({
      leaders: [],
      standings: [],
      own: { score: 0, place: null },
    });
    expect(view.outcome.winners).toEqual([]);
    expect(JSON.stringify(view)).not.toMatch(/p0|1000/);
    expect(room.scores()).toEqual([1000, 0, 0]);
  });

  test("a team scores its average, so the smaller one can win", () => {
    const room = new Classroom(5, { teams: 2 }).begin();
    for (const name of ["p0", "p2", "p1", "p3"]) room.answer(name);
    expect(room.host("end").view("p1").state.teams).toEqual([
      { team: 1, place: 1, score: 1000, size: 2 },
      { team: 0, place: 2, score: 667, size: 3 },
    ]);
    expect(room.view().outcome.winners).toEqual([1, 3]);
  });
});

describe("the door", () => {
  test("a pupil who leaves keeps the misses that they had, and gets no more", () => {
    const room = new Classroom(2).begin().answer("p0").host("next").host("next").host("next");
    room.send("p1", "leave").answer("p0");
    expect(correctOf(room)).toEqual([
      [true, true],
      [false, null],
    ]);
  });

  test("a latecomer plays from the next question, and has missed none", () => {
    const room = new Classroom(2).begin().send("late", "join");
    expect(room.view("late")).toMatchObject({ seat: 2, legal: [], state: { own: { from: 2 } } });
    expect(room.view("ana").state.awaited).toBe(2);
    room.answer("p0").answer("p1").host("next").host("next").answer("late").host("end");
    expect(correctOf(room)).toEqual([
      [true, false],
      [true, false],
      [null, true],
    ]);
    expect(matchEndedBy([party], room.log)).toMatchObject({ starters: 2, answers: { length: 5 } });
  });

  test("so does one in a Party with no presenter, unless no question is left", () => {
    const partyOf = (rounds) =>
      new TestRoom({ game: party, rules: { rounds } })
        .send("bea", "join")
        .send("ana", "start")
        .send("late", "join");
    expect(partyOf(2).pass(27_000).view("late").toAct).toContain(2);
    const last = partyOf(1).pass(20_000);
    expect(last.view("late")).toMatchObject({ seat: 2, phase: "finished", state: { own: null } });
    expect(matchEndedBy([party], last.log).players).toHaveLength(2);
  });

  test("a lock keeps out newcomers, and nobody who has a seat", () => {
    const room = new Classroom(1).send("ana", "lock", { locked: true }).send("p0", "join");
    expect(room.ask("late", { type: "join" })).toBe("room-locked");
    expect(room.send("ana", "lock", { locked: false }).ask("late", { type: "join" })).toBeNull();
  });

  test("someone who is removed is not waited for or shown, and stays out until let back", () => {
    const room = new Classroom(2).begin().answer("p0").send("ana", "remove", { seat: 1 });
    expect(room.view("p1")).toMatchObject({ seat: null, wasRemoved: true, phase: "reveal" });
    expect(JSON.stringify(room.view("p0"))).not.toContain("p1");
    expect(room.ask("p1", { type: "join" })).toBe("removed");
    const [{ name, number }] = room.view("ana").removed;
    expect(room.send("ana", "readmit", { number }).send(name, "join").view("p1").seat).toBe(2);
  });

  test("a pupil takes up their place on another phone", () => {
    const room = new Classroom(2).begin().answer("p0").answer("p1").host("next").host("next");
    room.send("new", "join").send("ana", "assign", { seat: 2, to: 0 }).answer("new").host("end");
    expect(room.view("new")).toMatchObject({ seat: 0, state: { own: { score: 2000 } } });
    expect(room.view("p0").seat).toBeNull();
    expect(matchEndedBy([party], room.log).players.map(({ id }) => id)).toEqual([
      "new",
      "p1",
      "p0",
    ]);
  });
});

describe("in a crowd", () => {
  test("a phone's view is small, and has its own place and the first five", () => {
    const room = new Classroom(500).begin();
    for (const name of pupils(500)) room.pass(10).answer(name);
    const view = room.host("next").host("next").view("p300");
    expect(view.state.own).toMatchObject({
      place: expect.any(Number),
      of: 500,
      mark: { correct: true },
    });
    expect(Object.keys(view.crowd)).toEqual(["0", "1", "2", "3", "4", "300"]);
    expect(JSON.stringify(view).length).toBeLessThan(4096);
    expect(room.view("ana").players).toHaveLength(500);
  });

  test("a phone is sent neither the rule `only` nor, with a question, the one before", () => {
    const only = pupils(200);
    expect(new Classroom(13, { only }).view("p0").rules.only).toBeUndefined();
    expect(new Classroom(13, { only }).view("ana").rules.only).toEqual(only);
    const room = new Classroom(13).begin().host("next");
    expect(room.view("p0").state.reveals).toHaveLength(1);
    expect(room.host("next").host("next").view("p0").state.reveals).toEqual([]);
  });

  test("the presenter's last view adds up the answers, and does not list them all", () => {
    const room = new Classroom(13).begin().answer("p0").answer("p1", "Wrong").host("next");
    room.host("next").host("next").answer("p0").host("end");
    expect(room.view("ana").state).toMatchObject({
      totals: { answers: 3, right: 2 },
      reveals: [{ round: 2 }],
    });
  });

  test("everyone hears that the host has changed", () => {
    const room = new TestRoom({ game: party, rules: { seats: 50 } });
    for (const name of pupils(13)) room.send(name, "join");
    room.fallSilent("p5").pass(60_000);
    expect(room.room.commonVersion).toBeLessThan(room.room.version);
    room.fallSilent("ana").pass(60_000);
    expect([room.view("p0").host, room.room.commonVersion]).toEqual([1, room.room.version]);
  });

  const COMMANDS = [
    ...["next", "next", "next", "skip", "pause", "resume", "add-time"].map((type) => () => [
      "ana",
      { type: "host", action: { type } },
    ]),
    ...Array(8).fill((room, who) => [who, { type: "act", action: room.view(who).legal[0] ?? {} }]),
    ...Array(3).fill((_, who) => [who, { type: "join" }]),
    (_, who) => [who, { type: "leave" }],
    (_, who) => [who, { type: "react", reaction: "nice" }],
    (_, who) => ["ana", { type: "remove", seat: Number(who.slice(1)) }],
    (_, who) => ["ana", { type: "assign", seat: Number(who.slice(1)), to: 1 }],
    () => ["ana", { type: "start" }],
  ];

  test("whatever happens, views fit their schema, the log replays, and news for one is news for no other", () => {
    const step = fc.tuple(fc.nat(COMMANDS.length - 1), fc.nat(19), fc.constantFrom(0, 0, 0, 9000));
    const shown = ({ version, serverNow, ...view }) => view;
    fc.assert(
      fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
        const room = new Classroom(15).send("ana", "start").send("watcher", "join");
        for (const [command, number, ms] of steps) {
          const [before, { version }] = [room.view("watcher"), room.room];
          room.pass(ms).ask(...COMMANDS[command](room, `p${number}`));
          const after = roomView.parse(room.view("watcher"));
          partyView.parse(after.state);
          if (room.room.commonVersion > version) continue;
          // Only the count of those ranked, and what is shown of a leader, may lag until the next news.
          const steady = ({ crowd, state: { own, leaders, ...state }, ...view }) => [
            view,
            state,
            own?.score,
          ];
          expect(steady(shown(after))).toEqual(steady(shown(before)));
        }
        expect(foldLog([party], room.log)).toEqual(room.room);
      }),
      { numRuns: 40 },
    );
  });
});
