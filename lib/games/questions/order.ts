import * as z from "zod";
import { pick, shuffled } from "../random";
import {
  packedBase,
  questionBase,
  solutionBase,
  type Faults,
  type Kind,
  type PackFormat,
} from "./kind";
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
import { PACK_LIMITS } from "./pack-limits";
import { asOptions, packedOptions } from "./pack-options";

/** An order that is nearly right earns at most this share of the points. */
const NEARLY = 0.5;

const question = questionBase.extend({
  kind: z.literal("order"),
  /** In the order in which they are shown. */
  options,
  /** Their places, in the right order. */
  right: z.array(z.int()),
});

const schemas = {
  question,
  dealt: question.extend(dealtOptions),
  asked: z.object({
    type: z.enum(["ORDER"]).describe("`ORDER` asks for its options in the right order."),
    options: askedOptions,
  }),
  solution: solutionBase.extend({ correctOptionIds }),
  action: chooseOptions,
  guess: chosenOptions,
};

const packed = z
  .strictObject({
    ...packedBase.shape,
    order: packedOptions.describe("The items, in the right order. They are shuffled in play."),
  })
  .refine(({ order }) => new Set(order).size > 1, {
    path: ["order"],
    message: "Expected two different items",
  })
  .meta({ id: "PackOrder" });

const fields = z.object({ order: z.array(z.string()).default(["", "", "", ""]) });

type OrderQuestion = z.infer<typeof question>;
type DealtOrder = z.infer<typeof schemas.dealt>;
export type OrderGuess = z.infer<typeof schemas.guess>;
export type PackOrder = z.infer<typeof packed>;

const pack = {
  schema: packed,
  marker: "order",
  typeOf: () => "ORDER",
  deal({ order }, base, random): OrderQuestion {
    let shown = shuffled([...order.entries()], random);
    // Leaving the items as they come should not win. But to swap two always would tell the answer.
    while (order.length > 2 && shown.every(([, text], place) => text === order[place])) {
      shown = shuffled(shown, random);
    }
    return {
      ...base,
      kind: "order",
      options: asOptions(shown.map(([, text]) => text)),
      right: order.map((_, rank) => shown.findIndex(([own]) => own === rank)),
    };
  },
  fingerprint: ({ order }) => order,
  columns: ({ order }) => ({ options: order }),

  fields,
  toFields: ({ order }) => ({ order }),
  fromFields(fields) {
    const faults: Faults<"too-long" | "few-items"> = {};
    const items = fields.order.map((text) => text.trim());
    for (const [place, { length }] of items.entries()) {
      if (length > PACK_LIMITS.option) faults[`order${place}`] = "too-long";
    }
    const order = items.filter(Boolean);
    if (new Set(order).size < 2) faults.order = "few-items";
    return { answer: { order }, faults };
  },
} satisfies PackFormat<PackOrder, z.infer<typeof fields>, OrderQuestion>;

/** A question that asks for some items in the right order. */
export const order = {
  name: "order",
  schemas,
  pack,

  withIds: (question, newId) => withOptionIds(question, newId),
  ask: ({ options }, locale) => ({ type: "ORDER", options: showOptions(options, locale) }),
  solve: (question) => ({ figures: [], correctOptionIds: rightOrder(question) }),

  fits: (question, { optionIds }) =>
    optionIds.length === question.options.length && areDistinctOptions(question, optionIds),
  /** Counts the pairs of items that are the right way round. Half of them, as by luck, earn nothing. */
  mark(question, { optionIds }) {
    const ranks = ranksOf(question, optionIds);
    const pairs = ranks.flatMap((rank, place) => ranks.slice(place + 1).map((next) => rank < next));
    const share = pairs.filter(Boolean).length / pairs.length;
    const merit = share === 1 ? 1 : NEARLY * Math.max(0, 2 * share - 1);
    return { correct: share === 1, merit, deviation: null };
  },
  legal: ({ options }) => [{ optionIds: options.map(({ id }) => id) }],

  slowness: 2,
  simulate(question, skill, random) {
    const optionIds = rightOrder(question);
    if (random() < skill.right) return { optionIds };
    const texts = textsOf(question, optionIds);
    const swappable = [...texts.keys()].slice(1).filter((each) => texts[each] !== texts[each - 1]);
    const place = pick(swappable, random) - 1;
    return {
      optionIds: optionIds.toSpliced(place, 2, ...optionIds.slice(place, place + 2).reverse()),
    };
  },
} satisfies Kind<typeof schemas>;

function rightOrder({ options, right }: DealtOrder): string[] {
  return right.flatMap((place) => options[place]?.id ?? []);
}

function textsOf({ options }: DealtOrder, optionIds: string[]): (string | undefined)[] {
  return optionIds.map((optionId) => options.find(({ id }) => id === optionId)?.text.en);
}

/** Where each item belongs. Two that read the same, as words of a sentence may, can change places. */
function ranksOf(question: DealtOrder, optionIds: string[]): number[] {
  const free = textsOf(question, rightOrder(question));
  return textsOf(question, optionIds).map((text) => {
    const rank = free.indexOf(text);
    free[rank] = undefined;
    return rank;
  });
}
