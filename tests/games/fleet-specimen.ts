import fc from "fast-check";
import { CELLS, cellsOf, fits, ORIENTATIONS, randomFleet } from "@/lib/games/fleet/placement";
import { hasFiredAt } from "@/lib/games/fleet/shots";
import { below, pick } from "@/lib/games/random";

export const isAction = (event, type) => event.type === "acted" && event.action.type === type;

/** Moves each ship that has not been hit to other water that has not been shot at. */
function moveUnseenShips(placements, shots, rules, random) {
  const unseen = (ship) => cellsOf(ship).every((cell) => !hasFiredAt(shots, cell));
  return placements.reduce((fleet, ship, index) => {
    const moved = { ...ship, ...pick(CELLS, random), orientation: pick(ORIENTATIONS, random) };
    const free = unseen(ship) && unseen(moved) && fits(moved, fleet.toSpliced(index, 1), rules);
    return free ? fleet.with(index, moved) : fleet;
  }, placements);
}

export const FLEET_SPECIMEN = {
  rules: fc.record({ allowAdjacent: fc.boolean(), extraTurnOnHit: fc.boolean() }),
  variants: { salvo: { salvo: true } },
  anyAction: (random) =>
    pick(
      [
        () => ({ type: "shoot", cell: pick(CELLS, random) }),
        () => ({
          type: "salvo",
          cells: Array.from({ length: below(7, random) }, () => pick(CELLS, random)),
        }),
        () => ({ type: "place", placements: randomFleet({ allowAdjacent: true }, random) }),
      ],
      random,
    )(),
  twin: (log, seat, random) =>
    log.map((event) => {
      if (!isAction(event, "place") || event.seat === seat) return event;
      const shots = log
        .filter((each) => each.type === "acted" && each.seat !== event.seat)
        .flatMap(({ action }) => action.cells ?? action.cell ?? [])
        .map((cell) => ({ cell }));
      const placements = moveUnseenShips(event.action.placements, shots, log[0].rules, random);
      return { ...event, action: { type: "place", placements } };
    }),
};
