import * as z from "zod";
import { cellCount, DEFAULT_SIZE, freeCells, MAX_SIZE, MIN_SIZE } from "./board";
import { winningGroup } from "./groups";
import { readLayout } from "./layout";
import { TWISTS, VARIANTS } from "./variants";
import { yen } from "./yen";

export const yRules = z
  .object({
    size: z.int().min(MIN_SIZE).max(MAX_SIZE).default(DEFAULT_SIZE),
    first: z.enum(["host", "guest", "random"]).default("host"),
    swap: z.boolean().default(true),
    variant: z.enum(VARIANTS).default("classic"),
    /** A board to start from, as a YEN's layout. With any stone on it, there is no swap. */
    layout: z.string().max(400).optional(),
    /** What chance gave in a game that was imported. */
    rolls: z.array(z.int()).max(cellCount(MAX_SIZE)).optional(),
  })
  .refine(
    ({ size, layout, variant }) => {
      if (layout === undefined) return true;
      const board = readLayout(size, layout, variant);
      return board.ok && !winningGroup(board.value) && freeCells(board.value).length > 0;
    },
    { path: ["layout"], message: "Expected a layout of that size, which nobody has won" },
  )
  .refine(
    ({ rolls = [], variant }) => rolls.every((roll) => TWISTS[variant].faces?.includes(roll)),
    {
      path: ["rolls"],
      message: "Expected what that variant's coin or die can give",
    },
  );

export const yAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("place"), row: z.int(), col: z.int() }),
  z.object({ type: z.literal("swap") }),
]);

export const yView = z.object({
  /** It has the pie rule only while a swap may still come. */
  yen,
  /** The seat that moved first, and every move since. */
  first: z.int(),
  moves: z.array(yAction),
  canSwap: z.boolean(),
  /** Outside the classic game: the stones left in this turn, and every roll so far. */
  left: z.int().optional(),
  rolls: z.array(z.int()).optional(),
});

export type YRules = z.infer<typeof yRules>;
export type YView = z.infer<typeof yView>;
