import * as z from "zod";
import type { Random } from "./random";

/** The same words in every language, so that each player reads a question in their own. */
export const wording = z.object({ en: z.string(), es: z.string() });

export const source = z.object({ name: z.string(), year: z.int() });

/** Far beyond any answer, and small enough that a deviation stays finite. */
const LARGEST_GUESS = 1e40;

export const guessedValue = z.number().min(-LARGEST_GUESS).max(LARGEST_GUESS);

/** A value, in a form for reckoning and in one for reading, and where it comes from. */
const figure = z.object({
  value: z.number(),
  /** With its unit: "47.5 million people". */
  text: wording,
  source: source.optional(),
});

const common = z.object({
  /** Names the facts that it is made of, so that a match does not use them again. */
  keys: z.array(z.string()),
  category: z.string(),
  /** Once the match is over, it is listed again only for those who played. */
  confidential: z.boolean().optional(),
  /** It names no option, or a fog would hide nothing. */
  text: wording,
  /** Why the answer is right, in a line. */
  explanation: wording.optional(),
});

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a technical question shows under its text. */
export const exhibits = z.object({
  snippet: z
    .object({ language: z.enum(["javascript", "sql", "regex", "http", "plain"]), text: z.string() })
    .optional(),
  /** What a query runs on. */
  tables: z
    .array(
      z.object({
        name: z.string(),
        columns: z.array(z.string()),
        rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))),
      }),
    )
    .optional(),
});

const option = z.object({
  text: wording,
  /** It is code or a value, to be shown letter for letter. */
  literal: z.boolean().optional(),
  figure: figure.optional(),
});

const choiceQuestion = common.extend({
  kind: z.literal("choice"),
  options: z.array(option),
  right: z.int(),
  /** How far apart the options are: "3.2 times as many", "14 years earlier". */
  gap: wording.optional(),
  ...exhibits.shape,
});

const numberQuestion = common.extend({
  kind: z.literal("number"),
  unit: wording.optional(),
  figure,
  /** How far off a guess may be and still be right, as a percentage, where that is not 5. */
  tolerance: z.number().optional(),
  /** In place of that, in the figure's own unit. A guess within it is not off at all. */
  margin: z.number().optional(),
});

/** A question as it is logged. Its ids are new at every deal, so they tell nothing. */
export const dealtQuestion = z.discriminatedUnion("kind", [
  choiceQuestion.extend({ id: z.string(), options: z.array(option.extend({ id: z.string() })) }),
  numberQuestion.extend({ id: z.string() }),
]);

export type Wording = z.infer<typeof wording>;
export type Figure = z.infer<typeof figure>;
export type Exhibits = z.infer<typeof exhibits>;
export type Question = z.infer<typeof choiceQuestion> | z.infer<typeof numberQuestion>;
export type DealtQuestion = z.infer<typeof dealtQuestion>;

export type QuestionRequest = {
  kind: Question["kind"];
  /** The other kind is better than a question that has been asked already. */
  anyKind?: boolean;
  /** Empty for all of them. */
  categories: readonly string[];
  /** For children: things that they know, and values far apart. */
  easy: boolean;
  /** The longer it is, the closer the values of a choice. */
  streak: number;
  /** The keys of the match's questions so far, oldest first. */
  used: readonly string[];
  /** Asks for a choice of four, that hard. Only then may `categories` name a technical topic. */
  ofFour?: Difficulty;
  /** Has it drawn from the match's seed under this name, and not afresh. */
  seeded?: string;
};

/** How one seat did at one question. No answer in time is a miss. */
export type Answered = { question: DealtQuestion; seat: number; correct: boolean };

/** Null only where it has no question of that kind in those categories at all. */
export type Dealer = (request: QuestionRequest, random: Random) => Question | null;

export function withIds(question: Question, newId: () => string): DealtQuestion {
  if (question.kind === "number") return { ...question, id: newId() };
  const options = question.options.map((each) => ({ ...each, id: newId() }));
  return { ...question, id: newId(), options };
}
