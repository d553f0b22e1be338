import fc from "fast-check";
import { CELLS } from "@/lib/games/fleet/grid";
import { cellsOf, fits, ORIENTATIONS, randomFleet } from "@/lib/games/fleet/placement";
import { hasFiredAt } from "@/lib/games/fleet/shots";
import { below, pick } from "@/lib/games/random";
import { ARENA_SPECIMEN } from "./arena-specimen";
import { QUIZ_SPECIMENS } from "./quiz-specimens";

const isAction = (event, type) => event.type === "acted" && event.action.type === type;

/** Moves each ship that has not been hit to other water that has not been shot at. */
function moveUnseenShips(placements, shots, rules, random) {
  const unseen = (ship) => cellsOf(ship).every((cell) => !hasFiredAt(shots, cell));
  return placements.reduce((fleet, ship, index) => {
    const moved = { ...ship, ...pick(CELLS, random), orientation: pick(ORIENTATIONS, random) };
    const free = unseen(ship) && unseen(moved) && fits(moved, fleet.toSpliced(index, 1), rules);
    return free ? fleet.with(index, moved) : fleet;
  }, placements);
}

/**
 * What the conformance suite must be told of each game: its rules; any action, right or wrong; and,
 * if it has secrets, `twin`: a log of a match in play that differs only in what that seat may not know.
 * A game of teams also says what it is for seat 0 to beat its own rival.
 */
export const SPECIMENS = {
  ...QUIZ_SPECIMENS,
  arena: ARENA_SPECIMEN,

  fleet: {
    rules: fc.record({ allowAdjacent: fc.boolean(), extraTurnOnHit: fc.boolean() }),
    anyAction: (random) =>
      random() < 0.5
        ? { type: "shoot", cell: pick(CELLS, random) }
        : { type: "place", placements: randomFleet({ allowAdjacent: true }, random) },
    twin: (log, seat, random) =>
      log.map((event) => {
        if (!isAction(event, "place") || event.seat === seat) return event;
        const shots = log
          .filter((each) => isAction(each, "shoot") && each.seat !== event.seat)
          .map((each) => each.action);
        const placements = moveUnseenShips(event.action.placements, shots, log[0].rules, random);
        return { ...event, action: { type: "place", placements } };
      }),
  },

  y: {
    rules: fc.record({
      size: fc.integer({ min: 3, max: 9 }),
      first: fc.constantFrom("host", "guest", "random"),
      swap: fc.boolean(),
    }),
    anyAction: (random) =>
      random() < 0.2
        ? { type: "swap" }
        : { type: "place", row: below(9, random), col: below(6, random) },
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
