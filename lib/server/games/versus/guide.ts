import { quizView, reveal, sabotageAction, sabotageView } from "../../../games/versus/schemas";
import type { Guide } from "../../openapi/guide";
import { term, type Term } from "../../openapi/term";
import { QUESTION_TERMS } from "./question-terms";

const ROUND = {
  round: "Counts from 1: the round that is open, or else the last that was.",
  question: "Null unless a round is open.",
  since: "When the open round began; or, with none open, when the last one closed.",
  reveals: "The last round that closed; and, once the match is over, all of them, oldest first.",
};

const [chosen, guessed] = quizView.shape.answer.unwrap().options;

const terms: readonly Term[] = [
  ...QUESTION_TERMS,
  term(chosen, "ChosenOption", { optionId: "The option that was chosen." }),
  term(guessed, "GuessedNumber", { value: "The number that was guessed." }),
  term(reveal, "Reveal", {
    round: "Counts from 1.",
    question: "As it was asked.",
    marks: "By seat: how the round went.",
  }),
  term(reveal.shape.marks.element, "Mark", {
    answer: "Null where none came in time.",
    tookMs: "From the question to the answer.",
    correct: "Right; or near enough; or, in a Precision Duel, the closer.",
    deviation: "How far off a number was, as a percentage of the true value.",
    points: "Added to the score.",
    lifeDelta: "Lives gained or lost, not cut to those that were left.",
    streak: "After the round.",
  }),
  term(quizView.shape.standings.element, "QuizStanding", {
    score: "Points so far.",
    lives: "Null in a Party.",
    streak: "Right answers in a row.",
    bestStreak: "The longest in this match.",
    averageDeviation: "Of the numbers guessed, in percent.",
    out: "They resigned or left.",
    answered: "In the open round.",
  }),
  term(quizView, null, {
    ...ROUND,
    answer: "The viewer's own, in the open round.",
    standings: "By seat.",
  }),
  term(sabotageAction.options[1], "PlayTrick", {
    trick: `\`time-bomb\` leaves the rival a third of the time. \`fog\` shuffles the letters of
their options until the last 4 s. \`life-steal\` gains a life if they miss.`,
  }),
  term(sabotageView, null, { sabotage: "By seat." }),
  term(sabotageView.shape.sabotage.element, "Saboteur", {
    tokens: "Left to spend.",
    sent: "What they spent a token on in this round, to hit their rival in the next.",
    suffers: "What hits them in this round.",
    fogUntil: "While it is set, their options are scrambled.",
  }),
];

const quiz = { phases: ["question", "reveal"], state: quizView, terms };
const alone = {
  ...quiz,
  topic: {
    name: "Solo",
    description: "Quiz games for one, with no room.",
    paths: /^\/api\/game\//,
  },
};
const solo = { ...alone, endings: ["knockout", "no-questions"] };
const duel = { ...quiz, endings: ["knockout", "lives", "score", "no-questions"] };

const DUEL = `Both players get the same question, and only a first answer counts. The last one alive
wins; after the last round, whoever has more lives, and then more points.`;
const BINARY = `${DUEL} A question has two options. The right one scores 50 times the new streak. A
wrong or late answer costs a life, or two if the rival was right on a streak of two or more.`;
const EXAMPLE = "For a number, `legal` holds one valid guess, which tells nothing.";

export const VERSUS_GUIDES: Readonly<Record<string, Guide>> = {
  survival: {
    ...solo,
    about: `Three lives, two options a question, and no clock. The right option scores 50 times the
new streak, and the wrong one costs a life.`,
  },
  precision: {
    ...solo,
    about: `100 lives, a number to guess in each round, and no clock. A guess scores 100 less its
deviation in percent, and costs lives if it is outside the question's tolerance.`,
  },
  daily: {
    ...alone,
    endings: ["completed", "no-questions"],
    about: `Ten questions, the same for everyone on a day of UTC: a choice of two and a number, in
turn, with no lives and no clock. A round scores 100 times its merit, as in a Party.`,
  },
  "binary-duel": { ...duel, about: BINARY },
  "precision-duel": {
    ...duel,
    about: `${DUEL} Each guesses a number. The closer by ratio scores 100, so half and double tie;
the further guess, or none, costs a life. ${EXAMPLE}`,
  },
  sabotage: {
    ...duel,
    state: sabotageView,
    about: `${BINARY} Every second answer of a streak earns a token. A player may spend one a round
on a trick, before answering, and is then still to act. It hits the rival's next round.`,
  },
  party: {
    ...quiz,
    endings: ["score", "no-questions"],
    about: `Everyone answers at once: a choice of two and a number, in turn. A round scores merit ×
(700 + 300 × the share of the time left). Merit is 1 for the right option; for a number it falls
from 1 to 0 at a quarter or four times the truth. The highest score wins. ${EXAMPLE}`,
  },
};
