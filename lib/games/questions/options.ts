import * as z from "zod";
import { answerBase, figure, sentId, wording, type Locale } from "./kind";
import { PACK_LIMITS } from "./pack-limits";

// What the kinds that have options share in the log, in a view and in an answer.

const literal = z
  .boolean()
  .optional()
  .describe("It is code or a value, to be read letter for letter.");

const option = z.object({ text: wording, literal, figure: figure.optional() });
const dealtOption = option.extend({ id: z.string() });

const askedOption = z
  .object({
    id: z.string().describe("What an answer names it by."),
    text: z.string().describe("As it is shown."),
    literal,
  })
  .meta({ id: "QuestionOption" });

export type Option = z.infer<typeof option>;
type DealtOptions = { id: string; options: z.infer<typeof dealtOption>[] };

export const options = z.array(option);
export const dealtOptions = { id: z.string(), options: z.array(dealtOption) };
export const askedOptions = z
  .array(askedOption)
  .optional()
  .describe('Show them in this order and with letters, since one may say "A and B".');
export const correctOptionIds = z
  .array(z.string())
  .optional()
  .describe("Every right option. For `ORDER`, all of them in the right order.");

export const chooseOption = answerBase
  .extend({ optionId: sentId.describe("One of the open question's options.") })
  .meta({ id: "ChooseOption" });
export const chosenOption = z
  .object({ optionId: z.string().describe("The option that was chosen.") })
  .meta({ id: "ChosenOption" });

export const chooseOptions = answerBase
  .extend({
    optionIds: z
      .array(sentId)
      .max(PACK_LIMITS.options)
      .describe("For `SELECT`, the options that apply. For `ORDER`, every option, first to last."),
  })
  .meta({ id: "ChooseOptions" });
export const chosenOptions = z
  .object({
    optionIds: z.array(z.string()).describe("The options that were chosen, or their order."),
  })
  .meta({ id: "ChosenOptions" });

export function withOptionIds<Question extends { options: Option[] }>(
  question: Question,
  newId: () => string,
): Omit<Question, "options"> & DealtOptions {
  const options = question.options.map((each) => ({ ...each, id: newId() }));
  return { ...question, id: newId(), options };
}

export function showOptions(
  options: DealtOptions["options"],
  locale: Locale,
): z.infer<typeof askedOption>[] {
  return options.map(({ id, text, literal }) => ({
    id,
    text: text[locale],
    ...(literal && { literal }),
  }));
}

/** Whether each of the ids names a different option of the question. */
export function areDistinctOptions({ options }: DealtOptions, optionIds: string[]): boolean {
  return options.filter(({ id }) => optionIds.includes(id)).length === optionIds.length;
}
