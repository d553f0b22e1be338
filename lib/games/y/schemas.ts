import * as z from "zod";
import { cellCount, freeCells, MAX_SIZE, MIN_SIZE, winningGroup } from "./board";
import { DEFAULT_RULES } from "./defaults";
import { readLayout } from "./layout";
import { VARIANT_RULES, VARIANTS } from "./variants";

export const yRules = z
  .object({
    size: z
      .int()
      .min(MIN_SIZE)
      .max(MAX_SIZE)
      .default(DEFAULT_RULES.size)
      .describe("The number of cells along a side."),
    first: z
      .enum(["host", "guest", "random"])
      .default(DEFAULT_RULES.first)
      .describe("Who starts the room's first match. The loser starts a rematch."),
    swap: z
      .boolean()
      .default(DEFAULT_RULES.swap)
      .describe("Whether the second player may take over the first stone, as their first move."),
    variant: z
      .enum(VARIANTS)
      .default(DEFAULT_RULES.variant)
      .describe(
        "`master`: one stone on the first turn, then two a turn. `coin`: a coin decides who places each stone. `dice`: a die gives each turn's stones. `tabu`: no stone next to the rival's last one. `holey`: about 12% of the cells are blocked. `why-not`: joining the sides loses. The first three have no swap.",
      ),
    layout: z
      .string()
      .max(400)
      .optional()
      .describe(
        "A board to start from, as a YEN's layout. With any stone on it, there is no swap.",
      ),
    rolls: z
      .array(z.int())
      .max(cellCount(MAX_SIZE))
      .optional()
      .describe("The rolls of a game that is imported on a device. A room refuses this rule."),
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
    ({ rolls = [], variant }) =>
      rolls.every((roll) => VARIANT_RULES[variant].faces?.includes(roll)),
    {
      path: ["rolls"],
      message: "Expected what that variant's coin or die can give",
    },
  );

const cell = z.object({
  row: z.int().describe("The row, from the apex."),
  col: z.int().describe("The column, from the left: 0 to `row`."),
});

export const yAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("place"), ...cell.shape }).meta({ id: "YPlace" }),
  z.object({ type: z.literal("swap") }).meta({
    id: "YSwap",
    description: "Turns the first stone to this seat's colour, and ends the turn.",
  }),
]);

const pieRule = z.object({ enabled: z.boolean().describe("Whether the swap is allowed.") });

const honey = z.object({
  enabled: z.boolean().describe("Whether the cells are blocked."),
  blockedCells: z.array(cell).describe("The cells that take no stone."),
});

const yenRules = z.object({
  pieRule: pieRule.optional().describe("YOVI's name for the swap."),
  honey: honey.optional().describe("Another way to give the holes of Holey. No reply has it."),
  variant: z.enum(VARIANTS).optional().describe("The variant, if the game is not the classic one."),
  left: z.int().optional().describe("In Dice, the stones left in this turn. By default, one."),
  last: z
    .string()
    .optional()
    .describe("In Tabu, the cell of the rival's last stone, such as `b3`."),
});

export const yen = z
  .object({
    size: z.int().meta({ description: "The number of cells along a side.", examples: [3] }),
    turn: z.int().meta({ description: "Who is to move: 0 is `B`, and 1 is `R`.", examples: [0] }),
    players: z
      .array(z.string())
      .meta({ description: "Always `B` and `R`.", examples: [["B", "R"]] }),
    layout: z.string().meta({
      description:
        "The rows from the apex, with `/` between them. A cell is `B`, `R` or `.`, or `H` for a hole.",
      examples: ["B/../.R."],
    }),
    rules: yenRules
      .optional()
      .describe(
        "They are given in a variant, and while a swap may still come. In a request, any other rule that is on is refused.",
      ),
  })
  .meta({ id: "Yen", description: "A position of Y, as YOVI's programs write it." });

export const yView = z.object({
  yen: yen.describe("The board now."),
  first: z.int().describe("The seat that moved first."),
  moves: z.array(yAction).describe("Every move so far, oldest first."),
  canSwap: z.boolean().describe("Whether the seat to act may swap."),
  left: z
    .int()
    .optional()
    .describe("In a variant, the stones left in this turn. Each is a move of its own."),
  rolls: z
    .array(z.int())
    .optional()
    .describe("In a variant, what chance gave before each turn: a coin's seat, or a die's face."),
});

export type YRules = z.infer<typeof yRules>;
export type Yen = z.infer<typeof yen>;
export type YView = z.infer<typeof yView>;
