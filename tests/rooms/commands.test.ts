import fc from "fast-check";
import { expect, test } from "vitest";
import { fleet } from "@/lib/games/fleet";
import { foldLog } from "@/lib/rooms/fold";
import { roomView } from "@/lib/rooms/view";
import { lowest } from "../support/lowest";
import { TestRoom } from "../support/test-room";
import { MINUTE } from "../support/time";

const PEOPLE = ["ana", "bea", "cleo"];

const command = fc.oneof(
  fc.record({ type: fc.constantFrom("join", "join", "start", "rematch", "leave") }),
  fc.record({
    type: fc.constant("seat"),
    seat: fc.nat(3),
    computer: fc.constantFrom(null, "easy"),
  }),
  fc.record({
    type: fc.constant("act"),
    action: fc.record({ type: fc.constantFrom("resign", "claim", "nonsense") }),
  }),
);

const step = fc.oneof(
  { weight: 4, arbitrary: command.map((each) => (testRoom, who) => testRoom.ask(who, each)) },
  fc.constant((testRoom, who) =>
    testRoom
      .view(who)
      .legal.slice(0, 1)
      .map((each) => testRoom.play(who, each)),
  ),
  fc.nat(3 * MINUTE).map((ms) => (testRoom, who) => testRoom.fallSilent(who).pass(ms)),
);

const rules = fc.record({
  autoStart: fc.boolean(),
  clock: fc.constantFrom(null, { type: "turn", seconds: 5 }, { type: "total", seconds: 90 }),
});

test.each([fleet, lowest])("whatever people ask of a room of $id, it stays whole", (game) => {
  const steps = fc.array(fc.tuple(step, fc.constantFrom(...PEOPLE)), {
    minLength: 40,
    maxLength: 60,
  });
  fc.assert(
    fc.property(rules, steps, (rules, steps) => {
      const testRoom = new TestRoom({ game, rules });
      for (const [take, who] of steps) {
        take(testRoom, who);
        const { players, host, toAct, phase } = roomView.parse(testRoom.view(who));
        const people = players.filter((player) => player?.kind === "guest");
        expect(new Set(people.map((person) => person.name)).size).toBe(people.length);
        expect(host !== null).toBe(people.some((person) => !person.left));
        expect(toAct.length > 0).toBe(phase !== "waiting" && phase !== "finished");
        expect(toAct.map((seat) => players[seat])).not.toContain(null);
      }
      const times = testRoom.log.map((event) => event.at);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(foldLog([game], testRoom.log)).toEqual(testRoom.room);
    }),
    { numRuns: 150 },
  );
});
