import * as z from "zod";
import { guessedValue } from "../../games/question";
import { PACK_LIMITS, tidy } from "../../games/questions/pack-limits";

const words = (most: number): z.ZodString => z.string().overwrite(tidy).min(1).max(most);

const common = z.object({
  text: words(PACK_LIMITS.text),
  category: words(PACK_LIMITS.label).optional(),
  /** Shown at the reveal. */
  explanation: words(PACK_LIMITS.text).optional(),
});

export const packChoice = common
  .extend({
    options: z.array(words(PACK_LIMITS.option)).min(2).max(PACK_LIMITS.options),
    /** Places in `options`. Any of them is right. */
    correct: z.array(z.int().min(0)).min(1).max(PACK_LIMITS.options),
  })
  .refine(({ options, correct }) => correct.every((index) => index < options.length), {
    path: ["correct"],
    message: "Expected places among the options",
  })
  .refine((question) => sortedOptions(question).wrong.length > 0, {
    path: ["options"],
    message: "Expected a wrong option, unlike any right one",
  });

/** Strict, or a faulty choice that also had a value would pass for one, and lose its options. */
export const packNumber = z.strictObject({
  ...common.shape,
  value: guessedValue,
  unit: words(PACK_LIMITS.label).optional(),
  /** How far off a right answer may be, in the value's own unit. Without it, each game's usual. */
  margin: guessedValue.min(0).optional(),
});

export const packQuestion = z.union([packChoice, packNumber]);

export type PackChoice = z.infer<typeof packChoice>;
export type PackNumber = z.infer<typeof packNumber>;
export type PackQuestion = PackChoice | PackNumber;
export type Common = z.infer<typeof common>;
export type Pack = { name: string; questions: PackQuestion[] };

/** Each text once. One that is both right and wrong is right. */
export function sortedOptions({ options, correct }: { options: string[]; correct: number[] }): {
  right: string[];
  wrong: string[];
} {
  const right = new Set(options.filter((_, index) => correct.includes(index)));
  return { right: [...right], wrong: [...new Set(options)].filter((text) => !right.has(text)) };
}

export function kindOf(question: PackQuestion): "choice" | "number" {
  return "options" in question ? "choice" : "number";
}
