import * as z from "zod";
import {
  answerBase,
  figure,
  packedBase,
  packText,
  questionBase,
  showFigure,
  solutionBase,
  verbatim,
  wording,
  type Faults,
  type Kind,
  type Locale,
  type PackFormat,
} from "./kind";
import { PACK_LIMITS } from "./pack-limits";
import { readNumber } from "./read-number";

/** The percentage within which Precision counts a guess as right, unless the question has its own. */
const TOLERANCE = 5;
/** A guess earns less the further off it is, and nothing from a quarter or four times the truth. */
const WORTHLESS_DOUBLINGS = 2;
/** From a fifth under to a quarter over, a guess counts as right for a streak. */
const CLOSE_DOUBLINGS = 0.322;
/** The share of its merit that a guess keeps when it is outside the question's own margin. */
const OUTSIDE_MARGIN = 0.5;
/** Far beyond any answer, and small enough that a deviation stays finite. */
const LARGEST_GUESS = 1e40;
/** Keeps a deviation finite, however small the true value. */
const LARGEST_SHARE = 1e100;
/** A computer with a spread of 1 typically misses a year or a sum by this much. */
const TYPICAL_MISS = 10;

export const guessedValue = z.number().min(-LARGEST_GUESS).max(LARGEST_GUESS);

const question = questionBase.extend({
  kind: z.literal("number"),
  unit: wording.optional(),
  figure,
  /** How far off a guess may be and still be right, as a percentage. */
  tolerance: z.number().optional(),
  /** The same in the figure's own unit, which takes precedence. A guess within it counts as exact. */
  margin: z.number().optional(),
});

const schemas = {
  question,
  dealt: question.extend({ id: z.string() }),
  asked: z.object({
    type: z.enum(["NUMERIC"]).describe("`NUMERIC` asks for a number."),
    unit: z.string().optional().describe("The unit of the number that it asks for."),
    tolerance: z
      .number()
      .optional()
      .describe("The percentage within which Precision counts a guess as right, if not 5."),
    margin: z
      .number()
      .optional()
      .describe(
        "In a pack: how far off a right guess may be, in its unit. Until the reveal, only a 0 is told.",
      ),
  }),
  solution: solutionBase,
  action: answerBase
    .extend({ value: guessedValue.describe("In the question's `unit`.") })
    .meta({ id: "GuessNumber" }),
  guess: z
    .object({ value: z.number().describe("The number that was guessed.") })
    .meta({ id: "GuessedNumber" }),
};

/** It is strict, or a faulty choice that also had a value would pass for one, and lose its options. */
const packed = z
  .strictObject({
    ...packedBase.shape,
    value: guessedValue.describe("The answer."),
    unit: packText(PACK_LIMITS.label).optional().describe("Such as `km`."),
    margin: guessedValue
      .min(0)
      .optional()
      .describe("How far off a right answer may be, in that unit. Without it, each game's usual."),
  })
  .meta({ id: "PackNumber" });

const typed = z.string().default("");
/** A teacher who asks for 2³ does not want 9, so a new number is exact until its margin is changed. */
const fields = z.object({ value: typed, unit: typed, margin: z.string().default("0") });

type NumberQuestion = z.infer<typeof question>;
export type NumberGuess = z.infer<typeof schemas.guess>;
export type PackNumber = z.infer<typeof packed>;
type NumberFields = z.infer<typeof fields>;

const pack = {
  schema: packed,
  marker: "value",
  typeOf: () => "NUMERIC",
  deal({ value, unit, ...own }, base): NumberQuestion {
    const isYear = looksLikeYear({ value, unit });
    const margin = own.margin ?? (isYear ? 0 : undefined);
    const text = { en: withUnit(value, unit, "en"), es: withUnit(value, unit, "es") };
    return {
      ...base,
      kind: "number",
      figure: { value, text },
      ...(unit && { unit: verbatim(unit) }),
      ...(margin !== undefined && { margin }),
    };
  },
  fingerprint: ({ value }) => value,
  columns: ({ value, unit, margin }) => ({ value, unit, margin }),

  fields,
  toFields: ({ value, margin, unit = "" }, locale) => ({
    value: typedAs(value, locale),
    margin: typedAs(margin, locale),
    unit,
  }),
  fromFields(fields, locale) {
    const faults: Faults<"missing" | "too-long" | "not-a-number" | "negative"> = {};
    const [value, margin] = [numberIn(fields.value, locale), numberIn(fields.margin, locale)];
    const unit = fields.unit.trim();
    if (value === undefined) faults.value = fields.value.trim() ? "not-a-number" : "missing";
    if (margin === undefined && fields.margin.trim()) faults.margin = "not-a-number";
    if (margin !== undefined && margin < 0) faults.margin = "negative";
    if (unit.length > PACK_LIMITS.label) faults.unit = "too-long";
    const answer = { value, ...(unit && { unit }), ...(margin !== undefined && { margin }) };
    return { answer, faults };
  },
} satisfies PackFormat<PackNumber, NumberFields, NumberQuestion>;

/** A question whose answer is a number. The nearer a guess is, the more it earns. */
export const number = {
  name: "number",
  schemas,
  pack,

  withIds: (question, newId) => ({ ...question, id: newId() }),
  ask(question, locale, isRevealed) {
    const { unit, margin } = question;
    // A margin may be a share of the answer, so until the reveal only a margin of 0 is told.
    const isTold = isRevealed ? margin !== undefined : margin === 0;
    return {
      type: "NUMERIC",
      tolerance: toleranceOf(question),
      ...(unit && { unit: unit[locale] }),
      ...(isTold && { margin }),
    };
  },
  solve: ({ figure }, locale) => ({ figures: [showFigure(figure, locale)] }),

  fits: () => true,
  mark(question, { value }) {
    const { deviation, doublings, meritKept } = accuracyOf(question, value);
    return {
      correct: meritKept === 1 && doublings <= CLOSE_DOUBLINGS,
      merit: meritKept * Math.max(0, 1 - doublings / WORTHLESS_DOUBLINGS),
      deviation,
    };
  },
  legal: () => [{ value: 1 }],

  slowness: 1.5,
  simulate({ figure, margin }, { right, spread }, random) {
    // Three draws add up to nearly a bell curve, here with a standard deviation of 1.
    const luck = 2 * (random() + random() + random() - 1.5);
    if (margin === undefined && figure.value !== 0) {
      return { value: Number((figure.value * 2 ** (spread * luck)).toPrecision(3)) };
    }
    // A year or a sum is either known or nearly guessed.
    const miss =
      random() < right ? 0 : (margin ?? 0) + Math.ceil(TYPICAL_MISS * Math.abs(luck) * spread);
    return { value: figure.value + Math.sign(luck) * miss };
  },
} satisfies Kind<typeof schemas>;

export type Accuracy = {
  /** How far off the guess is, as a percentage of the true value. */
  readonly deviation: number;
  /** How many doublings lie between it and the truth, so that half is as far off as double. */
  readonly doublings: number;
  readonly isWithinTolerance: boolean;
  /** The share of its points that it keeps, which is less outside the question's own margin. */
  readonly meritKept: number;
};

export function accuracyOf(question: NumberQuestion, value: number): Accuracy {
  const share = shareOfTruth(question, value);
  const deviation = rounded(Math.abs(share - 1) * 100);
  const tolerance = toleranceOf(question);
  return {
    deviation,
    doublings: share > 0 ? rounded(Math.abs(Math.log2(share))) : Infinity,
    isWithinTolerance: deviation <= tolerance,
    meritKept: tolerance === 0 && deviation !== 0 ? OUTSIDE_MARGIN : 1,
  };
}

/** A year must be exact, since "within 5%" of one is a century either way. */
function looksLikeYear({ value, unit }: Pick<PackNumber, "value" | "unit">): boolean {
  return !unit && Number.isInteger(value) && value >= 1000 && value <= 2100;
}

/** How far off a right guess may be, in a pack's question that has no margin of its own. */
export function usualMargin(packed: PackNumber): number {
  const margin = (Math.abs(packed.value) * TOLERANCE) / 100;
  return looksLikeYear(packed) ? 0 : Number(margin.toPrecision(12));
}

function toleranceOf({ margin, tolerance = TOLERANCE }: NumberQuestion): number {
  return margin === undefined ? tolerance : 0;
}

/** The guess divided by the truth. Where the truth is 0, a miss counts as that much over 1. */
function shareOfTruth({ figure, margin = 0 }: NumberQuestion, value: number): number {
  const miss = Math.abs(value - figure.value);
  if (miss <= margin * (1 + 1e-9)) return 1;
  const share = figure.value === 0 ? 1 + miss : value / figure.value;
  return Math.min(Math.max(share, -LARGEST_SHARE), LARGEST_SHARE);
}

/** Without this, 105 for 100 would be off by a hair more than 5%, and equal misses might differ. */
function rounded(value: number): number {
  return Number(value.toFixed(9));
}

/** A number of four digits may be a year, so it gets no thousands mark. */
function withUnit(value: number, unit: string | undefined, locale: Locale): string {
  const useGrouping = Math.abs(value) >= 10_000;
  const digits = value.toLocaleString(locale, { useGrouping, maximumSignificantDigits: 15 });
  return unit ? `${digits} ${unit}` : digits;
}

/** A number as someone would type it. A fourth decimal keeps `1.234` from passing for thousands. */
export function typedAs(value: number | undefined, locale: Locale): string {
  const digits = String(value ?? "").replace(/\.\d{3}(?!\d)/, "$&0");
  return locale === "es" ? digits.replace(".", ",") : digits;
}

/** Reads a number in the editor. Of two readings it takes the language's own, which the form shows. */
export function numberIn(text: string, locale: Locale): number | undefined {
  const reading = readNumber(text, locale);
  if (reading.kind === "number") return guessedValue.safeParse(reading.value).data;
  return reading.kind === "ambiguous" ? guessedValue.safeParse(reading.values[0]).data : undefined;
}
