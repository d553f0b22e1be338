import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { localText, readClose, usualClose } from "@/components/party/homework";
import { canJoin, freeSeats, ownPlayer } from "@/components/room/seated";
import { ownView } from "@/components/versus/pupil/ownView";
import { cameTooLate, quizOf } from "@/components/versus/room/useQuiz";
import { versusRoomMessages } from "@/lib/i18n/versus-room";
import { mayCall } from "@/store/following";
import { Classroom } from "./classroom";

describe.each([3, 13])("a pupil's own view, in a class of %i", (size) => {
  test("has their turn, and then only their own mark", () => {
    const room = new Classroom(size);
    room.begin();
    expect(ownView(room.view("p2"))).toMatchObject({ seat: 0, toAct: [0] });
    room.answer("p0");
    room.answer("p2", "Wrong");
    expect(ownView(room.view("p2")).toAct).toEqual([]);
    room.host("next");
    const marksOf = (who) => quizOf(ownView(room.view(who))).reveals[0].marks;
    expect(marksOf("p0")).toMatchObject([{ correct: true }]);
    expect(marksOf("p2")).toMatchObject([{ correct: false }]);
    expect(ownPlayer(ownView(room.view("p2")))).toEqual(room.view("ana").players[2]);
  });

  test("gives a latecomer no mark for the question that she was not asked", () => {
    const room = new Classroom(size);
    room.begin();
    expect(canJoin(room.view("late"))).toBe(true);
    room.send("late", "join");
    room.host("next");
    expect(quizOf(ownView(room.view("late"))).reveals[0].marks).toEqual([]);
    expect(cameTooLate(quizOf(room.view("late")))).toBe(true);
    room.host("next");
    expect(cameTooLate(quizOf(room.view("late")))).toBe(false);
  });
});

test("twelve players do not fill a room of twenty, and a locked one takes nobody", () => {
  const room = new Classroom(12, { seats: 20 });
  expect(freeSeats(room.view("late"))).toBe(8);
  expect(canJoin(room.view("late"))).toBe(true);
  room.send("ana", "lock", { locked: true });
  expect(canJoin(room.view("late"))).toBe(false);
});

test("a lesson calls its pupil back from another page, and homework does not", () => {
  const rooms = [
    { seat: 0, rules: {} },
    { seat: 0, rules: { closesAt: 1 } },
    { seat: null, rules: {} },
  ];
  expect(rooms.map(mayCall)).toEqual([true, false, false]);
});

test("places past twelve have their English endings", () => {
  const places = [1, 11, 13, 21, 22, 103, 112].map(versusRoomMessages.en.place);
  expect(places).toEqual(["1st", "11th", "13th", "21st", "22nd", "103rd", "112th"]);
});

describe("when homework closes", () => {
  afterEach(() => vi.unstubAllEnvs());
  const NOW = Date.parse("2030-03-25T09:00Z");

  test.each([
    ["2030-03-26T20:00", { value: Date.parse("2030-03-26T19:00Z") }],
    ["2030-04-01T20:00", { value: Date.parse("2030-04-01T18:00Z") }],
    ["2030-03-31T02:30", { reason: "skipped" }],
    ["2030-03-25T10:00", { reason: "past" }],
    ["2030-04-24T11:01", { reason: "far" }],
    ["", { reason: "unreadable" }],
  ])("%j is read in Madrid as %j", (text, read) => {
    vi.stubEnv("TZ", "Europe/Madrid");
    expect(readClose(text, NOW)).toMatchObject(read);
  });

  test("the usual time is accepted, and is 20:00 in any zone on any day", () => {
    const zones = ["Europe/Madrid", "America/Santiago", "Asia/Kathmandu", "Pacific/Kiritimati"];
    const days = fc.integer({ min: NOW, max: NOW + 366 * 86_400_000 });
    fc.assert(
      fc.property(fc.constantFrom(...zones), days, (zone, now) => {
        vi.stubEnv("TZ", zone);
        const text = localText(usualClose(now));
        expect(text).toMatch(/T20:00$/);
        expect(readClose(text, now)).toEqual({ ok: true, value: usualClose(now) });
      }),
    );
  });
});
