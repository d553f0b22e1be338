import * as z from "zod";
import type { Locale } from "../../games/game";
import { packedBase, picture } from "../../games/questions/kind";
import {
  merged,
  PACK_KINDS,
  packKindOf,
  packQuestion,
  type PackKind,
  type PackQuestion,
} from "../../games/questions/kinds";
import { PACK_LIMITS } from "../../games/questions/pack-limits";

/** A question as it is being typed. It keeps every kind's fields, so that a change of kind loses none. */
export const questionFields = z.object({
  kind: z.enum(PACK_KINDS.map(({ name }) => name)),
  text: z.string(),
  ...merged(PACK_KINDS.map(({ pack }) => pack.fields.shape)),
  category: z.string(),
  explanation: z.string(),
  seconds: z.string().default(""),
  picture: picture.optional(),
});
export type Fields = z.infer<typeof questionFields>;

type Fault = ReturnType<PackKind["pack"]["fromFields"]>["faults"][string] | "not-a-time";
export type Faults = Partial<Record<string, Fault>>;

/** The most characters in each of the fields that every kind has. */
export const LONGEST = {
  text: PACK_LIMITS.text,
  explanation: PACK_LIMITS.text,
  category: PACK_LIMITS.label,
  alt: PACK_LIMITS.option,
};

export const BLANK = questionFields.parse({
  kind: "choice",
  text: "",
  category: "",
  explanation: "",
});

export function fieldsOf(question: PackQuestion, locale: Locale): Fields {
  const { text, category = "", explanation = "", seconds, picture } = question;
  const { name, pack } = packKindOf(question);
  return {
    ...BLANK,
    kind: name,
    text,
    category,
    explanation,
    seconds: String(seconds ?? ""),
    ...(picture && { picture }),
    ...pack.toFields(question, locale),
  };
}

/** The question that the fields make, or else what is wrong with each of them. */
export function readFields(
  fields: Fields,
  locale: Locale,
): { question: PackQuestion | null; faults: Faults } {
  const own = PACK_KINDS.find(({ name }) => name === fields.kind)?.pack.fromFields(fields, locale);
  const faults: Faults = own?.faults ?? {};
  const words: Record<string, string> = {};
  for (const name of ["text", "category", "explanation"] as const) {
    const text = fields[name].trim();
    if (text) words[name] = text;
    if (text.length > LONGEST[name]) faults[name] = "too-long";
  }
  if (!words.text) faults.text = "missing";
  const { picture } = fields;
  const alt = picture?.alt.trim();
  if (alt === "") faults.alt = "missing";
  if (alt && alt.length > LONGEST.alt) faults.alt = "too-long";
  const seconds = fields.seconds.trim() ? Number(fields.seconds) : undefined;
  if (!packedBase.shape.seconds.safeParse(seconds).success) faults.seconds = "not-a-time";
  if (Object.keys(faults).length > 0) return { question: null, faults };
  const extras = { ...(picture && { picture }), ...(seconds && { seconds }) };
  return { question: packQuestion.parse({ ...words, ...extras, ...own?.answer }), faults };
}
