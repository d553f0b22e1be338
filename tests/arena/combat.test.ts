import fc from "fast-check";
import { expect, test } from "vitest";
import { DUCKIES } from "@/lib/games/arena/names";
import { ArenaRoom, armed, fight, RIGHT, WRONG } from "./arena-room";

const DEBUGGER = { type: "debugger" };
const lastBlows = (testRoom) => testRoom.duel().reveals.at(-1).blows;

test.each([
  [0, 25],
  [1000, 25],
  [4800, 24],
  [12_400, 22],
  [19_999, 20],
])("a right answer after %i ms deals %i", (ms, damage) => {
  expect(fight().pass(ms).round(RIGHT, WRONG).health()).toEqual([100, 100 - damage]);
});

test("the bonus for speed falls over the time that the rules allow", () => {
  const testRoom = fight("ember", "ember", { secondsPerQuestion: 6 });
  expect(testRoom.pass(4000).round(RIGHT, WRONG).health()).toEqual([100, 78]);
});

test("both blows land together, once both have answered", () => {
  const testRoom = fight().answer("ana", RIGHT);
  expect(testRoom.health()).toEqual([100, 100]);
  expect(testRoom.pass(12_400).answer("dani", RIGHT).health()).toEqual([78, 75]);
});

test("Overclock hits 40% harder when right, and costs 10 when wrong", () => {
  const testRoom = fight("ember", "ember").round(armed(RIGHT), armed(WRONG));
  expect(lastBlows(testRoom)).toMatchObject([
    { dealt: 35, recoil: 0, health: 100 },
    { dealt: 0, recoil: 10, health: 55 },
  ]);
});

test("Firewall halves the blow after its bonus, whatever its own answer", () => {
  const testRoom = fight("ember", "bastion").round(armed(RIGHT), armed(WRONG));
  expect(lastBlows(testRoom)).toMatchObject([{ dealt: 18 }, { blocked: 17, health: 82 }]);
});

test("Debugger removes two wrong options, and adds 8 to a right answer", () => {
  const testRoom = fight("sparky", "patch").play("ana", DEBUGGER);
  const { legal, state } = testRoom.view("ana");
  expect(state.removed).toHaveLength(2);
  expect(legal.map(({ optionId }) => optionId)).toHaveLength(2);
  expect(legal).toContainEqual(
    expect.objectContaining({ optionId: testRoom.answerOf("ana", RIGHT).optionId }),
  );
  expect(testRoom.refusal("ana", { type: "answer", optionId: state.removed[0] })).toBe(
    "option-removed",
  );
  expect(testRoom.refusal("ana", DEBUGGER)).toBe("ability-unavailable");
  expect(testRoom.round(RIGHT, WRONG).health()).toEqual([100, 67]);
});

test("a Debugger is spent even if no answer follows", () => {
  const testRoom = fight("sparky").play("ana", DEBUGGER).pass(20_000);
  expect(testRoom.duel().duellists[0].cooldown).toBe(3);
});

test("only Sparky has a Debugger, and it does not travel in an answer or come after one", () => {
  const testRoom = fight("sparky", "ember");
  expect(testRoom.refusal("dani", DEBUGGER)).toBe("ability-unavailable");
  expect(testRoom.refusal("ana", testRoom.answerOf("ana", armed(RIGHT)))).toBe(
    "ability-unavailable",
  );
  expect(testRoom.answer("ana", RIGHT).refusal("ana", DEBUGGER)).toBe("not-your-turn");
});

test("Hotfix heals 14 when right, together with the round's damage and up to full health", () => {
  expect(fight("patch").round(armed(RIGHT), RIGHT).health()).toEqual([89, 75]);
  expect(fight("patch").round(armed(WRONG), RIGHT).health()).toEqual([75, 100]);
  expect(lastBlows(fight("patch").round(armed(RIGHT), WRONG))[0]).toMatchObject({
    healed: 0,
    health: 100,
  });
});

test("Hotfix can save from a blow that would have knocked out", () => {
  const testRoom = fight("patch").rounds(3, WRONG, RIGHT).round(armed(RIGHT), RIGHT);
  expect(testRoom.duel()).toMatchObject({ status: "ACTIVE", duellists: [{ health: 14 }, {}] });
});

test("a wrong Overclock can knock out its own Duckie", () => {
  const testRoom = fight("ember", "patch", { combat: { health: 10 } }).round(armed(WRONG), WRONG);
  expect(testRoom.duel().result).toEqual({ winner: 3, reason: "knockout" });
});

test("an ability used in round 1 is back in round 5", () => {
  const testRoom = fight("bastion").round(armed(WRONG), WRONG);
  for (const cooldown of [3, 2, 1]) {
    expect(testRoom.duel().duellists.map((each) => each.cooldown)).toEqual([cooldown, 0]);
    expect(testRoom.refusal("ana", testRoom.answerOf("ana", armed(WRONG)))).toBe(
      "ability-unavailable",
    );
    testRoom.round(WRONG, WRONG);
  }
  expect(testRoom.duel().round).toBe(5);
  expect(testRoom.refusal("ana", testRoom.answerOf("ana", armed(WRONG)))).toBeNull();
});

test("after ten rounds the healthier player wins", () => {
  const testRoom = fight().round(WRONG, RIGHT).rounds(8, WRONG, WRONG);
  expect(testRoom.duel().status).toBe("ACTIVE");
  expect(testRoom.round(WRONG, WRONG).duel().result).toEqual({ winner: 3, reason: "health" });
});

test.each([
  ["a tie", () => fight("sparky").rounds(10, WRONG, WRONG)],
  ["a double knock-out", () => fight("sparky").rounds(4, RIGHT, RIGHT)],
])("%s goes to sudden death, without abilities or damage", (_, level) => {
  const testRoom = level();
  const health = testRoom.health();
  expect(testRoom.duel()).toMatchObject({ status: "ACTIVE", suddenDeath: true });
  expect(testRoom.refusal("ana", DEBUGGER)).toBe("ability-unavailable");
  expect(testRoom.view("dani").legal).toHaveLength(4);
  expect(testRoom.round(WRONG, RIGHT).duel().result).toEqual({ winner: 3, reason: "sudden-death" });
  expect(testRoom.health()).toEqual(health);
});

test("in sudden death the faster of two right answers wins, and a dead heat goes on", () => {
  const testRoom = fight().rounds(5, RIGHT, RIGHT);
  expect(testRoom.duel().status).toBe("ACTIVE");
  testRoom.answer("dani", RIGHT).pass(1).answer("ana", RIGHT);
  expect(testRoom.duel().result).toEqual({ winner: 3, reason: "sudden-death" });
});

test("after three rounds of sudden death with no right answer, the seed decides", () => {
  const winners = Array.from({ length: 12 }, (_, series) => {
    const testRoom = new ArenaRoom({ rounds: 1 }, { series }).pickDuckies().lock();
    expect(testRoom.rounds(3, WRONG, WRONG).duel().result).toBeNull();
    const { result } = testRoom.round(WRONG, WRONG).duel();
    expect(result.reason).toBe("seed");
    return result.winner;
  });
  expect(new Set(winners)).toEqual(new Set([0, 3]));
});

test("health is always what the reveals add up to, whichever side a Duckie is on", () => {
  const turn = fc.record({ right: fc.boolean(), ability: fc.boolean() });
  const duckie = fc.constantFrom(...DUCKIES);
  const script = fc.array(fc.tuple(turn, turn), { minLength: 1, maxLength: 10 });

  function healthsAfter(duckies, rounds) {
    const testRoom = fight(...duckies);
    for (const turns of rounds) {
      if (testRoom.duel().result || testRoom.duel().suddenDeath) break;
      const before = testRoom.health();
      ["ana", "dani"].forEach((who, side) => {
        const ability = turns[side].ability && testRoom.duel().duellists[side].cooldown === 0;
        const debugs = ability && duckies[side] === "sparky";
        if (debugs) testRoom.play(who, DEBUGGER);
        testRoom.answer(who, { ...turns[side], ability: ability && !debugs });
      });
      lastBlows(testRoom).forEach(({ health, recoil, healed }, side, blows) => {
        expect(health).toBe(Math.max(0, before[side] - blows[1 - side].dealt - recoil + healed));
        expect(health).toBeLessThanOrEqual(100);
      });
    }
    return testRoom.health();
  }

  const property = fc.property(duckie, duckie, script, (blue, red, rounds) => {
    const mirrored = rounds.map((turns) => turns.toReversed());
    expect(healthsAfter([red, blue], mirrored)).toEqual(
      healthsAfter([blue, red], rounds).reverse(),
    );
  });
  fc.assert(property, { numRuns: 25 });
});
