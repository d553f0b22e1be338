import * as z from "zod";
import { shuffled, type Random } from "../random";
import { packedBase, packText, verbatim, type Faults } from "./kind";
import type { Option } from "./options";
import { PACK_LIMITS } from "./pack-limits";

// The options of a pack's question: how they are stored, typed in the editor, and arranged in play.

export const packedOptions = z.array(packText(PACK_LIMITS.option)).min(2).max(PACK_LIMITS.options);

export const packedWithCorrect = packedBase
  .extend({
    options: packedOptions.describe(
      'They are shuffled in play, unless one depends on its place, as "All of the above" does.',
    ),
    correct: z
      .array(z.int().min(0))
      .min(1)
      .max(PACK_LIMITS.options)
      .describe("The places of the right options, from 0."),
  })
  .refine(({ options, correct }) => correct.every((index) => index < options.length), {
    path: ["correct"],
    message: "Expected places among the options",
  });

type Marked = { options: string[]; correct: number[] };

/** A pack's options without repeats. A text that is both right and wrong counts as right. */
export function sortedOptions({ options, correct }: Marked): { right: string[]; wrong: string[] } {
  const right = new Set(options.filter((_, index) => correct.includes(index)));
  return { right: [...right], wrong: [...new Set(options)].filter((text) => !right.has(text)) };
}

export function asOptions(texts: readonly string[]): Option[] {
  return texts.map((text) => ({ text: verbatim(text) }));
}

export const optionFields = z.object({
  options: z
    .array(z.object({ text: z.string(), right: z.boolean() }))
    .default(Array.from({ length: 4 }, () => ({ text: "", right: false }))),
});
export type OptionFields = z.infer<typeof optionFields>;
export type OptionFault = "missing" | "too-long" | "few-options" | "no-right";

export function markedFields({ options, correct }: Marked): OptionFields {
  return { options: options.map((text, place) => ({ text, right: correct.includes(place) })) };
}

/** Reads the editor's options, and leaves out the blank ones. A poll's are not `marked`. */
export function readOptionFields(
  fields: OptionFields,
  marked: boolean,
): { answer: Marked; faults: Faults<OptionFault> } {
  const faults: Faults<OptionFault> = {};
  const options = fields.options.map(({ text, right }) => ({
    text: text.trim(),
    right: marked && right,
  }));
  for (const [place, { text, right }] of options.entries()) {
    if (right && !text) faults[`option${place}`] = "missing";
    if (text.length > PACK_LIMITS.option) faults[`option${place}`] = "too-long";
  }
  const kept = options.filter(({ text, right }) => right || text);
  const correct = kept.flatMap(({ right }, place) => (right ? [place] : []));
  if (kept.length < 2) faults.options = "few-options";
  else if (marked && correct.length === 0) faults.options = "no-right";
  return { answer: { options: kept.map(({ text }) => text), correct }, faults };
}

/** Makes a pattern from alternatives. It is tried on text in lower case and with no accents. */
function anyOf(...patterns: RegExp[]): { test(text: string): boolean } {
  const pattern = new RegExp(patterns.map(({ source }) => source).join("|"));
  return {
    test: (text) =>
      pattern.test(
        text
          .toLowerCase()
          .normalize("NFD")
          .replace(/[\p{M}()*]|[.!]$/gu, "")
          .replace(/\s+/g, " "),
      ),
  };
}

/** "All of the above", "Both", "Ninguna de las anteriores", "Todas son correctas". */
const SUMS_UP = anyOf(
  /\b(?:all|none|both|neither|either|any|one|some|two) (?:of )?(?:the )?(?:\w+ )?(?:above|preceding|previous|foregoing|listed|mentioned)(?: (?:answers?|options?|choices?|statements?|ones?))?(?: (?:is|are) \w+)?$/,
  /^(?:all|none|both|neither|either|any) of (?:these|those|them|the (?:others|answers|options|choices|following|below))\b/,
  /^(?:they are |they're )?(?:all|none|both|neither|either)(?: (?:\w+ )?(?:answers?|options?|choices?|statements?))?(?: (?:is|are))?(?: (?:correct|right|true|false|wrong|incorrect|apply|applies))?$/,
  /\b(?:tod[oa]s?|ningun[oa]?|amb[oa]s|nada|cualquiera|l[oa]s (?:dos|tres)) (?:de )?(?:l[oa]s? )?(?:\w+ )?(?:anterior(?:es)?|mencionad[oa]s|de arriba)\b/,
  /^(?:tod[oa]s|ningun[oa]?|amb[oa]s|cualquiera) (?:de )?(?:ell[oa]s|est[oa]s|l[oa]s (?:dos|tres|demas|otr[oa]s|opciones|respuestas))\b/,
  /^(?:son )?(?:tod[oa]s|ningun[oa]?|amb[oa]s|l[oa]s (?:dos|tres))(?: (?:las )?(?:respuestas?|opcion(?:es)?|afirmacion(?:es)?))?(?: (?:es|son))?(?: (?:(?:in)?correct|ciert|verdader|fals|valid)[oa]s?)?$/,
  /^(?:all|none) of the above\b|^all (?:three|four|five)$|^no (?:answer|option|choice) is\b/,
  /^(?:(?:they are|they're) (?:all|both)|(?:all|both|none|neither) (?:are|is)|(?:tod[oa]s|amb[oa]s) son|ningun[oa] es) \w+$/,
);

/** "A and B", "Both (a) and (c)", "Solo a y b son correctas", "Options 1 and 2". */
const NAMES_OTHERS = anyOf(
  /^(?:(?:both|either|neither|only|solo|tanto|ni|amb[oa]s|son|(?:in)?correctas|ciertas|las?|answers?|options?|choices?|respuestas?|opcion(?:es)?),? )*[a-f](?:(?:,? (?:and|or|nor|y|e|o|ni|como|&) |, ?)(?:la )?[a-f])+(?:$| (?:only|both|are|is|son|es|above)\b|,? (?:but|pero) )/,
  /^(?:only|solo)(?: la)? [a-f](?: (?:is|es) \w+)?$|^(?:the first two|las dos primeras)(?: (?:are|son) \w+)?$/,
  /\b(?:both|answers|options|choices|respuestas|opciones) [1-6](?:,| and| or| y| o) ?[1-6]\b/,
  /^(?:la )?[1-6](?:, [1-6])* (?:and|y) (?:la )?[1-6] (?:are|son)\b/,
);

/** A question or an explanation that says "option B". */
const NAMES_AN_OPTION =
  /\b(?:[Oo]ption|[Cc]hoice|[Aa]nswer|[Oo]pci[oó]n|[Rr]espuesta)(?: correcta)?(?:e?s)?(?: is| es(?: la)?)? \(?(?:[A-F]\b|[a-f]\))/;

const COMPARES_OPTIONS = anyOf(
  /\bodd one\b|\b(?:not|n't) belong\b|n't belong\b|\b(?:unlike|different from|not like) the (?:others|rest)\b/,
  /\bintrus[oa]\b|\bsobra\b|\bno encaja\b|\b(?:distint[oa]|diferente) (?:de|a) l[oa]s (?:demas|otr[oa]s)\b/,
  /\bof (?:these|the following)\b.{0,40}\b(?:second|third|middle|median)\b/,
);

export function dependsOnOthers(option: string): boolean {
  return SUMS_UP.test(option) || NAMES_OTHERS.test(option);
}

/** Whether a question compares its options, as "Which is the odd one out?" does. */
export function needsEveryOption(text: string): boolean {
  return COMPARES_OPTIONS.test(text);
}

const TRUE_THEN_FALSE = anyOf(/^(?:true|verdadero|cierto|yes|si)\|(?:false|falso|no)$/);

/**
 * All of a question's options, in the order to show them. They are shuffled, since many files put
 * the right one first, unless their places mean something.
 */
export function arranged(
  { text, explanation = "", options }: { text: string; explanation?: string; options: string[] },
  random: Random,
): string[] {
  const all = [...new Set(options)];
  const isNamed = all.some((option) => NAMES_OTHERS.test(option));
  if (isNamed || NAMES_AN_OPTION.test(`${text} ${explanation}`)) return all;
  // "True" always comes first, or its place would tell the answer.
  const truths = [all, all.toReversed()].find((each) => TRUE_THEN_FALSE.test(each.join("|")));
  if (truths) return truths;
  // Only a file that lists the right answer before the wrong ones has "All of the above" first.
  const [first = "", ...rest] = all;
  const listed = SUMS_UP.test(first) ? [...rest, first] : all;
  const place = listed.findIndex((option) => SUMS_UP.test(option));
  const above = place < 0 ? listed : listed.slice(0, place);
  return [...shuffled(above, random), ...listed.slice(above.length)];
}
