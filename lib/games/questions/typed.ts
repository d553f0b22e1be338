import * as z from "zod";
import {
  answerBase,
  packedBase,
  packText,
  questionBase,
  solutionBase,
  verbatim,
  wording,
  type Faults,
  type Kind,
  type PackFormat,
} from "./kind";
import { PACK_LIMITS } from "./pack-limits";
import { isSpelledAs, plainSpelling } from "./spelling";

export const typedText = packText(PACK_LIMITS.typed);

const question = questionBase.extend({
  kind: z.literal("typed"),
  /** An answer in either language is right. */
  accepted: z.array(wording),
  exact: z.boolean().optional(),
  /** What the host has accepted since. It is in a match's state, and never in a dealt event. */
  alsoAccepted: z.array(z.string()).optional(),
});

const schemas = {
  question,
  dealt: question.extend({ id: z.string() }),
  asked: z.object({
    type: z.enum(["TYPED"]).describe("`TYPED` asks for a word or a few."),
    exact: z.boolean().optional().describe("For `TYPED`: accents and spelling count."),
  }),
  solution: solutionBase.extend({
    accepted: z.array(z.string()).optional().describe("For `TYPED`: the right answers."),
    alsoAccepted: z
      .array(z.string())
      .optional()
      .describe("For `TYPED`: the other spellings that the host has accepted."),
  }),
  action: answerBase
    .extend({ text: typedText.describe("The answer, in words.") })
    .meta({ id: "TypeAnswer" }),
  guess: z.object({ text: z.string().describe("What was typed.") }).meta({ id: "TypedAnswer" }),
};

const packed = z
  .strictObject({
    ...packedBase.shape,
    accepted: z
      .array(typedText)
      .min(1)
      .max(PACK_LIMITS.options)
      .describe("The right answers. Case, accents, spaces and a slip in a long word are forgiven."),
    exact: z.literal(true).optional().describe("Only case and spaces are forgiven."),
  })
  .meta({ id: "PackTyped" });

const fields = z.object({
  accepted: z.array(z.string()).default([""]),
  exact: z.boolean().default(false),
});

type TypedQuestion = z.infer<typeof question>;
export type TypedGuess = z.infer<typeof schemas.guess>;
export type PackTyped = z.infer<typeof packed>;

const pack = {
  schema: packed,
  marker: "accepted",
  typeOf: () => "TYPED",
  deal: ({ accepted, exact }, base): TypedQuestion => ({
    ...base,
    kind: "typed",
    accepted: accepted.map(verbatim),
    ...(exact && { exact }),
  }),
  fingerprint: ({ accepted }) => accepted.toSorted(),
  columns: ({ accepted }) => ({ options: accepted }),

  fields,
  toFields: ({ accepted, exact = false }) => ({ accepted, exact }),
  fromFields({ accepted: given, exact }) {
    const faults: Faults<"missing" | "too-long"> = {};
    const texts = given.map((text) => text.trim());
    for (const [place, { length }] of texts.entries()) {
      if (length > PACK_LIMITS.typed) faults[`accepted${place}`] = "too-long";
    }
    const accepted = texts.filter(Boolean);
    if (accepted.length === 0) faults.accepted0 = "missing";
    return { answer: { accepted, ...(exact && { exact }) }, faults };
  },
} satisfies PackFormat<PackTyped, z.infer<typeof fields>, TypedQuestion>;

/** A question whose answer is typed. */
export const typed = {
  name: "typed",
  schemas,
  pack,

  withIds: (question, newId) => ({ ...question, id: newId() }),
  ask: ({ exact }) => ({ type: "TYPED", ...(exact && { exact }) }),
  solve: ({ accepted, alsoAccepted }, locale) => ({
    figures: [],
    accepted: accepted.map((each) => each[locale]),
    ...(alsoAccepted && { alsoAccepted }),
  }),

  fits: () => true,
  mark(question, { text }) {
    const correct = isAccepted(question, text);
    return { correct, merit: Number(correct), deviation: null };
  },
  legal: () => [{ text: "?" }],

  slowness: 1.5,
  simulate(question, skill, random) {
    const blank = isAccepted(question, "?") ? "…" : "?";
    return { text: (random() < skill.right && question.accepted[0]?.en) || blank };
  },
} satisfies Kind<typeof schemas>;

/** A spelling that the host accepted is already a slip, so no further slip from it is forgiven. */
function isAccepted({ accepted, alsoAccepted = [], exact }: TypedQuestion, text: string): boolean {
  const plain = plainSpelling(text, exact);
  const answers = [...new Set(accepted.flatMap(({ en, es }) => [en, es]))];
  return (
    [...answers, ...alsoAccepted].some((answer) => plainSpelling(answer, exact) === plain) ||
    (!exact && answers.some((answer) => isSpelledAs(text, answer)))
  );
}
