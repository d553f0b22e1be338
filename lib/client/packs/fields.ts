import * as z from "zod";
import type { Locale } from "../../games/game";
import { guessedValue } from "../../games/question";
import { readNumber } from "../../games/questions/read-number";
import { PACK_LIMITS } from "../../games/questions/pack-limits";
import { packQuestion, sortedOptions, type PackQuestion } from "../../questions/packs/question";

/** A question as it is being typed. It keeps both kinds' fields, so that a change of kind loses none. */
export const questionFields = z.object({
  kind: z.enum(["choice", "number"]),
  text: z.string(),
  options: z.array(z.object({ text: z.string(), right: z.boolean() })),
  value: z.string(),
  unit: z.string(),
  margin: z.string(),
  category: z.string(),
  explanation: z.string(),
});
export type Fields = z.infer<typeof questionFields>;

export type Fault =
  "missing" | "too-long" | "not-a-number" | "negative" | "few-options" | "no-right" | "no-wrong";
type FieldName = Exclude<keyof Fields, "kind"> | `option${number}`;
export type Faults = Partial<Record<FieldName, Fault>>;

export const LONGEST = {
  text: PACK_LIMITS.text,
  explanation: PACK_LIMITS.text,
  category: PACK_LIMITS.label,
  unit: PACK_LIMITS.label,
};

export const NO_OPTION = { text: "", right: false };

export const BLANK: Fields = {
  kind: "choice",
  text: "",
  options: [NO_OPTION, NO_OPTION, NO_OPTION, NO_OPTION],
  value: "",
  unit: "",
  margin: "",
  category: "",
  explanation: "",
};

/** A fourth decimal keeps `1.234` from passing for thousands, should the language change. */
function typedAs(value: number | undefined, locale: Locale): string {
  const digits = String(value ?? "").replace(/\.\d{3}(?!\d)/, "$&0");
  return locale === "es" ? digits.replace(".", ",") : digits;
}

export function fieldsOf(question: PackQuestion, locale: Locale): Fields {
  const { text, category = "", explanation = "" } = question;
  const common = { ...BLANK, text, category, explanation };
  if ("options" in question) {
    const { options, correct } = question;
    return {
      ...common,
      options: options.map((option, place) => ({ text: option, right: correct.includes(place) })),
    };
  }
  const [value, margin] = [typedAs(question.value, locale), typedAs(question.margin, locale)];
  return { ...common, kind: "number", value, margin, unit: question.unit ?? "" };
}

/** Of two readings it takes the language's own, which the form shows. */
export function numberIn(typed: string, locale: Locale): number | undefined {
  const reading = readNumber(typed, locale);
  if (reading.kind === "number") return guessedValue.safeParse(reading.value).data;
  return reading.kind === "ambiguous" ? guessedValue.safeParse(reading.values[0]).data : undefined;
}

type Answer = { answer: object; faults: Faults };

/** Options that were left empty are dropped, unless they are marked as right. */
function choiceIn({ options: typed }: Fields): Answer {
  const faults: Faults = {};
  for (const [place, { text, right }] of typed.entries()) {
    if (right && !text.trim()) faults[`option${place}`] = "missing";
    if (text.trim().length > PACK_LIMITS.option) faults[`option${place}`] = "too-long";
  }
  const kept = typed.filter(({ text, right }) => right || text.trim());
  const answer = {
    options: kept.map(({ text }) => text.trim()),
    correct: kept.flatMap(({ right }, place) => (right ? [place] : [])),
  };
  if (kept.length < 2) faults.options = "few-options";
  else if (answer.correct.length === 0) faults.options = "no-right";
  else if (sortedOptions(answer).wrong.length === 0) faults.options = "no-wrong";
  return { answer, faults };
}

function amountIn(fields: Fields, locale: Locale): Answer {
  const faults: Faults = {};
  const [value, margin] = [numberIn(fields.value, locale), numberIn(fields.margin, locale)];
  const unit = fields.unit.trim();
  if (value === undefined) faults.value = fields.value.trim() ? "not-a-number" : "missing";
  if (margin === undefined && fields.margin.trim()) faults.margin = "not-a-number";
  if (margin !== undefined && margin < 0) faults.margin = "negative";
  if (unit.length > LONGEST.unit) faults.unit = "too-long";
  return {
    answer: { value, ...(unit && { unit }), ...(margin !== undefined && { margin }) },
    faults,
  };
}

/** The question, or else what is wrong with each field. */
export function readFields(
  fields: Fields,
  locale: Locale,
): { question: PackQuestion | null; faults: Faults } {
  const { answer, faults } = fields.kind === "choice" ? choiceIn(fields) : amountIn(fields, locale);
  const words: Record<string, string> = {};
  for (const name of ["text", "category", "explanation"] as const) {
    const text = fields[name].trim();
    if (text) words[name] = text;
    if (text.length > LONGEST[name]) faults[name] = "too-long";
  }
  if (!words.text) faults.text = "missing";
  const isSound = Object.keys(faults).length === 0;
  return { question: isSound ? packQuestion.parse({ ...words, ...answer }) : null, faults };
}
