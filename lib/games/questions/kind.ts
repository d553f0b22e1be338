import * as z from "zod";
import type { Random } from "../random";
import { PACK_LIMITS, tidy } from "./pack-limits";

/**
 * All that is particular to one kind of question. A question is written in a pack or made by the
 * bank, then dealt into a match's log, and then asked in each player's view.
 */
export interface Kind<S extends Schemas> {
  readonly name: z.infer<S["question"]>["kind"];
  readonly schemas: S;
  /** A `PackFormat`. A kind that only the bank asks has none. */
  readonly pack?: object;
  /** It has no right answer, so it earns no points, breaks no streak and is never missed. */
  readonly isUnscored?: true;

  /** Gives ids to the question and its parts. They are new at every deal, so they tell nothing. */
  withIds(question: z.infer<S["question"]>, newId: () => string): z.infer<S["dealt"]>;
  /** What players see of the question. Until `isRevealed`, nothing in it may tell the answer. */
  ask(question: z.infer<S["dealt"]>, locale: Locale, isRevealed: boolean): z.infer<S["asked"]>;
  /** What the reveal adds. Give `figures: []` where there is no true value to show. */
  solve(question: z.infer<S["dealt"]>, locale: Locale): z.infer<S["solution"]>;

  /** Whether a well-formed guess can answer this very question. One that cannot is refused. */
  fits(question: z.infer<S["dealt"]>, guess: z.infer<S["guess"]>): boolean;
  mark(question: z.infer<S["dealt"]>, guess: z.infer<S["guess"]>): Marking;
  /** Every guess that fits; or, where they cannot be listed, one that tells nothing. */
  legal(question: z.infer<S["dealt"]>): z.infer<S["guess"]>[];

  /** How long a computer takes to answer, as a multiple of its time to pick an option. */
  readonly slowness: number;
  /** A computer's guess. */
  simulate(question: z.infer<S["dealt"]>, skill: Skill, random: Random): z.infer<S["guess"]>;
}

type Schemas = {
  /** As a dealer gives it, in every language and with its answer. It extends `questionBase`. */
  question: z.ZodType<{ kind: string }>;
  /** The same with its ids, as it is logged. */
  dealt: z.ZodType;
  /** Its `type`s in a view, and the fields that it adds there. Other kinds lack them, so each is optional. */
  asked: z.ZodType<{ type: string }>;
  /** What it tells at the reveal. It extends `solutionBase`, with optional fields too. */
  solution: z.ZodType;
  /** An answer as a player sends it. It extends `answerBase`. */
  action: z.ZodType;
  /** The same without `answerBase`, as a view shows it. Two kinds may share both. */
  guess: z.ZodType;
};

/** How a kind is written in a pack, and typed in the packs' editor. */
export interface PackFormat<Packed, Fields, Question> {
  /** It extends `packedBase`. */
  readonly schema: z.ZodType<Packed>;
  /**
   * The field by which a pack's question is recognised as this kind, such as `options` for a
   * choice. Kinds are tried in the order of `KINDS`, so no kind listed after this one may have that
   * field.
   */
  readonly marker: string;
  /**
   * The `type` that it would have in a game that shows at most so many options, or null if it cannot
   * fairly be cut to that.
   */
  typeOf(packed: Packed, mostOptions: number): string | null;
  /** Makes the question to ask, in such a game. */
  deal(packed: Packed, base: QuestionBase, random: Random, mostOptions: number): Question;
  /** The answer, as plain data. With the text, it tells which question this is when it has no `id`. */
  fingerprint(packed: Packed): unknown;
  /** What a CSV export writes in its columns, and what a search of the pack looks through. */
  columns(packed: Packed): Columns;

  /**
   * Its fields in the editor, as they are typed. Each has a default, which is its blank. All kinds
   * share one form, so two kinds that have a field of the same name share what is typed in it.
   * A text field needs a label under its name, in
   * `editorMessages.labels`.
   */
  readonly fields: z.ZodType<Fields>;
  toFields(packed: Packed, locale: Locale): Fields;
  /** Its part of a pack's question, which is used only if no field has a fault. */
  fromFields(fields: Fields, locale: Locale): { answer: object; faults: Faults };
}

/** How good a guess is, on the scale that all kinds share. */
export type Marking = {
  /** It keeps a streak going, and is no miss in the maker's results. */
  readonly correct: boolean;
  /** The share of the points that it earns, from 0 to 1. */
  readonly merit: number;
  /** How far off it is, as a percentage. Null for a kind that is not measured in that way. */
  readonly deviation: number | null;
};

type Skill = {
  /** How often the computer is right, from 0 to 1. */
  readonly right: number;
  /** By how many doublings it typically misses an amount. */
  readonly spread: number;
  /** Sabotage's fog has scrambled the options, so the computer can only pick at random. */
  readonly isBlind: boolean;
};

export type Columns = {
  /** The options; or the items, in their right order; or the spellings that are accepted. */
  options?: readonly string[];
  /** Places in `options`. */
  correct?: readonly number[];
  value?: number;
  unit?: string;
  margin?: number;
};

/** What is wrong with each field of the editor, by the field's name. */
export type Faults<Fault extends string = string> = Partial<Record<string, Fault>>;

/** The same words in every language, so that each player reads a question in their own. */
export const wording = z.object({ en: z.string(), es: z.string() });
export type Wording = z.infer<typeof wording>;

/** The games' `Locale`. Importing that would make a cycle, as the game contract names the kinds. */
export type Locale = keyof Wording;

/** A pack's text, which reads the same in every language. */
export function verbatim(text: string): Wording {
  return { en: text, es: text };
}

export const source = z
  .object({
    name: z.string().describe("Who published it."),
    year: z.int().describe("The year of the data."),
  })
  .meta({ id: "Source" });

/** A true value, with its unit in `text`: "47.5 million people". */
export const figure = z.object({ value: z.number(), text: wording, source: source.optional() });
export type Figure = z.infer<typeof figure>;

const shownFigure = z
  .object({
    optionId: z.string().optional().describe("The option that it belongs to."),
    value: z.number().describe("The true number."),
    text: z.string().describe("The same in words, with its unit."),
    source: source.optional().describe("Where it comes from. A pack's has none."),
  })
  .meta({ id: "Figure" });

export function showFigure(figure: Figure, locale: Locale): z.infer<typeof shownFigure> {
  return { ...figure, text: figure.text[locale] };
}

export const picture = z
  .object({
    url: z.string().describe("Where the picture is served. The address tells nothing of it."),
    alt: z.string().describe("Its description, for someone who cannot see it."),
  })
  .meta({ id: "Picture" });

/** What every question has when it is dealt. */
export const questionBase = z.object({
  /** Names the facts that it is made of, so that a match does not use them again. */
  keys: z.array(z.string()),
  category: z.string(),
  /** Once the match is over, the question is listed again only for those who played. */
  confidential: z.boolean().optional(),
  /** The text names no option, or Sabotage's fog would hide nothing. */
  text: wording,
  /** Why the answer is right, in a line. */
  explanation: wording.optional(),
  picture: z.object({ url: z.string(), alt: wording }).optional(),
  /** Its own time to answer, in a game that has a clock. */
  seconds: z.number().optional(),
});
type QuestionBase = z.infer<typeof questionBase>;

/** What every kind tells at the reveal. */
export const solutionBase = z.object({
  figures: z
    .array(shownFigure)
    .describe("One for each option that has a value, or the one true value."),
});

export function packText(longest: number): z.ZodString {
  return z.string().overwrite(tidy).min(1).max(longest);
}

/** What every question has in a pack. */
export const packedBase = z.object({
  id: z
    .string()
    .regex(/^[\w-]{1,16}$/)
    .optional()
    .describe(
      "From `?ids=1`. Send it back in an edit, and the question keeps its results whatever else changes. Without it, the server recognises a question by its text and answer.",
    ),
  text: packText(PACK_LIMITS.text).describe(
    "The question. In any text, backticks mark code and `$…$` a formula in LaTeX.",
  ),
  category: packText(PACK_LIMITS.label)
    .optional()
    .describe("Shown on its card, in place of the pack's name."),
  explanation: packText(PACK_LIMITS.text).optional().describe("Shown at the reveal."),
  picture: z
    .object({
      url: z
        .string()
        .regex(
          /^(?:\/api\/pictures\/[\w-]{1,64}$|data:image\/[\w.+-]{1,64};base64,)/,
          "Expected the path of an uploaded picture, or a data URL in base64",
        )
        .describe(
          "The path that an upload gave, or the picture itself as a data URL. A save stores that, and keeps its path.",
        ),
      alt: z
        .string()
        .overwrite(tidy)
        .max(PACK_LIMITS.option)
        .describe(
          "Its description, which should not give the answer away. If it is empty, players get a neutral one.",
        ),
    })
    .optional()
    .describe("Shown with the question."),
  seconds: z
    .int()
    .min(PACK_LIMITS.leastSeconds)
    .max(PACK_LIMITS.seconds)
    .optional()
    .describe("The time to answer it, in place of the rule `secondsPerQuestion`."),
});
export type PackedBase = z.infer<typeof packedBase>;

export const sentId = z.string().max(64);

/** What every action on an open question has. */
export const inRound = z.object({
  questionId: sentId
    .optional()
    .describe("With it, the action is `too-late` if another question has been asked since."),
});

export const answerBase = inRound.extend({ type: z.literal("answer") });
