import fc from "fast-check";
import { below, pick } from "@/lib/games/random";
import { VARIANTS } from "@/lib/games/y/variants";
import { ARENA_SPECIMEN } from "./arena-specimen";
import { FLEET_SPECIMEN, isAction } from "./fleet-specimen";
import { QUIZ_SPECIMENS } from "./quiz-specimens";

/**
 * What the conformance suite must be told of each game: its rules; any action, right or wrong; and,
 * if it has secrets, `twin`: a log of a match in play that differs only in what that seat may not know.
 * The suite runs again under the rules of each of its `variants`.
 * A game of teams also says what it is for seat 0 to beat its own rival.
 */
export const SPECIMENS = {
  ...QUIZ_SPECIMENS,
  arena: ARENA_SPECIMEN,
  fleet: FLEET_SPECIMEN,

  y: {
    rules: fc.record({
      size: fc.integer({ min: 3, max: 9 }),
      first: fc.constantFrom("host", "guest", "random"),
      swap: fc.boolean(),
    }),
    variants: Object.fromEntries(
      VARIANTS.slice(1).map((variant) => [variant, { variant, size: 6 }]),
    ),
    anyAction: (random) =>
      random() < 0.2
        ? { type: "swap" }
        : { type: "place", row: below(9, random), col: below(6, random) },
  },

  nim: {
    rules: fc.record({ olives: fc.integer({ min: 12, max: 30 }) }),
    anyAction: (random) => ({ type: "take", olives: 1 + below(3, random) }),
  },

  lowest: {
    rules: fc.record({ rounds: fc.integer({ min: 1, max: 4 }) }),
    anyAction: (random) => ({ type: "pick", number: pick([0, 1, 2, 3], random) }),
    twin: (log, seat, random, room) =>
      log.map((event, index) => {
        const open = room.match.state.picks[event.seat] !== null && event.seat !== seat;
        const last = index === log.findLastIndex((each) => each.seat === event.seat);
        if (!isAction(event, "pick") || !open || !last) return event;
        return { ...event, action: { type: "pick", number: pick([1, 2, 3], random) } };
      }),
  },
};
