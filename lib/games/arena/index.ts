import type { Figures, Game, Instant, Seat, Totals } from "../game";
import { DEALT_FORMAT } from "../questions/kinds";
import { finite } from "../questions/pace";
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
  type Arena,
} from "./arena";
import { answers, supply, wanted } from "./dealing";
import { openPick, picksOpenTo, yetToPick } from "./draft";
import { blowBy, fighterIn, KIND, openIn, resultOf } from "./duel";
import { actionsIn, timerOf } from "./fight";
import { DUCKIES, LANES } from "./names";
import { simulate } from "./opponent";
import { arenaRules, type ArenaRules } from "./rules";
import { arenaAction, type ArenaAction, type ArenaView } from "./schemas";
import { openView, viewArena } from "./view";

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
  questions: { ...DEALT_FORMAT, kinds: [KIND], wanted, supply, answers },
  figures: { of: figuresOf, career: careerOf },
};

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
