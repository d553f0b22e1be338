import * as z from "zod";
import { exhibits, source } from "./question";

/** A question as a player sees it: in their language, and without its answer. */
export const askedQuestion = z.object({
  id: z.string(),
  /** Two options; a number; more than two options. */
  type: z.enum(["BINARY", "NUMERIC", "MULTIPLE"]),
  text: z.string(),
  category: z.string(),
  ...exhibits.shape,
  options: z
    .array(z.object({ id: z.string(), text: z.string(), literal: z.boolean().optional() }))
    .optional(),
  unit: z.string().optional(),
  /** Of a number: the percentage within which a guess counts as right. */
  tolerance: z.number().optional(),
  /** Of a pack's number: how far off a right guess may be, in its own unit. */
  margin: z.number().optional(),
});

const shownFigure = z.object({
  /** The option that it belongs to, in a question that has options. */
  optionId: z.string().optional(),
  value: z.number(),
  text: z.string(),
  source: source.optional(),
});

export const solution = z.object({
  correctOptionId: z.string().optional(),
  /** One for each option that has a value, or the one true value. */
  figures: z.array(shownFigure),
  gap: z.string().optional(),
  explanation: z.string().optional(),
});

export type AskedQuestion = z.infer<typeof askedQuestion>;
export type Solution = z.infer<typeof solution>;
