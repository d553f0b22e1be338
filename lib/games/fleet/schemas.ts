import * as z from "zod";
import { GRID_SIZE, ORIENTATIONS } from "./placement";
import { SHIP_IDS } from "./ships";

export const fleetRules = z.object({
  allowAdjacent: z.boolean().default(false),
  extraTurnOnHit: z.boolean().default(true),
  salvo: z.boolean().default(false),
});

const coordinate = z
  .int()
  .min(0)
  .max(GRID_SIZE - 1);
const cell = z.object({ row: coordinate, col: coordinate });

/** Whether it is on the grid is part of the move, which is checked after the seat and the turn. */
export const proposedCell = z.object({ row: z.int(), col: z.int() });

const placement = cell.extend({ shipId: z.enum(SHIP_IDS), orientation: z.enum(ORIENTATIONS) });
export const placements = z.array(placement);

/** Loose on purpose: an unknown ship or one off the grid is a wrong fleet, not a wrong request. */
export const proposedPlacements = z.array(
  z.object({ shipId: z.string(), row: z.number(), col: z.number(), orientation: z.string() }),
);

export const fleetAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("place"), placements: proposedPlacements }),
  z.object({ type: z.literal("shoot"), cell: proposedCell }),
  z.object({ type: z.literal("salvo"), cells: z.array(proposedCell) }),
]);

export const shot = z.object({
  cell,
  outcome: z.enum(["miss", "hit", "sunk"]),
  sunkShipId: z.enum(SHIP_IDS).optional(),
  sunkCells: z.array(cell).optional(),
  /** Under the Salvo rule, which of the shooter's salvos it was part of, from 1. */
  salvo: z.int().optional(),
});

export const fleetView = z.object({
  /** The viewer's own ships: empty until placed, and for a spectator. */
  fleet: placements,
  /** Oldest first. A spectator looks over the shoulder of seat 0. */
  shotsFired: z.array(shot),
  shotsReceived: z.array(shot),
  /** Whether each seat has placed its fleet. */
  placed: z.array(z.boolean()),
  /** Both fleets by seat, once the match is over. */
  revealed: z.array(placements).nullable(),
});

export type FleetRules = z.infer<typeof fleetRules>;
export type FleetAction = z.infer<typeof fleetAction>;
export type Shot = z.infer<typeof shot>;
export type FleetView = z.infer<typeof fleetView>;
