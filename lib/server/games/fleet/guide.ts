import { GRID_SIZE, ORIENTATIONS } from "../../../games/fleet/placement";
import {
  fleetAction,
  fleetRules,
  fleetView,
  placements,
  proposedCell,
  proposedPlacements,
  shot,
} from "../../../games/fleet/schemas";
import { SHIP_IDS, SHIPS } from "../../../games/fleet/ships";
import type { Guide } from "../../openapi/guide";
import { term } from "../../openapi/term";

const [place, shoot, salvo] = fleetAction.options;
const sizes = SHIP_IDS.map((id) => `\`${id}\` ${SHIPS[id].size}`).join(", ");

const onGrid = { type: "integer", minimum: 0, maximum: GRID_SIZE - 1 } as const;
const CELL = {
  row: { ...onGrid, description: "From the top." },
  col: { ...onGrid, description: "From the left." },
};
const SHIP = {
  ...CELL,
  shipId: { enum: [...SHIP_IDS], description: `The ships and their lengths: ${sizes}.` },
  orientation: { enum: [...ORIENTATIONS], description: "It runs rightwards, or downwards." },
};

export const fleetGuide: Guide = {
  about: `Each player hides five ships on a grid of ${GRID_SIZE} by ${GRID_SIZE}, both at once.
They then take turns to fire at the other's grid, and whoever first sinks every ship wins. While
placing, \`legal\` holds one valid fleet. It is always the same, so a rival can guess it. Under the
\`salvo\` rule a turn is one \`salvo\` action, and \`legal\` holds one example of the right length.
\`shoot\` is the same as a salvo of one cell, and the wrong number of cells is \`wrong-shot-count\`.`,
  phases: ["placing", "battle"],
  endings: ["fleet-sunk"],
  state: fleetView,
  terms: [
    term(fleetRules, null, {
      allowAdjacent: "Whether ships may touch, by a side or a corner.",
      extraTurnOnHit:
        "Whether a shot that hits or sinks earns another. It has no effect under `salvo`.",
      salvo:
        "Whether a turn is one shot for each ship that the shooter has afloat, answered together.",
    }),
    term(shot.shape.cell, "FleetCell", CELL),
    term(proposedCell, "FleetCell", CELL),
    term(placements.element, "FleetShip", SHIP, "A ship, by its top or left cell."),
    term(proposedPlacements.element, "FleetShip", SHIP, "A ship, by its top or left cell."),
    term(place, "FleetPlace", { placements: "Each of the five ships, once." }),
    term(shoot, "FleetShoot", { cell: "One that this seat has not fired at." }),
    term(salvo, "FleetSalvo", {
      cells:
        "Different cells that this seat has not fired at: one for each of its ships afloat, or all that are left if those are fewer. Just one without the `salvo` rule.",
    }),
    term(shot, "FleetShot", {
      cell: "Where it fell.",
      outcome: "`sunk` is the hit that finishes a ship.",
      sunkShipId: "The ship that it sank.",
      sunkCells: "Every cell of that ship.",
      salvo: "Under that rule, which of the shooter's salvos it was part of, from 1.",
    }),
    term(fleetView, null, {
      fleet: "The viewer's own ships: empty until placed, and for a spectator.",
      shotsFired: "The viewer's, oldest first. A spectator gets seat 0's.",
      shotsReceived: "The rival's, oldest first.",
      placed: "By seat: whether it has placed its fleet.",
      revealed: "Both fleets by seat, once the match is over.",
    }),
  ],
};
