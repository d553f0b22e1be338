import type { Game, Instant, Locale, Outcome, Seat } from "../../game";
import type { Answered } from "../../questions/dealing";
import { kindOf } from "../../questions/kinds";
import { finite } from "../../questions/pace";
import { possibleAnswers, postpone, timerOf } from "../../questions/round";
import { refuse } from "../../result";
import { figuresOf, quizGame } from "../game";
import { openRound } from "../quiz";
import * as alone from "./homework";
import { mode } from "./marking";
import { winnersOf } from "./ranking";
import { isStandardParty, partyRules, settleRules, type PartyRules } from "./rules";
import {
  hostAction,
  partyAction,
  type HostAction,
  type PartyAction,
  type PartyView,
} from "./schemas";
import { isHomework, questionsAsked, sheetOf, sheetsOf, type Party } from "./sheets";
import * as together from "./together";
import { attemptView, phoneView, progressView, wholeView } from "./view";

/** A Party with no get-ready, no pause and no homework is a quiz like the others. */
const quiz = quizGame(
  { id: "party", seats: { min: 2, max: 12 }, rules: partyRules, isStandard: isStandardParty },
  mode,
);

export const party: Game<PartyRules, Party, PartyAction, PartyView> = {
  id: quiz.id,
  seats: quiz.seats,
  rules: partyRules,
  isStandard: isStandardParty,
  action: partyAction,

  start: (rules, setup) =>
    rules.pace === "own" ? alone.begin(rules, setup.seats, setup.at) : quiz.start(rules, setup),
  apply(state, { seat, action, at }) {
    if (isHomework(state)) return alone.play(state, { seat, action, at });
    if (action.type === "next") return refuse("invalid-request");
    return state.pausedAt === undefined
      ? quiz.apply(state, { seat, action, at })
      : refuse("paused");
  },
  forfeit: (state, seat, reason, at) =>
    isHomework(state)
      ? alone.withdraw(state, seat, reason, at)
      : quiz.forfeit(state, seat, reason, at),
  host: {
    action: hostAction,
    apply: (state, { action, at }: { action: HostAction; at: Instant }) =>
      isHomework(state) ? alone.direct(state, action) : together.direct(state, action, at),
  },

  toAct(state) {
    if (!isHomework(state)) return state.pausedAt === undefined ? quiz.toAct(state) : [];
    return state.isEnded
      ? []
      : [...state.attempts.keys()].filter((seat) => alone.hasWork(state, seat));
  },
  legal(state, seat) {
    if (!isHomework(state)) return state.pausedAt === undefined ? quiz.legal(state, seat) : [];
    const attempt = state.attempts[seat];
    if (!attempt || !alone.hasWork(state, seat)) return [];
    const round = openRound(attempt);
    return round ? possibleAnswers(round.question) : [{ type: "next" }];
  },
  phase(state, seat = null) {
    if (!isHomework(state)) return state.stage.name;
    const attempt = seat === null ? undefined : state.attempts[seat];
    if (seat === null || !attempt) return "open";
    return alone.hasWork(state, seat) ? attempt.stage.name : "done";
  },
  step(state, seat) {
    const rounds = isHomework(state) ? state.attempts[seat ?? -1] : state;
    return rounds ? quiz.step(rounds, seat) : "open";
  },
  outcome,

  view(state, seat, locale) {
    if (!isHomework(state)) return wholeView(state, seat, locale);
    return seat === null ? progressView(state) : attemptView(state, seat, locale);
  },
  openView: (state, locale) =>
    isHomework(state)
      ? progressView(state)
      : wholeView({ ...state, confidential: false }, null, locale),
  simulate: (state, seat, simulation) =>
    isHomework(state) ? null : quiz.simulate(state, seat, simulation),

  group: {
    settle: settleRules,
    terms: ({ seats, presenter, pace, closesAt, ranking, answers, generatedNames }) => ({
      seats,
      hasPresenter: presenter,
      openUntil: pace === "own" ? (closesAt ?? 0) : null,
      hidesOthers: pace === "own" || !ranking,
      hidesPlaces: !ranking,
      hidesAnswers: answers === "at-close",
      generatedNames,
    }),
    questionsAsked,
    sheetOf,
    arrive: (state, at) => (isHomework(state) ? alone.arrive(state, at) : together.arrive(state)),
    phoneRules: { only: undefined },
    phoneView(state, seat, locale: Locale) {
      const view = isHomework(state)
        ? attemptView(state, seat, locale)
        : phoneView(state, seat, locale);
      return { view, seats: view.leaders.map((leader) => leader.seat) };
    },
  },

  timers: {
    next: (state) => (isHomework(state) ? alone.nextTimer(state) : together.nextTimer(state)),
    expire: (state) => (isHomework(state) ? alone.expire(state) : together.expire(state)),
    shown: countdown,
    postpone(state, later) {
      if (isHomework(state)) return alone.postponeAll(state, later);
      return state.pausedAt === undefined ? postpone(state, later) : state;
    },
    skip: (state, absent, at) =>
      isHomework(state) || state.pausedAt !== undefined
        ? state
        : quiz.timers.skip(state, absent, at),
  },

  questions: {
    ...quiz.questions,
    packDefaults(rules, given, countOf) {
      const usual = quiz.questions.packDefaults?.(rules, given, countOf);
      const showing = quiz.questions.showing({ ...rules, ...usual });
      return { ...usual, ...(rules.order === "pack" && { rounds: Math.max(1, countOf(showing)) }) };
    },
    wanted: (state) => (isHomework(state) ? alone.wanted(state) : quiz.questions.wanted(state)),
    supply: (state, question, at) =>
      isHomework(state) ? alone.deal(state, question, at) : together.deal(state, question, at),
    answers(state) {
      const { questions, sheets } = sheetsOf(state);
      const answers: Answered[] = [];
      for (const [round, question] of questions.entries()) {
        if (kindOf(question).isUnscored) continue;
        sheets.forEach(({ marks }, seat) => {
          const mark = marks[round];
          if (mark) answers.push({ question, seat, correct: mark.correct });
        });
      }
      return answers;
    },
  },
  figures: {
    ...quiz.figures,
    of: (state, seat) =>
      figuresOf(isHomework(state) ? { standings: alone.standingsOf(state) } : state, seat),
  },
};

function outcome(state: Party): Outcome | null {
  if (!isHomework(state)) return quiz.outcome(state);
  if (state.isDealt && state.questions.length === 0) return { winners: [], reason: "no-questions" };
  if (!state.isEnded) return null;
  return { winners: winnersOf(alone.standingsOf(state), state.rules), reason: "score" };
}

function countdown(state: Party, seat: Seat | null): Instant | null {
  if (!isHomework(state)) return finite(together.deadlineOf(state));
  const attempt = state.attempts[seat ?? -1];
  return attempt ? finite(timerOf(attempt)) : null;
}
