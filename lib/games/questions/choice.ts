import * as z from "zod";
import { pick, shuffled } from "../random";
import {
  answerBase,
  figure,
  packedBase,
  packText,
  questionBase,
  sentId,
  showFigure,
  solutionBase,
  verbatim,
  wording,
  type Faults,
  type Kind,
  type PackFormat,
} from "./kind";
import { PACK_LIMITS } from "./pack-limits";

const snippet = z
  .object({
    language: z.enum(["javascript", "sql", "regex", "http", "plain"]).describe("How to read it."),
    text: z.string().describe("The code."),
  })
  .meta({ id: "Snippet" });

const table = z
  .object({
    name: z.string().describe("As the query names it."),
    columns: z.array(z.string()).describe("Their names."),
    rows: z
      .array(z.array(z.union([z.string(), z.number(), z.null()])))
      .describe("Each has a value for every column."),
  })
  .meta({ id: "Table" });

/** What a technical question shows under its text. */
export const exhibits = z.object({
  snippet: snippet.optional().describe("Code that it asks about."),
  tables: z.array(table).optional().describe("What its query runs on."),
});

const literal = z
  .boolean()
  .optional()
  .describe("It is code or a value, to be read letter for letter.");

const option = z.object({ text: wording, literal, figure: figure.optional() });

const askedOption = z
  .object({
    id: z.string().describe("An answer's `optionId`."),
    text: z.string().describe("As it is shown."),
    literal,
  })
  .meta({ id: "QuestionOption" });

const question = questionBase.extend({
  kind: z.literal("choice"),
  options: z.array(option),
  /** The place of the right option. */
  right: z.int(),
  /** How far apart the options are: "3.2 times as many", "14 years earlier". */
  gap: wording.optional(),
  ...exhibits.shape,
});

const schemas = {
  question,
  dealt: question.extend({ id: z.string(), options: z.array(option.extend({ id: z.string() })) }),
  asked: z.object({
    type: z.enum(["BINARY", "MULTIPLE"]).describe("`BINARY` has two options, and `MULTIPLE` more."),
    ...exhibits.shape,
    options: z.array(askedOption).optional().describe("Exactly one is right."),
  }),
  solution: solutionBase.extend({
    correctOptionId: z.string().optional().describe("The right option, where there were options."),
    gap: z.string().optional().describe("How far apart the options are, in words."),
  }),
  action: answerBase
    .extend({ optionId: sentId.describe("One of the open question's options.") })
    .meta({ id: "ChooseOption" }),
  guess: z
    .object({ optionId: z.string().describe("The option that was chosen.") })
    .meta({ id: "ChosenOption" }),
};

const packed = packedBase
  .extend({
    options: z
      .array(packText(PACK_LIMITS.option))
      .min(2)
      .max(PACK_LIMITS.options)
      .describe("A game shows a right one, and one or up to three wrong ones, in any order."),
    correct: z
      .array(z.int().min(0))
      .min(1)
      .max(PACK_LIMITS.options)
      .describe("Places in `options`. At least one option must be wrong."),
  })
  .refine(({ options, correct }) => correct.every((index) => index < options.length), {
    path: ["correct"],
    message: "Expected places among the options",
  })
  .refine((question) => sortedOptions(question).wrong.length > 0, {
    path: ["options"],
    message: "Expected a wrong option, unlike any right one",
  })
  .meta({ id: "PackChoice" });

const fields = z.object({
  options: z
    .array(z.object({ text: z.string(), right: z.boolean() }))
    .default(Array.from({ length: 4 }, () => ({ text: "", right: false }))),
});

export type ChoiceQuestion = z.infer<typeof question>;
export type DealtChoice = z.infer<typeof schemas.dealt>;
export type ChoiceGuess = z.infer<typeof schemas.guess>;
export type PackChoice = z.infer<typeof packed>;
type ChoiceFields = z.infer<typeof fields>;
export type Exhibits = z.infer<typeof exhibits>;

const pack = {
  schema: packed,
  marker: "options",
  deal(packed, base, random, mostOptions): ChoiceQuestion {
    const { right, wrong } = sortedOptions(packed);
    const answer = pick(right, random);
    const others = shuffled(wrong, random).slice(0, mostOptions - 1);
    const options = shuffled([answer, ...others], random);
    return {
      ...base,
      kind: "choice",
      options: options.map((text) => ({ text: verbatim(text) })),
      right: options.indexOf(answer),
    };
  },
  fingerprint: (packed) => sortedOptions(packed).right.sort(),
  columns: ({ options, correct }) => ({ options, correct }),

  fields,
  toFields: ({ options, correct }) => ({
    options: options.map((text, place) => ({ text, right: correct.includes(place) })),
  }),
  fromFields({ options }) {
    const faults: Faults<"missing" | "too-long" | "few-options" | "no-right" | "no-wrong"> = {};
    for (const [place, { text, right }] of options.entries()) {
      if (right && !text.trim()) faults[`option${place}`] = "missing";
      if (text.trim().length > PACK_LIMITS.option) faults[`option${place}`] = "too-long";
    }
    const kept = options.filter(({ text, right }) => right || text.trim());
    const answer = {
      options: kept.map(({ text }) => text.trim()),
      correct: kept.flatMap(({ right }, place) => (right ? [place] : [])),
    };
    if (kept.length < 2) faults.options = "few-options";
    else if (answer.correct.length === 0) faults.options = "no-right";
    else if (sortedOptions(answer).wrong.length === 0) faults.options = "no-wrong";
    return { answer, faults };
  },
} satisfies PackFormat<PackChoice, ChoiceFields, ChoiceQuestion>;

/** A question with several options, of which one is right. */
export const choice = {
  name: "choice",
  schemas,
  pack,

  withIds(question, newId) {
    const options = question.options.map((each) => ({ ...each, id: newId() }));
    return { ...question, id: newId(), options };
  },
  ask: ({ snippet, tables, options }, locale) => ({
    type: options.length > 2 ? "MULTIPLE" : "BINARY",
    ...(snippet && { snippet }),
    ...(tables && { tables }),
    options: options.map(({ id, text, literal }) => ({
      id,
      text: text[locale],
      ...(literal && { literal }),
    })),
  }),
  solve: (question, locale) => ({
    correctOptionId: rightOption(question),
    figures: question.options.flatMap(({ id, figure }) =>
      figure ? [{ ...showFigure(figure, locale), optionId: id }] : [],
    ),
    ...(question.gap && { gap: question.gap[locale] }),
  }),

  fits: ({ options }, { optionId }) => options.some(({ id }) => id === optionId),
  mark(question, { optionId }) {
    const correct = optionId === rightOption(question);
    return { correct, merit: Number(correct), deviation: null };
  },
  legal: ({ options }) => options.map(({ id }) => ({ optionId: id })),

  slowness: 1,
  simulate({ options, right }, skill, random) {
    const isRight = random() < skill.right;
    const open = options.filter((_, place) => skill.isBlind || (place === right) === isRight);
    return { optionId: pick(open, random).id };
  },
} satisfies Kind<typeof schemas>;

export function rightOption({ options, right }: DealtChoice): string | undefined {
  return options[right]?.id;
}

export function wrongOptions({ options, right }: DealtChoice): string[] {
  return options.filter((_, place) => place !== right).map(({ id }) => id);
}

/** A pack's options without repeats. A text that is both right and wrong counts as right. */
export function sortedOptions({ options, correct }: { options: string[]; correct: number[] }): {
  right: string[];
  wrong: string[];
} {
  const right = new Set(options.filter((_, index) => correct.includes(index)));
  return { right: [...right], wrong: [...new Set(options)].filter((text) => !right.has(text)) };
}
