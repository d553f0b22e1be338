import type { Figures, Game, Instant, Seat, Totals } from "../game";
import type { Answered, Difficulty, QuestionRequest, Showing } from "../questions/dealing";
import { DEALT_FORMAT, type DealtQuestion } from "../questions/kinds";
import { finite } from "../questions/pace";
import { answerOf, timerOf } from "../questions/round";
import { hasUsual } from "../standard";
import {
  expireTimers,
  giveUp,
  liveDuelOf,
  liveDuels,
  newArena,
  nextTimer,
  outcomeOf,
  phaseOf,
  play,
  postponeTimers,
  skipAbsent,
  withDuel,
  type Arena,
} from "./arena";
import { openPick, picksOpenTo, yetToPick } from "./draft";
import { blowBy, fighterIn, openIn, resultOf, type Duel } from "./duel";
import { actionsIn, openRound } from "./fight";
import { DUCKIES, LANES } from "./names";
import { simulate } from "./opponent";
import { arenaRules, type ArenaRules } from "./rules";
import { arenaAction, type ArenaAction, type ArenaView } from "./schemas";
import { openView, viewArena } from "./view";

const SHOWING: Showing = { types: ["BINARY", "MULTIPLE"], ofFour: "medium" };

/** Under `rising`, the round in which each difficulty begins. Most duels end in five to seven. */
const MEDIUM_FROM = 3;
const HARD_FROM = 6;

const TALLIES = [...DUCKIES, ...LANES.map((lane) => lane.toLowerCase())]
  .flatMap((name) => [`${name}Played`, `${name}Won`])
  .concat("duelsWon", "duelsLost");

export const arena: Game<ArenaRules, Arena, ArenaAction, ArenaView> = {
  id: "arena",
  seats: { min: 6, max: 6 },
  rules: arenaRules,
  action: arenaAction,
  isStandard: (rules) =>
    hasUsual(rules, arenaRules.parse({}), "topics", "pickSeconds", "revealSeconds"),
  start: newArena,
  apply: play,
  forfeit: giveUp,
  handsOver: ({ draft }) => openPick(draft) !== null,
  toAct(state) {
    const waiting = liveDuels(state).flatMap((duel) => openIn(duel)?.round.waiting ?? []);
    return [...yetToPick(state.draft), ...waiting.map(({ seat }) => seat)].sort((a, b) => a - b);
  },
  legal(state, seat) {
    const duel = liveDuelOf(state, seat);
    return duel ? actionsIn(duel, seat) : picksOpenTo(state.draft, seat);
  },
  phase: phaseOf,
  step(state, seat) {
    const duel = liveDuelOf(state, seat);
    return duel ? `${duel.stage.name}-${duel.fought.length}` : phaseOf(state);
  },
  outcome: outcomeOf,
  view: viewArena,
  openView,
  simulate,
  timers: {
    next: (state) => finite(nextTimer(state)),
    expire: expireTimers,
    shown: countdown,
    postpone: postponeTimers,
    skip: skipAbsent,
  },
  questions: { ...DEALT_FORMAT, showing: () => SHOWING, wanted, supply, answers },
  figures: { of: figuresOf, career: careerOf },
};

function wanted(arena: Arena): QuestionRequest | null {
  const duel = nextToDeal(arena);
  if (!duel) return null;
  const topic = arena.topics[duel.lane];
  return {
    ...SHOWING,
    kind: "choice",
    categories: topic === "general" ? [] : [topic],
    easy: false,
    streak: 0,
    used: keysSoFar(arena, duel),
    ofFour: difficultyOf(duel),
  };
}

function supply(arena: Arena, question: DealtQuestion | null, at: Instant): Arena {
  const duel = nextToDeal(arena);
  if (!duel || !question) return { ...arena, outOfQuestions: true };
  return withDuel(arena, openRound(duel, question, at));
}

function answers({ duels }: Arena): Answered[] {
  return duels.flatMap(({ fought, fighters }) =>
    fought.flatMap(({ round }) => fighters.map(({ seat }) => answerOf(round, seat))),
  );
}

function nextToDeal(arena: Arena): Duel | undefined {
  return liveDuels(arena).find(({ stage }) => stage.name === "dealing");
}

function difficultyOf({ rules, fought }: Duel): Difficulty {
  if (rules.difficulty !== "rising") return rules.difficulty;
  const round = fought.length + 1;
  if (round >= HARD_FROM) return "hard";
  return round >= MEDIUM_FROM ? "medium" : "easy";
}

/**
 * The keys used in every lane, since everyone can watch them all. A dealer repeats the earliest
 * first, so this lane's keys come after the others', and those of open rounds come last.
 */
function keysSoFar({ duels }: Arena, own: Duel): string[] {
  const others = duels
    .flatMap((duel) => (duel === own ? [] : duel.fought))
    .sort((a, b) => a.round.askedAt - b.round.askedAt);
  const open = duels.flatMap((duel) => openIn(duel) ?? []);
  return [...others, ...own.fought, ...open].flatMap(({ round }) => round.question.keys);
}

/** What is recorded of a seat's match. A win for a Duckie or a lane is the team's. */
function figuresOf(arena: Arena, seat: Seat): Figures {
  const duel = arena.duels.find((each) => fighterIn(each, seat));
  const duckie = duel && fighterIn(duel, seat)?.duckie;
  if (!duckie) return {};
  const won = Number(outcomeOf(arena)?.winners.includes(seat));
  const winner = resultOf(duel)?.winner;
  const blows = duel.fought.map((each) => blowBy(each, seat));
  const times = blows.flatMap(({ tookMs }) => tookMs ?? []);
  const lane = duel.lane.toLowerCase();
  return {
    ...{ [`${duckie}Played`]: 1, [`${duckie}Won`]: won },
    ...{ [`${lane}Played`]: 1, [`${lane}Won`]: won },
    duelsWon: Number(winner === seat),
    duelsLost: Number(winner !== undefined && winner !== seat),
    answers: times.length,
    rightAnswers: blows.filter(({ correct }) => correct).length,
    answerMs: times.reduce((sum, each) => sum + each, 0),
  };
}

/** A round that was missed counts in neither accuracy nor time, as it may be a lost connection. */
function careerOf({ total }: Totals): Figures {
  const answers = total("answers");
  return {
    ...Object.fromEntries(TALLIES.map((name) => [name, total(name)])),
    ...(answers > 0 && {
      accuracy: (100 * total("rightAnswers")) / answers,
      averageAnswerMs: Math.round(total("answerMs") / answers),
    }),
  };
}

/** The viewer's countdown. Someone who only watches the duels has none, as each lane shows its own. */
function countdown(state: Arena, seat: Seat | null): Instant | null {
  if (phaseOf(state) !== "duels") return nextTimer(state);
  const duel = liveDuelOf(state, seat);
  return duel ? finite(timerOf(duel)) : null;
}
