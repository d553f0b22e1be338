import * as z from "zod";
import { pick } from "../random";
import { packedBase, questionBase, solutionBase, type Kind, type PackFormat } from "./kind";
import {
  areDistinctOptions,
  askedOptions,
  chooseOption,
  chosenOption,
  dealtOptions,
  options,
  showOptions,
  withOptionIds,
} from "./options";
import {
  asOptions,
  markedFields,
  optionFields,
  packedOptions,
  readOptionFields,
  type OptionFields,
} from "./pack-options";

const question = questionBase.extend({ kind: z.literal("poll"), options });

const schemas = {
  question,
  dealt: question.extend(dealtOptions),
  asked: z.object({
    type: z.enum(["POLL"]).describe("`POLL` asks for one option, and scores nothing."),
    options: askedOptions,
  }),
  solution: solutionBase,
  action: chooseOption,
  guess: chosenOption,
};

const packed = packedBase
  .extend({
    options: packedOptions.describe("They are shown in this order."),
    poll: z.literal(true).describe("No option is right or wrong."),
  })
  .meta({ id: "PackPoll" });

type PollQuestion = z.infer<typeof question>;
export type PackPoll = z.infer<typeof packed>;

const pack = {
  schema: packed,
  marker: "poll",
  typeOf: () => "POLL",
  // A poll's options are often a scale, so they are not shuffled.
  deal: ({ options }, base): PollQuestion => ({
    ...base,
    kind: "poll",
    options: asOptions(options),
  }),
  fingerprint: ({ options }) => options.toSorted(),
  columns: ({ options }) => ({ options }),

  fields: optionFields,
  toFields: ({ options }) => markedFields({ options, correct: [] }),
  fromFields(fields) {
    const { answer, faults } = readOptionFields(fields, false);
    return { answer: { options: answer.options, poll: true }, faults };
  },
} satisfies PackFormat<PackPoll, OptionFields, PollQuestion>;

/** A question that asks for an opinion. */
export const poll = {
  name: "poll",
  schemas,
  pack,
  isUnscored: true,

  withIds: (question, newId) => withOptionIds(question, newId),
  ask: ({ options }, locale) => ({ type: "POLL", options: showOptions(options, locale) }),
  solve: () => ({ figures: [] }),

  fits: (question, { optionId }) => areDistinctOptions(question, [optionId]),
  mark: () => ({ correct: false, merit: 0, deviation: null }),
  legal: ({ options }) => options.map(({ id }) => ({ optionId: id })),

  slowness: 1,
  simulate: ({ options }, _, random) => ({ optionId: pick(options, random).id }),
} satisfies Kind<typeof schemas>;
