import * as z from "zod";
import { askedQuestion, solution } from "../asked";
import { guessedValue } from "../question";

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

const guess = z.union([z.object({ optionId: z.string() }), z.object({ value: z.number() })]);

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
export type Reveal = z.infer<typeof reveal>;
export type QuizView = z.infer<typeof quizView>;
export type SabotageView = z.infer<typeof sabotageView>;
