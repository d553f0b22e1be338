import * as z from "zod";
import { pick, shuffled } from "../random";
import {
  questionBase,
  showFigure,
  solutionBase,
  wording,
  type Faults,
  type Kind,
  type PackFormat,
} from "./kind";
import {
  areDistinctOptions,
  askedOptions,
  chooseOption,
  chosenOption,
  correctOptionIds,
  dealtOptions,
  options,
  showOptions,
  withOptionIds,
} from "./options";
import { PACK_LIMITS } from "./pack-limits";
import {
  arranged,
  asOptions,
  dependsOnOthers,
  markedFields,
  needsEveryOption,
  optionFields,
  packedWithCorrect,
  readOptionFields,
  sortedOptions,
  type OptionFault,
  type OptionFields,
} from "./pack-options";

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

const question = questionBase.extend({
  kind: z.literal("choice"),
  options,
  /** The place of the right option. */
  right: z.int(),
  /** The places of other options that are just as right. */
  alsoRight: z.array(z.int()).optional(),
  /** How far apart the options are: "3.2 times as many", "14 years earlier". */
  gap: wording.optional(),
  ...exhibits.shape,
});

const schemas = {
  question,
  dealt: question.extend(dealtOptions),
  asked: z.object({
    type: z
      .enum(["BINARY", "MULTIPLE"])
      .describe("`BINARY` asks for one of two options, and `MULTIPLE` for one of more."),
    ...exhibits.shape,
    options: askedOptions,
  }),
  solution: solutionBase.extend({
    correctOptionId: z.string().optional().describe("The right option. If several are, the first."),
    correctOptionIds,
    gap: z.string().optional().describe("How far apart the options are, in words."),
  }),
  action: chooseOption,
  guess: chosenOption,
};

const packed = packedWithCorrect
  .refine((question) => sortedOptions(question).wrong.length > 0, {
    path: ["options"],
    message: "Expected a wrong option, unlike any right one",
  })
  .meta({ id: "PackChoice", description: "A player picks one option. Any of `correct` is right." });

export type ChoiceQuestion = z.infer<typeof question>;
export type DealtChoice = z.infer<typeof schemas.dealt>;
export type ChoiceGuess = z.infer<typeof schemas.guess>;
export type PackChoice = z.infer<typeof packed>;
export type Exhibits = z.infer<typeof exhibits>;

const pack = {
  schema: packed,
  marker: "options",
  typeOf(packed, mostOptions) {
    const count = isAskedWhole(packed, mostOptions)
      ? new Set(packed.options).size
      : Math.min(mostOptions, 1 + cutFrom(packed).wrong.length);
    if (count < 2) return null;
    return count > 2 ? "MULTIPLE" : "BINARY";
  },
  deal(packed, base, random, mostOptions): ChoiceQuestion {
    const { right, wrong } = cutFrom(packed);
    const texts = isAskedWhole(packed, mostOptions)
      ? arranged(packed, random)
      : shuffled(
          [pick(right, random), ...shuffled(wrong, random).slice(0, mostOptions - 1)],
          random,
        );
    const answers = sortedOptions(packed).right;
    const [first = 0, ...alsoRight] = texts.flatMap((text, place) =>
      answers.includes(text) ? [place] : [],
    );
    return {
      ...base,
      kind: "choice",
      options: asOptions(texts),
      right: first,
      ...(alsoRight.length > 0 && { alsoRight }),
    };
  },
  fingerprint: (packed) => sortedOptions(packed).right.sort(),
  columns: ({ options, correct }) => ({ options, correct }),

  fields: optionFields,
  toFields: (packed) => markedFields(packed),
  fromFields(fields) {
    const { answer, faults: own } = readOptionFields(fields, true);
    const faults: Faults<OptionFault | "no-wrong"> = own;
    if (sortedOptions(answer).wrong.length === 0) faults.options ??= "no-wrong";
    return { answer, faults };
  },
} satisfies PackFormat<PackChoice, OptionFields, ChoiceQuestion>;

/** A game that shows only a few options shows one right one. */
function isAskedWhole(packed: PackChoice, mostOptions: number): boolean {
  const { right, wrong } = sortedOptions(packed);
  return mostOptions >= PACK_LIMITS.options || (right.length === 1 && wrong.length < mostOptions);
}

/**
 * The options that still make sense when others are left out. There are none if the right one is
 * "All of the above": beside it, "Bat" would be a wrong answer to "Which are mammals?".
 */
function cutFrom(packed: PackChoice): { right: string[]; wrong: string[] } {
  const { right, wrong } = sortedOptions(packed);
  if (needsEveryOption(packed.text) || right.some(dependsOnOthers)) return { right, wrong: [] };
  return { right, wrong: wrong.filter((text) => !dependsOnOthers(text)) };
}

/** A question with several options, of which a player picks one. */
export const choice = {
  name: "choice",
  schemas,
  pack,

  withIds: (question, newId) => withOptionIds(question, newId),
  ask: ({ snippet, tables, options }, locale) => ({
    type: options.length > 2 ? "MULTIPLE" : "BINARY",
    ...(snippet && { snippet }),
    ...(tables && { tables }),
    options: showOptions(options, locale),
  }),
  solve: (question, locale) => ({
    correctOptionId: rightOption(question),
    correctOptionIds: rightOptions(question),
    figures: question.options.flatMap(({ id, figure }) =>
      figure ? [{ ...showFigure(figure, locale), optionId: id }] : [],
    ),
    ...(question.gap && { gap: question.gap[locale] }),
  }),

  fits: (question, { optionId }) => areDistinctOptions(question, [optionId]),
  mark(question, { optionId }) {
    const correct = rightOptions(question).includes(optionId);
    return { correct, merit: Number(correct), deviation: null };
  },
  legal: ({ options }) => options.map(({ id }) => ({ optionId: id })),

  slowness: 1,
  simulate(question, skill, random) {
    const [isRight, right] = [random() < skill.right, rightOptions(question)];
    const open = question.options.filter(
      ({ id }) => skill.isBlind || right.includes(id) === isRight,
    );
    return { optionId: pick(open, random).id };
  },
} satisfies Kind<typeof schemas>;

export function rightOption({ options, right }: DealtChoice): string | undefined {
  return options[right]?.id;
}

function rightOptions({ options, right, alsoRight = [] }: DealtChoice): string[] {
  return [right, ...alsoRight].flatMap((place) => options[place]?.id ?? []);
}

export function wrongOptions(question: DealtChoice): string[] {
  const right = rightOptions(question);
  return question.options.flatMap(({ id }) => (right.includes(id) ? [] : [id]));
}
