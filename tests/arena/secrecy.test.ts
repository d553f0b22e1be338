import { describe, expect, test } from "vitest";
import { dealToy } from "../support/questions";
import { ArenaRoom, armed, fight, RIGHT, WRONG } from "./arena-room";

const lanesSeen = (testRoom, viewer) =>
  testRoom.view(viewer).state.fighters.map(({ lane }) => lane);

test("teammates see each other's lanes", () => {
  const testRoom = new ArenaRoom().pickDuckies().lock(["ana", "carla", "eva"]);
  expect(lanesSeen(testRoom, "bea")).toEqual(["TOP", null, "BOTTOM", null, null, null]);
  expect(lanesSeen(testRoom, "dani")).toEqual([null, null, null, null, "MID", null]);
});

// Two matches that differ only in one secret of Ana's must look the same, in the whole wire view.
describe.each([
  ["her rival", "dani"],
  ["a rival in another lane", "eva"],
  ["a spectator", null],
])("%s", (_, viewer) => {
  test("sees that Ana has locked, and not where", () => {
    const [top, mid] = ["TOP", "MID"].map((lane) =>
      new ArenaRoom().pickDuckies().play("ana", { type: "lane", lane }).view(viewer),
    );
    expect(top).toEqual(mid);
    expect(top.state.fighters[0]).toMatchObject({ locked: true, lane: null });
  });

  test("sees that she has answered, and not what", () => {
    const [right, wrong] = [RIGHT, WRONG].map((answer) => fight().answer("ana", answer));
    expect(right.view(viewer)).toEqual(wrong.view(viewer));
    expect(right.view("ana")).not.toEqual(wrong.view("ana"));
    expect(right.duel("TOP", viewer).duellists[0].answered).toBe(true);
  });

  test.each(["ember", "bastion", "patch"])(
    "learns of %s's ability only at the reveal",
    (duckie) => {
      const [using, saving] = [armed(RIGHT), RIGHT].map((answer) =>
        fight(duckie).answer("ana", answer),
      );
      expect(using.view(viewer)).toEqual(saving.view(viewer));
      expect(using.answer("dani", WRONG).duel("TOP", viewer).reveals[0].blows[0].ability).toBe(
        true,
      );
    },
  );

  test("sees her Debugger, and not what it removed or which option is right", () => {
    const [first, last] = [0, 3].map((right) => {
      const testRoom = new ArenaRoom();
      testRoom.deal = (request) => ({ ...dealToy(request, () => 0), right });
      return testRoom.pickDuckies("sparky", "sparky").lock().play("ana", { type: "debugger" });
    });
    expect(first.view(viewer)).toEqual(last.view(viewer));
    expect(first.view("ana").state.removed).not.toEqual(last.view("ana").state.removed);
    expect(first.duel("TOP", viewer).duellists[0].debugging).toBe(true);
    expect(JSON.stringify(first.view(viewer))).not.toMatch(/to see|metres/);
  });
});

test("not even a teammate sees an open answer or the options removed", () => {
  const testRoom = fight("sparky").play("ana", { type: "debugger" }).answer("ana", RIGHT);
  expect(testRoom.view("bea").state).toEqual(testRoom.view().state);
});
