import fc from "fast-check";
import { expect, test } from "vitest";
import { DUCKIES, LANES, TOPICS } from "@/lib/games/arena/names";
import { TECHNICAL_TOPICS } from "@/lib/games/questions/dealing";
import { matchEndedBy } from "@/lib/rooms/record";
import { ArenaRoom, PEOPLE } from "./arena-room";

const duckie = (name) => ({ type: "duckie", duckie: name });
const lane = (name) => ({ type: "lane", lane: name });
const FIVE = { computers: Array(5).fill("medium") };
const picksOf = (table, kind, viewer) =>
  table.view(viewer).state.fighters.map((each) => each[kind]);

test("teammates pick different Duckies, and a rival may pick the same", () => {
  const table = new ArenaRoom().play("ana", duckie("patch"));
  expect(table.refusal("bea", duckie("patch"))).toBe("duckie-taken");
  expect(table.refusal("ana", duckie("ember"))).toBe("not-your-turn");
  expect(table.refusal("bea", lane("TOP"))).toBe("wrong-phase");
  expect(table.view("bea").legal).toEqual(["ember", "bastion", "sparky"].map(duckie));
  table.play("dani", duckie("patch"));
  expect(picksOf(table, "duckie")).toEqual(["patch", null, null, "patch", null, null]);
});

test("a team has one player in each lane, and a lock is final", () => {
  const table = new ArenaRoom().pickDuckies().play("ana", lane("MID"));
  expect(table.refusal("bea", lane("MID"))).toBe("lane-taken");
  expect(table.refusal("ana", lane("TOP"))).toBe("not-your-turn");
  expect(table.refusal("dani", lane("MID"))).toBeNull();
});

test("the sixth lock reveals the three duels together, and their first questions follow", () => {
  const table = new ArenaRoom({ revealSeconds: 5 }).pickDuckies().lock(PEOPLE.slice(0, 5));
  expect(table.view().state.lanes.map(({ duel }) => duel)).toEqual([null, null, null]);

  const revealed = table.lock(["fran"]).view();
  expect(revealed).toMatchObject({ phase: "reveal", toAct: [], deadline: table.now + 5000 });
  expect(picksOf(table, "lane")).toEqual([...LANES, ...LANES]);
  expect(table.duel("MID")).toMatchObject({
    question: null,
    duellists: [{ seat: 1 }, { seat: 4 }],
  });

  expect(table.pass(5000).view()).toMatchObject({ phase: "duels", toAct: [0, 1, 2, 3, 4, 5] });
  expect(new Set(LANES.map((each) => table.duel(each).question.id)).size).toBe(3);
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
      const table = new ArenaRoom({}, { series }).play("carla", duckie(ownDuckie));
      expect(table.pass(29_999).view().phase).toBe("duckies");
      expect(table.pass(1).view()).toMatchObject({ phase: "lanes", deadline: table.now + 30_000 });
      const { fighters } = table.play("carla", lane(ownLane)).pass(30_000).view().state;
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
  const table = new ArenaRoom({}, FIVE).pass(20_000);
  expect(table.view("ana").toAct).toEqual([0, 1, 2]);
  table.play("ana", duckie("sparky")).pass(20_000);
  expect(table.view("ana").legal).toEqual(LANES.map(lane));
  expect(table.play("ana", lane("MID")).pass(1500).view().phase).toBe("duels");
});

test.each([
  ["resigns", (table) => table.play("bea", { type: "resign" })],
  ["leaves", (table) => table.send("bea", "leave")],
])("whoever %s before the lanes are locked hands the seat to a computer", (_, quit) => {
  const table = new ArenaRoom().pickDuckies().lock(PEOPLE.toSpliced(1, 1));
  const before = picksOf(table, "duckie");
  quit(table);
  expect(table.view("bea")).toMatchObject({ seat: null, outcome: null, legal: [] });
  expect(picksOf(table, "lane", "bea")).toEqual(Array(6).fill(null));
  expect(table.refusal("bea", lane("MID"))).toBe("not-a-player");
  expect(table.view().players[1]).toMatchObject({ kind: "computer", level: "medium" });

  table.pass(600_000);
  expect(picksOf(table, "duckie")).toEqual(before);
  expect(table.log).toContainEqual(expect.objectContaining({ seat: 1, action: lane("MID") }));
  const { players } = matchEndedBy([table.room.game], table.log);
  expect(players.map(({ kind }) => kind)).toEqual(Array(6).fill("guest").with(1, "computer"));
});
