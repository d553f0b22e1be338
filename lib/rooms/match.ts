import type { Forfeit, Game, Instant, Move, Outcome, Seat } from "../games/game";
import type { Seed } from "../games/random";
import { accept, refuse, type RefusalReason, type Result } from "../games/result";
import type { EventOf, Person, Player } from "./events";
import { rulesOf, type ClockRule, type RoomRules } from "./rules";

/** One game being played in a room: its state, and each seat's clock. */
export type Match = {
  readonly game: Game;
  readonly id: string;
  /** The number of the event that started it. */
  readonly startNumber: number;
  readonly startedAt: Instant;
  readonly seed: Seed;
  readonly first: Seat;
  readonly rated: boolean;
  readonly rules: RoomRules;
  readonly players: readonly Player[];
  /** How many of the players were there at the start. Latecomers follow them, and are never rated. */
  readonly starters: number;
  readonly presenter?: Person;
  readonly state: unknown;
  /** These two follow from the state. They are kept because each request asks for them many times. */
  readonly outcome: Outcome | null;
  readonly toAct: Seat[];
  /** Empty in a group's game, which keeps its own time. */
  readonly clocks: readonly Clock[];
  /** In a group's game, when the round or the reveal began. */
  readonly stepSince: Instant;
  /** The seat whose move led to this state. Undefined if a timer or a forfeit did. */
  readonly mover?: Seat;
  /** The seats that have made at least one move. Placing a fleet is a move. */
  readonly moved: readonly Seat[];
  readonly aborted: boolean;
  /** The end of the last outage whose time was given back, or else the match's start. */
  readonly resumedAt: Instant;
};

/** One seat's clock. It runs from `since`, and stands still while that is null. */
type Clock = {
  readonly leftMs: number;
  readonly since: Instant | null;
  /**
   * True while setting up, such as placing a fleet. That has its own time limit, and does not use
   * the clock.
   */
  readonly preparing: boolean;
};

/** The reason in the outcome of a match that was called off. */
export const ABORTED = "aborted";

export function startMatch(game: Game, event: EventOf<"started">, startNumber: number): Match {
  const { matchId: id, seed, first, players, at, rated = false, presenter } = event;
  const rules = rulesOf(game).parse(event.rules);
  const state = game.start(rules, { seats: players.length, first, seed, at });
  const leftMs = (rules.clock?.seconds ?? 0) * 1000;
  const clocks = (game.group ? [] : players).map(() => ({ leftMs, since: null, preparing: false }));
  const terms = {
    game,
    id,
    startNumber,
    startedAt: at,
    seed,
    first,
    rated,
    rules,
    players,
    presenter,
  };
  const progress = { outcome: null, toAct: [], moved: [], aborted: false, resumedAt: at };
  return advance(
    { ...terms, ...progress, starters: players.length, stepSince: at, state, clocks },
    state,
    at,
  );
}

export function playMove(match: Match, move: Move<{ type: string }>): Result<Match, RefusalReason> {
  const next = match.game.apply(match.state, move);
  return next.ok ? accept(advance(match, next.value, move.at, move.seat)) : next;
}

/** Does what the host has asked. A game that has no such action refuses it. */
export function playHostAction(
  match: Match,
  sent: { type: string },
  at: Instant,
): Result<Match, RefusalReason> {
  const { host } = match.game;
  const action = host?.action.safeParse(sent).data;
  if (!host || !action) return refuse("invalid-request");
  const next = host.apply(match.state, { action, at });
  return next.ok ? accept(advance(match, next.value, at)) : next;
}

export function seatLatecomer(match: Match, player: Player, at: Instant): Match {
  const state = match.game.group?.arrive(match.state, at);
  if (!state) throw new Error("A latecomer was seated in a match that takes none");
  return advance({ ...match, players: [...match.players, player] }, state, at);
}

export function forfeitSeat(match: Match, seat: Seat, reason: Forfeit, at: Instant): Match {
  return advance(match, match.game.forfeit(match.state, seat, reason, at), at);
}

export function expireTimers(match: Match, at: Instant): Match {
  return advance(match, match.game.timers?.expire(match.state) ?? match.state, at);
}

export function skipSeats(match: Match, absent: readonly Seat[], at: Instant): Match {
  return advance(match, match.game.timers?.skip(match.state, absent, at) ?? match.state, at);
}

/** Moves the start of every running clock and timer to `later(start)`. */
export function postponeMatch(match: Match, later: (start: Instant) => Instant): Match {
  return {
    ...match,
    state: match.game.timers?.postpone(match.state, later) ?? match.state,
    clocks: match.clocks.map((clock) =>
      clock.since === null ? clock : { ...clock, since: later(clock.since) },
    ),
  };
}

export function abortMatch(match: Match, at: Instant): Match {
  const clocks = match.clocks.map((clock) => stopClock(clock, match.rules.clock, at, false));
  return { ...match, clocks, aborted: true, outcome: { winners: [], reason: ABORTED }, toAct: [] };
}

export function everyoneHasMoved({ moved, starters }: Match): boolean {
  return moved.filter((seat) => seat < starters).length === starters;
}

/** Whether either player may still call off this match, which is in play. */
export function canAbort(match: Match): boolean {
  return match.game.seats.max === 2 && !everyoneHasMoved(match);
}

export function supplyQuestion(match: Match, { question, at }: EventOf<"dealt">): Match {
  const { questions } = match.game;
  if (!questions?.wanted(match.state)) throw new Error("A question was dealt that nobody wanted");
  const dealt = question && questions.schema.parse(question);
  return advance(match, questions.supply(match.state, dealt, at), at);
}

/** When this seat's turn began, or null while it has nothing to do. */
export function turnBeganAt(match: Match, seat: Seat): Instant | null {
  if (match.game.group) return match.toAct.includes(seat) ? match.stepSince : null;
  return match.clocks[seat]?.since ?? null;
}

/** When this seat runs out of time. A computer never does. */
export function deadlineOf(match: Match, seat: Seat): Instant | null {
  const clock = match.clocks[seat];
  const rule = match.rules.clock;
  if (!clock || clock.since === null || rule === null) return null;
  if (match.players[seat]?.kind === "computer") return null;
  return clock.since + (clock.preparing ? rule.setupSeconds * 1000 : clock.leftMs);
}

export function stepOf(match: Match, seat: Seat | null): string {
  return `${match.startNumber}.${match.game.step(match.state, seat)}`;
}

export function isStepOfMatch(match: Match, step: string): boolean {
  return step.startsWith(`${match.startNumber}.`);
}

/** Moves on to a new state. A seat's turn ends when it moves, or when its step does. */
function advance(match: Match, state: unknown, at: Instant, mover?: Seat): Match {
  const { game, rules } = match;
  const toAct = game.toAct(state);
  const preparing = game.preparing?.(state) ?? false;
  const clocks = match.clocks.map((clock, seat) => {
    const acts = toAct.includes(seat);
    const sameTurn =
      acts && seat !== mover && game.step(state, seat) === game.step(match.state, seat);
    const settled = sameTurn ? clock : stopClock(clock, rules.clock, at, seat === mover);
    return acts && settled.since === null ? { ...settled, since: at, preparing } : settled;
  });
  const isFirstMove = mover !== undefined && !match.moved.includes(mover);
  const moved = isFirstMove ? [...match.moved, mover] : match.moved;
  const isNewStep = game.group && game.step(state, null) !== game.step(match.state, null);
  const stepSince = isNewStep ? at : match.stepSince;
  return { ...match, state, outcome: game.outcome(state), toAct, clocks, mover, moved, stepSince };
}

function stopClock(clock: Clock, rule: ClockRule | null, at: Instant, moved: boolean): Clock {
  if (clock.since === null) return clock;
  if (rule?.type !== "total" || clock.preparing) return { ...clock, since: null };
  const earned = moved ? rule.incrementSeconds * 1000 : 0;
  return { ...clock, since: null, leftMs: Math.max(0, clock.leftMs - (at - clock.since)) + earned };
}
