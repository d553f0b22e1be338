import type { Forfeit, Game, Instant, Move, Outcome, Seat } from "../games/game";
import type { Seed } from "../games/random";
import type { Refusal } from "../games/refusals";
import { accept, type Result } from "../games/result";
import { flagFallsAt, newClock, startClock, stopClock, type Clock } from "./clock";
import type { EventOf, Player } from "./events";
import { rulesOf, type RoomRules } from "./rules";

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
  readonly state: unknown;
  readonly clocks: readonly Clock[];
  /** Whose move made this state, if a move did. */
  readonly mover?: Seat;
};

export function startMatch(game: Game, event: EventOf<"started">, startNumber: number): Match {
  const { matchId: id, seed, first, players, at, rated = false } = event;
  const rules = rulesOf(game).parse(event.rules);
  const state = game.start(rules, { seats: players.length, first, seed, at });
  const clocks = players.map(() => newClock(rules.clock));
  const terms = { game, id, startNumber, startedAt: at, seed, first, rated, rules, players };
  return advance({ ...terms, state, clocks }, state, at);
}

export function playMove(match: Match, move: Move<{ type: string }>): Result<Match, Refusal> {
  const next = match.game.apply(match.state, move);
  return next.ok ? accept(advance(match, next.value, move.at, move.seat)) : next;
}

export function forfeitSeat(match: Match, seat: Seat, reason: Forfeit, at: Instant): Match {
  return advance(match, match.game.forfeit(match.state, seat, reason, at), at);
}

export function expireTimers(match: Match, at: Instant): Match {
  return advance(match, match.game.timers?.expire(match.state) ?? match.state, at);
}

export function supplyQuestion(match: Match, { question, at }: EventOf<"dealt">): Match {
  const { questions } = match.game;
  if (!questions?.wanted(match.state)) throw new Error("A question was dealt that nobody wanted");
  return advance(match, questions.supply(match.state, question, at), at);
}

export function outcomeOf(match: Match): Outcome | null {
  return match.game.outcome(match.state);
}

export function seatsToAct(match: Match): Seat[] {
  return match.game.toAct(match.state);
}

/** When this seat's turn began, or null while it has nothing to do. */
export function turnBeganAt(match: Match, seat: Seat): Instant | null {
  return match.clocks[seat]?.since ?? null;
}

/** When this seat runs out of time. A computer never does. */
export function deadlineOf(match: Match, seat: Seat): Instant | null {
  const clock = match.clocks[seat];
  if (!clock || match.players[seat]?.kind === "computer") return null;
  return flagFallsAt(clock, match.rules.clock);
}

export function stepOf(match: Match, seat: Seat | null): string {
  return `${match.startNumber}.${match.game.step(match.state, seat)}`;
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
    return acts ? startClock(settled, at, preparing) : settled;
  });
  return { ...match, state, clocks, mover };
}
