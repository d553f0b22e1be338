import * as z from "zod";
import { choice } from "./choice";
import { picture, type Kind, type Locale, type PackFormat } from "./kind";
import { number } from "./number";
import { order } from "./order";
import { poll } from "./poll";
import { select } from "./select";
import { typed } from "./typed";

/**
 * Every kind of question. A pack's question is of the first kind that it fits, so a kind whose
 * shape in a pack extends another's goes before that one.
 */
const KINDS = [select, poll, choice, number, typed, order];

export type AnyKind = (typeof KINDS)[number];
export const PACK_KINDS = KINDS.filter((kind) => "pack" in kind);
export type PackKind = (typeof PACK_KINDS)[number];

const SCHEMAS = KINDS.map(({ schemas }) => schemas);
const TYPES = SCHEMAS.map(({ asked }) => asked.shape.type);

export const questionType = z.enum(TYPES.flatMap(({ options }) => options));

/** A question as it is logged. */
export const dealtQuestion = z.union(SCHEMAS.map(({ dealt }) => dealt));

/** A question as its maker wrote it. */
export const packQuestion = z.union(PACK_KINDS.map(({ pack }) => pack.schema));

const { type, ...askedFields } = merged(SCHEMAS.map(({ asked }) => asked.shape));

/** A question as a player sees it: in their language, and without its answer. */
export const askedQuestion = z
  .object({
    id: z
      .string()
      .describe("New in every round, as its options' are, so that it tells nothing of the answer."),
    type: questionType.describe(TYPES.map(({ description }) => description).join(" ")),
    text: z
      .string()
      .describe(
        "In the language of `Accept-Language`. Backticks mark code, and `$…$` a formula in LaTeX.",
      ),
    category: z.string().describe("Its category, or its technical topic. In a pack, any text."),
    picture: picture.optional().describe("Shown with the text."),
    seconds: z.number().optional().describe("Its own time to answer, if the game has a clock."),
    ...askedFields,
  })
  .meta({ id: "Question" });

/** What a reveal tells of the answer. */
export const solution = z.object({
  ...merged(SCHEMAS.map(({ solution }) => solution.shape)),
  explanation: z.string().optional().describe("Why the answer is right."),
});

export const answerAction = z.union([...new Set(SCHEMAS.map(({ action }) => action))]);
export const guess = z.union([...new Set(SCHEMAS.map(({ guess }) => guess))]);

/** A question as a dealer gives it, before it has ids. */
export type Question = z.infer<AnyKind["schemas"]["question"]>;
export type DealtQuestion = z.infer<typeof dealtQuestion>;
export type PackQuestion = z.infer<typeof packQuestion>;
export type Pack = { name: string; questions: PackQuestion[] };
export type AskedQuestion = z.infer<typeof askedQuestion>;
export type QuestionType = z.infer<typeof questionType>;
export type Solution = z.infer<typeof solution>;
export type AnswerAction = z.infer<typeof answerAction>;
export type Guess = z.infer<typeof guess>;

/** The module of a question's kind. Pass its methods only that question, and guesses that fit it. */
export function kindOf(question: Question): Kind<AnyKind["schemas"]> {
  const kind = KINDS.find(({ name }) => name === question.kind);
  if (!kind) throw new Error(`No kind of question is called ${question.kind}`);
  return kind;
}

/** The same for a question in a pack, which does not name its kind. */
export function packKindOf(question: PackQuestion): {
  name: PackKind["name"];
  pack: PackFormat<PackQuestion, z.infer<PackKind["pack"]["fields"]>, Question>;
} {
  const kind = PACK_KINDS.find(({ pack }) => pack.marker in question);
  if (!kind) throw new Error("A pack's question has no kind's marker");
  return kind;
}

/** What a game of questions gives the room, which would otherwise load the kinds on every game's page. */
export const DEALT_FORMAT = { schema: dealtQuestion, withIds };

export function withIds(question: Question, newId: () => string): DealtQuestion {
  return kindOf(question).withIds(question, newId);
}

export function asked(question: DealtQuestion, locale: Locale, isRevealed = false): AskedQuestion {
  const { id, category, text, picture, seconds } = question;
  return {
    id,
    category,
    text: text[locale],
    ...(picture && { picture: { url: picture.url, alt: picture.alt[locale] } }),
    ...(seconds && { seconds }),
    ...kindOf(question).ask(question, locale, isRevealed),
  };
}

export function solutionOf(question: DealtQuestion, locale: Locale): Solution {
  const { explanation } = question;
  return {
    ...kindOf(question).solve(question, locale),
    ...(explanation && { explanation: explanation[locale] }),
  };
}

/** `A | B` becomes `A & B`. */
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** One shape with the fields of them all. */
export function merged<Shape extends z.ZodRawShape>(shapes: readonly Shape[]): AllOf<Shape> {
  return Object.assign({}, ...shapes);
}
