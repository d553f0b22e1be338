import * as z from "zod";
import { exhibits, source } from "../question";

/** Far beyond any answer, and small enough that a deviation stays finite. */
const LARGEST_GUESS = 1e40;

export const guessedValue = z.number().min(-LARGEST_GUESS).max(LARGEST_GUESS);
const id = z.string().max(64);

/** With a `questionId`, it is refused if another question has been asked since. */
export const inRound = z.object({ questionId: id.optional() });
const answering = inRound.extend({ type: z.literal("answer") });
export const choosing = answering.extend({ optionId: id });
export const answerAction = z.union([choosing, answering.extend({ value: guessedValue })]);

export const TRICKS = ["time-bomb", "fog", "life-steal"] as const;
const trick = z.enum(TRICKS);
export const sabotageAction = z.union([
  answerAction,
  inRound.extend({ type: z.literal("sabotage"), trick }),
]);

export const askedQuestion = z.object({
  id: z.string(),
  /** Two options; a number; more than two options. */
  type: z.enum(["BINARY", "NUMERIC", "MULTIPLE"]),
  text: z.string(),
  category: z.string(),
  ...exhibits.shape,
  options: z
    .array(z.object({ id: z.string(), text: z.string(), literal: z.boolean().optional() }))
    .optional(),
  unit: z.string().optional(),
  /** Of a number: the percentage within which Precision counts a guess as right. */
  tolerance: z.number().optional(),
  /** Of a pack's number: how far off a right guess may be, in its own unit. */
  margin: z.number().optional(),
});

const guess = z.union([z.object({ optionId: z.string() }), z.object({ value: z.number() })]);

const shownFigure = z.object({
  /** The option that it belongs to, in a question that has options. */
  optionId: z.string().optional(),
  value: z.number(),
  text: z.string(),
  source: source.optional(),
});

/** How a round went for one seat. */
const shownMark = z.object({
  /** Null where none came in time. */
  answer: guess.nullable(),
  tookMs: z.number().nullable(),
  /** Right; or near enough; or, in a Precision Duel, the closer. */
  correct: z.boolean(),
  /** Of a number, as a percentage of the true value. */
  deviation: z.number().nullable(),
  points: z.number(),
  /** Not cut to the life that was left. */
  lifeDelta: z.number(),
  streak: z.int(),
});

export const solution = z.object({
  correctOptionId: z.string().optional(),
  /** One for each option that has a value, or the one true value. */
  figures: z.array(shownFigure),
  gap: z.string().optional(),
  explanation: z.string().optional(),
});

export const reveal = solution.extend({
  round: z.int(),
  question: askedQuestion,
  /** By seat. */
  marks: z.array(shownMark),
});

const standing = z.object({
  score: z.number(),
  /** Null in a Party. */
  lives: z.number().nullable(),
  streak: z.int(),
  bestStreak: z.int(),
  averageDeviation: z.number().nullable(),
  /** They resigned or left. */
  out: z.boolean(),
  /** In the open round. */
  answered: z.boolean(),
});

export const quizView = z.object({
  /** Counts from 1: the round that is open, or else the last that was. */
  round: z.int(),
  /** Null unless a round is open. */
  question: askedQuestion.nullable(),
  /** When the open round began; or, with none open, when the last one closed. */
  since: z.number(),
  /** The viewer's own, in the open round. */
  answer: guess.nullable(),
  /** By seat. */
  standings: z.array(standing),
  /** The last round that closed; and, once the match is over, all of them, oldest first. */
  reveals: z.array(reveal),
});

export const sabotageView = quizView.extend({
  /** By seat. */
  sabotage: z.array(
    z.object({
      tokens: z.int(),
      /** What they spent a token on in this `round`, to hit their rival in the next. */
      sent: trick.nullable(),
      /** What hits them in this `round`. */
      suffers: trick.nullable(),
      /** While set, their options are scrambled. A spectator's are too. */
      fogUntil: z.number().nullable(),
    }),
  ),
});

export type AnswerAction = z.infer<typeof answerAction>;
export type SabotageAction = z.infer<typeof sabotageAction>;
export type Trick = z.infer<typeof trick>;
export type Guess = z.infer<typeof guess>;
export type AskedQuestion = z.infer<typeof askedQuestion>;
export type Solution = z.infer<typeof solution>;
export type Reveal = z.infer<typeof reveal>;
export type QuizView = z.infer<typeof quizView>;
export type SabotageView = z.infer<typeof sabotageView>;
