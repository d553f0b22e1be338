import * as z from "zod";
import { inRound } from "../questions/kind";
import { answerAction, askedQuestion, guess, solution } from "../questions/kinds";

export const TRICKS = ["time-bomb", "fog", "life-steal"] as const;
const trick = z.enum(TRICKS);

const playTrick = inRound
  .extend({
    type: z.literal("sabotage"),
    trick: trick.describe(
      "`time-bomb` leaves the rival a third of the time. `fog` shuffles the letters of their options until the last 4 s. `life-steal` gains a life if they miss.",
    ),
  })
  .meta({ id: "PlayTrick" });

export const sabotageAction = z.union([answerAction, playTrick]);

export const mark = z
  .object({
    answer: guess.nullable().describe("Null where none came in time."),
    tookMs: z.number().nullable().describe("From the question to the answer."),
    correct: z.boolean().describe("Right; or near enough; or, in a Precision Duel, the closer."),
    deviation: z
      .number()
      .nullable()
      .describe("How far off a number was, as a percentage of the true value."),
    points: z.number().describe("Added to the score."),
    lifeDelta: z.number().describe("Lives gained or lost, not cut to those that were left."),
    streak: z.int().describe("After the round."),
  })
  .meta({ id: "Mark" });

export const reveal = solution
  .extend({
    round: z.int().describe("Counts from 1."),
    question: askedQuestion.describe("As it was asked."),
    marks: z.array(mark).describe("By seat: how the round went."),
  })
  .meta({ id: "Reveal" });

const standing = z
  .object({
    score: z.number().describe("Points so far."),
    lives: z.number().nullable().describe("Null in a Party."),
    streak: z.int().describe("Right answers in a row."),
    bestStreak: z.int().describe("The longest in this match."),
    averageDeviation: z.number().nullable().describe("Of the numbers guessed, in percent."),
    out: z.boolean().describe("They resigned or left."),
    answered: z.boolean().describe("They have answered in the open round."),
    late: z.boolean().optional().describe("In a Party, they came after the first question."),
  })
  .meta({ id: "QuizStanding" });

export const quizView = z.object({
  round: z.int().describe("Counts from 1: the round that is open, or else the last that was."),
  question: askedQuestion.nullable().describe("Null unless a round is open."),
  since: z
    .number()
    .describe("When the open round began; or, with none open, when the last one closed."),
  answer: guess.nullable().describe("The viewer's own, in the open round."),
  standings: z.array(standing).describe("By seat."),
  reveals: z
    .array(reveal)
    .describe(
      "The last round that closed; and, once the match is over, all of them, oldest first. A crowd gets only the last, and none during a question that followed a reveal.",
    ),
});

const saboteur = z
  .object({
    tokens: z.int().describe("Left to spend."),
    sent: trick
      .nullable()
      .describe("What they spent a token on in this round, to hit their rival in the next."),
    suffers: trick.nullable().describe("What hits them in this round."),
    fogUntil: z
      .number()
      .nullable()
      .describe("While it is set, their options are scrambled, and so are a spectator's."),
  })
  .meta({ id: "Saboteur" });

export const sabotageView = quizView.extend({ sabotage: z.array(saboteur).describe("By seat.") });

export type SabotageAction = z.infer<typeof sabotageAction>;
export type Trick = z.infer<typeof trick>;
export type Reveal = z.infer<typeof reveal>;
export type QuizView = z.infer<typeof quizView>;
export type SabotageView = z.infer<typeof sabotageView>;
