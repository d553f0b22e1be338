import * as z from "zod";
import { pick } from "../random";
import { questionBase, solutionBase, type Kind, type PackFormat } from "./kind";
import {
  areDistinctOptions,
  askedOptions,
  chooseOptions,
  chosenOptions,
  correctOptionIds,
  dealtOptions,
  options,
  showOptions,
  withOptionIds,
} from "./options";
import {
  arranged,
  asOptions,
  markedFields,
  optionFields,
  packedWithCorrect,
  readOptionFields,
  sortedOptions,
  type OptionFields,
} from "./pack-options";

const question = questionBase.extend({
  kind: z.literal("select"),
  options,
  /** The places of the options that apply. */
  right: z.array(z.int()),
});

const schemas = {
  question,
  dealt: question.extend(dealtOptions),
  asked: z.object({
    type: z.enum(["SELECT"]).describe("`SELECT` asks for all the options that apply."),
    options: askedOptions,
  }),
  solution: solutionBase.extend({ correctOptionIds }),
  action: chooseOptions,
  guess: chosenOptions,
};

const packed = packedWithCorrect
  .safeExtend({ all: z.literal(true).describe("A player must pick all of `correct`.") })
  .meta({ id: "PackSelect" });

type SelectQuestion = z.infer<typeof question>;
export type SelectGuess = z.infer<typeof schemas.guess>;
export type PackSelect = z.infer<typeof packed>;

const pack = {
  schema: packed,
  marker: "all",
  typeOf: () => "SELECT",
  deal(packed, base, random): SelectQuestion {
    const [texts, answers] = [arranged(packed, random), sortedOptions(packed).right];
    const right = texts.flatMap((text, place) => (answers.includes(text) ? [place] : []));
    return { ...base, kind: "select", options: asOptions(texts), right };
  },
  fingerprint: (packed) => sortedOptions(packed).right.sort(),
  columns: ({ options, correct }) => ({ options, correct }),

  fields: optionFields,
  toFields: (packed) => markedFields(packed),
  fromFields(fields) {
    const { answer, faults } = readOptionFields(fields, true);
    return { answer: { ...answer, all: true }, faults };
  },
} satisfies PackFormat<PackSelect, OptionFields, SelectQuestion>;

/** A question that asks for all the options that apply. */
export const select = {
  name: "select",
  schemas,
  pack,

  withIds: (question, newId) => withOptionIds(question, newId),
  ask: ({ options }, locale) => ({ type: "SELECT", options: showOptions(options, locale) }),
  solve: (question) => ({ figures: [], correctOptionIds: rightOptions(question) }),

  fits: (question, { optionIds }) =>
    optionIds.length > 0 && areDistinctOptions(question, optionIds),
  /** The share of the right options ticked, less the share of the wrong ones. Ticking all gives 0. */
  mark(question, { optionIds }) {
    const right = rightOptions(question);
    const hits = optionIds.filter((id) => right.includes(id)).length;
    const wrongCount = Math.max(1, question.options.length - right.length);
    const merit = Math.max(0, hits / right.length - (optionIds.length - hits) / wrongCount);
    return { correct: merit === 1, merit, deviation: null };
  },
  legal: ({ options }) => options.map(({ id }) => ({ optionIds: [id] })),

  slowness: 1.5,
  simulate(question, skill, random) {
    const right = rightOptions(question);
    if (random() < skill.right) return { optionIds: right };
    // It errs about one option, but never unticks the only right one.
    const ids = question.options.map(({ id }) => id);
    const slip = pick(right.length > 1 ? ids : ids.filter((id) => id !== right[0]), random);
    return { optionIds: ids.filter((id) => right.includes(id) !== (id === slip)) };
  },
} satisfies Kind<typeof schemas>;

function rightOptions({ options, right }: z.infer<typeof schemas.dealt>): string[] {
  return right.flatMap((place) => options[place]?.id ?? []);
}
