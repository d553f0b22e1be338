import type { Locale, Seat } from "../game";
import {
  chosenOption,
  cooldownOf,
  healthOf,
  isSuddenDeath,
  openIn,
  resultOf,
  type Duel,
} from "./duel";
import { timerOf, type Round } from "../questions/round";
import { asked, solutionOf } from "../questions/kinds";
import { lanesWon, liveDuelOf, outcomeOf, type Arena } from "./arena";
import { isDebugging, removedFor } from "./fight";
import { LANES, teamOf } from "./names";
import type { ArenaView, Blow, DuelReveal, DuelView } from "./schemas";

export function viewArena(arena: Arena, viewer: Seat | null, locale: Locale): ArenaView {
  const view = wholeView(arena, viewer, locale);
  const isConfidential = arena.duels.some(({ fought }) => fought[0]?.round.question.confidential);
  if (viewer !== null || !isConfidential) return view;
  const lanes = view.lanes.map(({ duel, ...lane }) => {
    const last = duel?.reveals.findLast(({ blows }) => blows.length > 0);
    return { ...lane, duel: duel && { ...duel, reveals: last ? [last] : [] } };
  });
  return { ...view, lanes };
}

function wholeView(arena: Arena, viewer: Seat | null, locale: Locale): ArenaView {
  const { draft, duels, topics } = arena;
  const isOver = outcomeOf(arena) !== null;
  const seesLaneOf = (seat: Seat): boolean =>
    duels.length > 0 || (viewer !== null && teamOf(viewer) === teamOf(seat));
  return {
    since: draft.since,
    fighters: draft.picks.map(({ duckie, lane }, seat) => ({
      team: teamOf(seat),
      duckie,
      locked: lane !== null,
      lane: seesLaneOf(seat) ? lane : null,
    })),
    lanes: LANES.map((lane) => {
      const duel = duels.find((each) => each.lane === lane);
      return { lane, topic: topics[lane], duel: duel ? viewDuel(duel, locale, isOver) : null };
    }),
    score: { BLUE: lanesWon(arena, "BLUE"), RED: lanesWon(arena, "RED") },
    ...ownRound(liveDuelOf(arena, viewer), viewer),
  };
}

/** A replay's view, which also shows everyone's picks. All other secrets show at each reveal anyway. */
export function openView(arena: Arena, locale: Locale): ArenaView {
  const view = wholeView(arena, null, locale);
  const fighters = view.fighters.map((each, seat) => ({ ...each, ...arena.draft.picks[seat] }));
  return { ...view, fighters };
}

/** The parts of an open round that only this seat may see. */
function ownRound(
  duel: Duel | undefined,
  seat: Seat | null,
): Pick<ArenaView, "answer" | "removed"> {
  const open = duel && openIn(duel);
  if (!open || seat === null) return { answer: null, removed: [] };
  const optionId = chosenOption(open.round, seat);
  return {
    answer: optionId === null ? null : { optionId, ability: open.armed.includes(seat) },
    removed: removedFor(duel, seat),
  };
}

/** A duel as every viewer sees it. */
function viewDuel(duel: Duel, locale: Locale, isOver: boolean): DuelView {
  const { stage, fought, fighters } = duel;
  const result = resultOf(duel);
  const isLive = !result && !isOver;
  const round = isLive ? openIn(duel)?.round : undefined;
  return {
    status: result ? "FINISHED" : isOver ? "CANCELLED" : "ACTIVE",
    result,
    round: fought.length + Number(stage.name === "question"),
    suddenDeath: isSuddenDeath(duel),
    question: round ? asked(round.question, locale) : null,
    since: stage.name === "question" ? stage.round.askedAt : stage.since,
    deadline: isLive && stage.name !== "dealing" ? timerOf(duel) : null,
    duellists: fighters.map(({ seat }) => ({
      seat,
      health: healthOf(duel, seat),
      cooldown: cooldownOf(duel, seat),
      answered: round?.answers[seat] !== undefined,
      debugging: isLive && isDebugging(duel, seat),
    })),
    reveals: revealsOf(duel, locale, isOver),
  };
}

type Shown = { round: Round; suddenDeath: boolean; blows: readonly Blow[] };

function revealsOf(duel: Duel, locale: Locale, isOver: boolean): DuelReveal[] {
  const open = isOver && openIn(duel);
  const unfinished = open ? [{ ...open, suddenDeath: isSuddenDeath(duel), blows: [] }] : [];
  const rounds: Shown[] = [...duel.fought, ...unfinished];
  const skipped = isOver ? 0 : Math.max(0, rounds.length - 1);
  return rounds.slice(skipped).map(({ round, suddenDeath, blows }, index) => ({
    round: skipped + index + 1,
    suddenDeath,
    question: asked(round.question, locale),
    ...solutionOf(round.question, locale),
    blows: [...blows],
  }));
}
