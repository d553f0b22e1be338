import * as z from "zod";
import { GRID_SIZE, ORIENTATIONS, SHIP_IDS, SHIPS } from "./placement";

export const fleetRules = z.object({
  allowAdjacent: z
    .boolean()
    .default(false)
    .describe("Whether ships may touch, by a side or a corner."),
  extraTurnOnHit: z
    .boolean()
    .default(true)
    .describe("Whether a shot that hits or sinks earns another. It has no effect under `salvo`."),
  salvo: z
    .boolean()
    .default(false)
    .describe(
      "Whether a turn is one shot for each ship that the shooter has afloat, all answered together.",
    ),
});

// A cell and a ship have two schemas each. The proposed one is loose, so that the game can refuse a
// wrong one itself, after it has checked the seat and the turn. Both are documented as the exact one.
const ON_GRID = { type: "integer", minimum: 0, maximum: GRID_SIZE - 1 };
const ROW = { ...ON_GRID, description: "The row, from the top." };
const COL = { ...ON_GRID, description: "The column, from the left." };
const LENGTHS = SHIP_IDS.map((id) => `\`${id}\` ${SHIPS[id].size}`).join(", ");
const SHIP_ID = { enum: SHIP_IDS, description: `The ships and their lengths are ${LENGTHS}.` };
const ORIENTATION = { enum: ORIENTATIONS, description: "The ship runs rightwards, or downwards." };
const CELL = { id: "FleetCell" };
const SHIP = { id: "FleetShip", description: "A ship, by its top or left cell." };

const coordinate = z.int().min(ON_GRID.minimum).max(ON_GRID.maximum);
const cell = z.object({ row: coordinate.meta(ROW), col: coordinate.meta(COL) }).meta(CELL);
const proposedCell = z.object({ row: z.int().meta(ROW), col: z.int().meta(COL) }).meta(CELL);

export const target = proposedCell.describe("A cell that this seat has not fired at.");

const placement = cell.extend({
  shipId: z.enum(SHIP_IDS).meta(SHIP_ID),
  orientation: z.enum(ORIENTATIONS).meta(ORIENTATION),
});
export const placements = z.array(placement.meta(SHIP));

const proposedPlacement = z.object({
  shipId: z.string().meta(SHIP_ID),
  row: z.number().meta(ROW),
  col: z.number().meta(COL),
  orientation: z.string().meta(ORIENTATION),
});
export const proposedPlacements = z
  .array(proposedPlacement.meta(SHIP))
  .describe("The five ships, each once.");

const place = z.object({ type: z.literal("place"), placements: proposedPlacements });
const shoot = z.object({ type: z.literal("shoot"), cell: target });
const salvo = z.object({
  type: z.literal("salvo"),
  cells: z
    .array(proposedCell)
    .describe(
      "Different cells that this seat has not fired at: one for each of its ships afloat, or all that are left if those are fewer. Without the `salvo` rule, just one.",
    ),
});
export const fleetAction = z.discriminatedUnion("type", [
  place.meta({ id: "FleetPlace" }),
  shoot.meta({ id: "FleetShoot" }),
  salvo.meta({ id: "FleetSalvo" }),
]);

export const shot = z
  .object({
    cell: cell.describe("Where the shot fell."),
    outcome: z.enum(["miss", "hit", "sunk"]).describe("`sunk` is the hit that finishes a ship."),
    sunkShipId: z.enum(SHIP_IDS).optional().describe("The ship that the shot sank."),
    sunkCells: z.array(cell).optional().describe("Every cell of the sunk ship."),
    salvo: z
      .int()
      .optional()
      .describe("Under the `salvo` rule, the number of the shooter's salvo, from 1."),
  })
  .meta({ id: "FleetShot" });

export const fleetView = z.object({
  fleet: placements.describe("The viewer's own ships: empty until placed, and for a spectator."),
  shotsFired: z
    .array(shot)
    .describe("The viewer's shots, oldest first. A spectator gets seat 0's."),
  shotsReceived: z.array(shot).describe("The rival's shots, oldest first."),
  placed: z.array(z.boolean()).describe("Whether each seat has placed its fleet."),
  revealed: z.array(placements).nullable().describe("Both fleets by seat, once the match is over."),
});

export type FleetRules = z.infer<typeof fleetRules>;
export type FleetAction = z.infer<typeof fleetAction>;
export type Shot = z.infer<typeof shot>;
export type FleetView = z.infer<typeof fleetView>;
