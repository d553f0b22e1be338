import * as z from "zod";
import { source, wording } from "../games/questions/kind";
import { CATEGORIES } from "../games/questions/dealing";

/** 1: a child knows it. 2: most adults do. 3: a keen player does. */
const fame = z.literal([1, 2, 3]);

/** A quantity that many things have, such as a river's length, and the ways to ask about it. */
const measure = z.object({
  id: z.string(),
  category: z.enum(CATEGORIES),
  source,
  /** Whether a child could follow its questions. */
  easy: z.boolean(),
  unit: z.union([z.literal(["year", "latitude"]), wording]),
  /** The unit after a 1, where it differs. */
  singular: wording.optional(),
  choice: z
    .object({
      higher: wording,
      lower: wording,
      /** The least difference of a pair, for values whose ratio means nothing. */
      step: z.number().optional(),
      /** Words for their difference, which stands at the `{}`. Without them, it gives their ratio. */
      gap: wording.optional(),
    })
    .optional(),
  /** The wording of its questions of four options. */
  superlative: z.object({ highest: wording, lowest: wording }).optional(),
  number: z
    .object({
      /** The thing's name stands at the `{}`. */
      text: wording,
      /** Nobody could estimate a value outside this. */
      range: z.tuple([z.number(), z.number()]).optional(),
      tolerance: z.number().optional(),
      /** A child can compare these values, but not estimate one. */
      hard: z.boolean().optional(),
    })
    .optional(),
});

export const storedBank = z.object({
  /** By id: its fame, and its names as they stand inside an English and a Spanish sentence. */
  things: z.record(z.string(), z.tuple([fame, z.string(), z.string()])),
  measures: z.array(measure.extend({ values: z.record(z.string(), z.number()) })),
});

export type Fame = z.infer<typeof fame>;
export type Measure = z.infer<typeof measure>;
export type StoredBank = z.infer<typeof storedBank>;
