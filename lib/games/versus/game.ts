import type { Figures, Game, Instant, Locale, Outcome, Seat, Totals } from "../game";
import { roundsFor, type Answered } from "../questions/dealing";
import {
  answerAction,
  asked,
  DEALT_FORMAT,
  questionType,
  solutionOf,
  type AnswerAction,
} from "../questions/kinds";
import { simulateAnswer } from "../questions/opponent";
import { finite } from "../questions/pace";
import {
  answerOf,
  awaits,
  deadlineFor,
  markingOf,
  possibleAnswers,
  postpone,
  timerOf,
} from "../questions/round";
import {
  averageDeviation,
  firstStanding,
  openRound,
  roundNumber,
  runOut,
  showingOf,
  skip,
  supply,
  takeAnswer,
  wanted,
  withdraw,
  type Mode,
  type PacedRules,
  type Played,
  type Quiz,
  type Standing,
} from "./quiz";
import type { QuizView, Reveal } from "./schemas";

type AnyQuizGame<Rules extends PacedRules> = Game<Rules, Quiz<Rules>, AnswerAction, QuizView>;
type QuizGame<Rules extends PacedRules> = Omit<AnyQuizGame<Rules>, "host" | "group"> &
  Required<Pick<AnyQuizGame<Rules>, "timers" | "questions" | "simulate" | "figures">>;

type Definition<Rules extends PacedRules> = Pick<
  AnyQuizGame<Rules>,
  "id" | "seats" | "rules" | "isStandard" | "boards" | "replayOpensAt"
>;

/** Makes a game that rooms can play from one mode of the quiz. */
export function quizGame<Rules extends PacedRules>(
  definition: Definition<Rules>,
  mode: Mode<Quiz<Rules>>,
): QuizGame<Rules> {
  const outcome = (quiz: Quiz<Rules>): Outcome | null =>
    quiz.stage.name === "no-questions"
      ? { winners: [], reason: "no-questions" }
      : mode.outcome(quiz);
  return {
    ...definition,
    action: answerAction,
    start: (rules, { seats, at }) => ({
      rules,
      standings: Array.from({ length: seats }, () => firstStanding(mode.lives(rules))),
      played: [],
      stage: { name: "dealing", since: at },
    }),
    apply: (quiz, move) => takeAnswer(mode, quiz, move),
    forfeit: (quiz, seat, reason, at) => withdraw(mode, quiz, { seat, reason, at }),
    toAct: (quiz) => openRound(quiz)?.waiting.map(({ seat }) => seat) ?? [],
    legal(quiz, seat) {
      const round = openRound(quiz);
      return round && awaits(round, seat) ? possibleAnswers(round.question) : [];
    },
    phase: ({ stage }) => stage.name,
    step: ({ stage, played }) => `${stage.name}-${played.length}`,
    outcome,
    view: (quiz, seat, locale) => viewQuiz(quiz, seat, locale, outcome(quiz) !== null),
    openView: (quiz, locale) =>
      viewQuiz({ ...quiz, confidential: false }, null, locale, outcome(quiz) !== null),
    simulate(quiz, seat, { level, random }) {
      const round = openRound(quiz);
      return round && simulateAnswer(round, seat, { level, random });
    },
    timers: {
      next: (quiz) => finite(timerOf(quiz)),
      expire: (quiz) => runOut(mode, quiz),
      shown: countdown,
      postpone,
      skip: (quiz, absent, at) => skip(mode, quiz, absent, at),
    },
    questions: {
      ...DEALT_FORMAT,
      showing: (rules) => showingOf(mode, rules),
      packDefaults(rules, given, countOf) {
        const isOpen = (rule: string): boolean => rule in rules && !given.includes(rule);
        const kinds = isOpen("kinds") && { kinds: questionType.options };
        const count = countOf(showingOf(mode, { ...rules, ...kinds }));
        return { ...kinds, ...(isOpen("rounds") && { rounds: roundsFor(count) }) };
      },
      wanted: (quiz) => wanted(mode, quiz),
      supply: (quiz, question, at) => supply(mode, quiz, question, at),
      answers: answersIn,
    },
    figures: { of: figuresOf, career: careerOf },
  };
}

function countdown(quiz: Quiz, seat: Seat | null): Instant | null {
  const round = openRound(quiz);
  return finite(round ? deadlineFor(round, seat) : timerOf(quiz));
}

/** What is recorded of a seat's match. */
export function figuresOf({ standings }: Pick<Quiz, "standings">, seat: Seat): Figures {
  const { score = 0, bestStreak = 0, guesses = 0, deviations = 0 } = standings[seat] ?? {};
  return { score, bestStreak, guesses, deviations };
}

/** Every seat's result in each closed round. A player who has left is not counted as missing. */
function answersIn({ played, standings }: Quiz): Answered[] {
  return played.flatMap(({ round }) =>
    standings.flatMap(({ forfeit }, seat) =>
      forfeit && !round.answers[seat] ? [] : [answerOf(round, seat)],
    ),
  );
}

function careerOf({ total, best }: Totals): Figures {
  const average = averageDeviation({ guesses: total("guesses"), deviations: total("deviations") });
  return {
    bestScore: best("score"),
    bestAnswerStreak: best("bestStreak"),
    ...(average !== null && { averageDeviation: average }),
  };
}

/** An open round shows only its question, who has answered, and the viewer's own answer. */
export function viewQuiz(quiz: Quiz, seat: Seat | null, locale: Locale, isOver: boolean): QuizView {
  const { stage, standings, played } = quiz;
  const round = openRound(quiz);
  const listsAll = isOver && (seat !== null || !quiz.confidential);
  return {
    round: roundNumber(quiz),
    question: round && asked(round.question, locale),
    since: stage.name === "question" ? stage.round.askedAt : stage.since,
    answer: (seat !== null && round?.answers[seat]?.guess) || null,
    standings: standings.map((standing, each) =>
      viewStanding(standing, round?.answers[each] !== undefined),
    ),
    reveals: revealsOf(quiz, locale, listsAll ? 0 : Math.max(0, played.length - 1)),
  };
}

export function viewStanding(standing: Standing, answered: boolean): QuizView["standings"][number] {
  return {
    score: standing.score,
    lives: standing.lives === Infinity ? null : standing.lives,
    streak: standing.streak,
    bestStreak: standing.bestStreak,
    averageDeviation: averageDeviation(standing),
    out: standing.forfeit !== null,
    answered,
    ...(Boolean(standing.from) && { late: true }),
  };
}

/** The closed rounds from that place on, but for any that the host skipped. */
export function revealsOf({ played }: Quiz, locale: Locale, from = 0): Reveal[] {
  return played
    .slice(from)
    .flatMap((each, index) =>
      each.round.isSkipped ? [] : [revealOf(each, from + index + 1, locale)],
    );
}

function revealOf(played: Played, number: number, locale: Locale): Reveal {
  const { question } = played.round;
  return {
    round: number,
    question: asked(question, locale, true),
    ...solutionOf(question, locale),
    marks: played.marks.flatMap((_, seat) => markOf(played, seat) ?? []),
  };
}

/** Undefined for a latecomer who came after the round had closed. */
export function markOf({ round, marks }: Played, seat: Seat): Reveal["marks"][number] | undefined {
  const [mark, given] = [marks[seat], round.answers[seat]];
  const isMeasured = given && "value" in given.guess;
  return (
    mark && {
      ...mark,
      answer: given?.guess ?? null,
      tookMs: given?.tookMs ?? null,
      deviation: isMeasured ? markingOf(round, seat).deviation : null,
    }
  );
}
