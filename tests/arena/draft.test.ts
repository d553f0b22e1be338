import fc from "fast-check";
import { expect, test } from "vitest";
import { DUCKIES, LANES, TOPICS } from "@/lib/games/arena/names";
import { TECHNICAL_TOPICS } from "@/lib/games/questions/dealing";
import { matchEndedBy } from "@/lib/rooms/record";
import { ArenaRoom, PEOPLE } from "./arena-room";

const duckie = (name) => ({ type: "duckie", duckie: name });
const lane = (name) => ({ type: "lane", lane: name });
const FIVE = { computers: Array(5).fill("medium") };
const picksOf = (testRoom, kind, viewer) =>
  testRoom.view(viewer).state.fighters.map((each) => each[kind]);

test("teammates pick different Duckies, and a rival may pick the same", () => {
  const testRoom = new ArenaRoom().play("ana", duckie("patch"));
  expect(testRoom.refusal("bea", duckie("patch"))).toBe("duckie-taken");
  expect(testRoom.refusal("ana", duckie("ember"))).toBe("not-your-turn");
  expect(testRoom.refusal("bea", lane("TOP"))).toBe("wrong-phase");
  expect(testRoom.view("bea").legal).toEqual(["ember", "bastion", "sparky"].map(duckie));
  testRoom.play("dani", duckie("patch"));
  expect(picksOf(testRoom, "duckie")).toEqual(["patch", null, null, "patch", null, null]);
});

test("a team has one player in each lane, and a lock is final", () => {
  const testRoom = new ArenaRoom().pickDuckies().play("ana", lane("MID"));
  expect(testRoom.refusal("bea", lane("MID"))).toBe("lane-taken");
  expect(testRoom.refusal("ana", lane("TOP"))).toBe("not-your-turn");
  expect(testRoom.refusal("dani", lane("MID"))).toBeNull();
});

test("the sixth lock reveals the three duels together, and their first questions follow", () => {
  const testRoom = new ArenaRoom({ revealSeconds: 5 }).pickDuckies().lock(PEOPLE.slice(0, 5));
  expect(testRoom.view().state.lanes.map(({ duel }) => duel)).toEqual([null, null, null]);

  const revealed = testRoom.lock(["fran"]).view();
  expect(revealed).toMatchObject({ phase: "reveal", toAct: [], deadline: testRoom.now + 5000 });
  expect(picksOf(testRoom, "lane")).toEqual([...LANES, ...LANES]);
  expect(testRoom.duel("MID")).toMatchObject({
    question: null,
    duellists: [{ seat: 1 }, { seat: 4 }],
  });

  expect(testRoom.pass(5000).view()).toMatchObject({ phase: "duels", toAct: [0, 1, 2, 3, 4, 5] });
  expect(new Set(LANES.map((each) => testRoom.duel(each).question.id)).size).toBe(3);
});

test("with no reveal, the sixth lock opens the questions at once", () => {
  expect(new ArenaRoom().pickDuckies().lock().view().toAct).toHaveLength(6);
});

test("when a clock runs out, the server picks by the rules for whoever has not", () => {
  const property = fc.property(
    fc.nat(999),
    fc.constantFrom(...DUCKIES),
    fc.constantFrom(...LANES),
    (series, ownDuckie, ownLane) => {
      const testRoom = new ArenaRoom({}, { series }).play("carla", duckie(ownDuckie));
      expect(testRoom.pass(29_999).view().phase).toBe("duckies");
      expect(testRoom.pass(1).view()).toMatchObject({
        phase: "lanes",
        deadline: testRoom.now + 30_000,
      });
      const { fighters } = testRoom.play("carla", lane(ownLane)).pass(30_000).view().state;
      expect(fighters[2]).toMatchObject({ duckie: ownDuckie, lane: ownLane });
      for (const team of [fighters.slice(0, 3), fighters.slice(3)]) {
        expect(new Set(team.map((each) => each.duckie)).size).toBe(3);
        expect(new Set(team.map((each) => each.lane))).toEqual(new Set(LANES));
      }
    },
  );
  fc.assert(property, { numRuns: 30 });
});

test("lanes keep the topics that the host chose, and the rest draw different technical ones", () => {
  const topic = fc.constantFrom(...TOPICS, "any", "any", "any");
  const property = fc.property(fc.nat(999), fc.tuple(topic, topic, topic), (series, topics) => {
    const shown = new ArenaRoom({ topics }, { series })
      .view()
      .state.lanes.map((each) => each.topic);
    topics.forEach((chosen, index) => {
      const others = shown.toSpliced(index, 1);
      const allowed = TECHNICAL_TOPICS.filter((each) => !others.includes(each));
      expect(chosen === "any" ? allowed : [chosen]).toContain(shown[index]);
    });
  });
  fc.assert(property, { numRuns: 40 });
});

test("computers let a person in their team choose first, and the other team does not wait", () => {
  const testRoom = new ArenaRoom({}, FIVE).pass(20_000);
  expect(testRoom.view("ana").toAct).toEqual([0, 1, 2]);
  testRoom.play("ana", duckie("sparky")).pass(20_000);
  expect(testRoom.view("ana").legal).toEqual(LANES.map(lane));
  expect(testRoom.play("ana", lane("MID")).pass(1500).view().phase).toBe("duels");
});

test.each([
  ["resigns", (testRoom) => testRoom.play("bea", { type: "resign" })],
  ["leaves", (testRoom) => testRoom.send("bea", "leave")],
])("whoever %s before the lanes are locked hands the seat to a computer", (_, quit) => {
  const testRoom = new ArenaRoom().pickDuckies().lock(PEOPLE.toSpliced(1, 1));
  const before = picksOf(testRoom, "duckie");
  quit(testRoom);
  expect(testRoom.view("bea")).toMatchObject({ seat: null, outcome: null, legal: [] });
  expect(picksOf(testRoom, "lane", "bea")).toEqual(Array(6).fill(null));
  expect(testRoom.refusal("bea", lane("MID"))).toBe("not-a-player");
  expect(testRoom.view().players[1]).toMatchObject({ kind: "computer", level: "medium" });

  testRoom.pass(600_000);
  expect(picksOf(testRoom, "duckie")).toEqual(before);
  expect(testRoom.log).toContainEqual(expect.objectContaining({ seat: 1, action: lane("MID") }));
  const { players } = matchEndedBy([testRoom.room.game], testRoom.log);
  expect(players.map(({ kind }) => kind)).toEqual(Array(6).fill("guest").with(1, "computer"));
});
