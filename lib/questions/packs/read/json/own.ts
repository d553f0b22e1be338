import * as z from "zod";
import { PACK_LIMITS } from "../../limits";
import type { Outcome } from "../finding";
import { badField, words } from "./fields";

const aside = words.nullish().transform((text) => text ?? undefined);
/** JSON's own numbers in quotes, as some programs write them. Any other form could mislead. */
const figure = z.union([
  z.number(),
  z
    .string()
    .max(40)
    .regex(/^-?\d+(?:\.(?!\d{3}$)\d+)?$/)
    .transform(Number),
]);
const common = z.object({ text: z.string(), category: aside, explanation: aside });
const naming = z.union([z.int(), z.string()]);
const choice = common
  .extend({
    options: z.array(words),
    correct: z.union([z.array(naming).max(PACK_LIMITS.options), naming.transform((one) => [one])]),
  })
  .transform(({ correct, ...question }) => ({
    ...question,
    correct: correct.map((one) => placeOf(one, question.options)),
  }));
const number = common.extend({
  value: figure,
  unit: aside,
  margin: figure.nullish().transform((margin) => margin ?? undefined),
});

/** In quotes, an option's text or its place. Where it could be either, it is neither. */
function placeOf(naming: number | string, options: string[]): number {
  if (typeof naming === "number") return naming;
  const byText = options.indexOf(naming);
  const byPlace = /^\d+$/.test(naming) && Number(naming) < options.length ? Number(naming) : -1;
  if (byText < 0 || byPlace < 0) return Math.max(byText, byPlace);
  return byText === byPlace ? byText : -1;
}

export function ownOutcome(item: object): Outcome {
  // A number under another name might count from 1, but a text cannot be mistaken.
  const { options, answer }: { options?: unknown; answer?: unknown } = item;
  const place = Array.isArray(options) && typeof answer === "string" ? options.indexOf(answer) : -1;
  const named = {
    ...("question" in item && { text: item.question }),
    ...("tolerance" in item && { margin: item.tolerance }),
    ...(place >= 0 && { correct: place }),
    ...item,
  };
  const parsed = ("value" in item && !("options" in item) ? number : choice).safeParse(named);
  return parsed.success ? { draft: parsed.data } : badField(parsed.error);
}
