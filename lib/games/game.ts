import type { ZodType } from "zod";
import type { Answered, Marked, QuestionRequest, Showing } from "./questions/dealing";
import type { DealtQuestion, Question } from "./questions/kinds";
import type { Random, Seed } from "./random";
import type { Accepted, RefusalReason, Result } from "./result";

export type Seat = number;

/** The other seat, in a game for two. */
export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

/** Epoch milliseconds. */
export type Instant = number;

export const LOCALES = ["en", "es"] as const;
export type Locale = (typeof LOCALES)[number];

export const LEVELS = ["easy", "medium", "hard", "max"] as const;
export type Level = (typeof LEVELS)[number];

export const FORFEITS = ["resign", "clock", "away"] as const;
export type Forfeit = (typeof FORFEITS)[number];

/** How a match ended. With no winners, it is a draw. */
export type Outcome = { winners: Seat[]; reason: string };

export type Setup = { seats: number; first: Seat; seed: Seed; at: Instant };
export type Move<Action> = { seat: Seat; action: Action; at: Instant };

/** What a computer is asked. It gets a view and not the state, so it cannot cheat. */
type Turn<Rules, View> = {
  view: View;
  rules: Rules;
  level: Level;
  random: Random;
  /** The share of its thinking time that has gone, from 0 to 1. */
  spent(): number;
};

/** A computer player. It may keep what it has worked out for its next turn. */
export interface Computer<Rules = object, View = object, Action = { type: string }> {
  choose(turn: Turn<Rules, View>): Action;
}

/** What a simulated opponent is told, besides the state. `people` are the seats that are not computers. */
export type Simulation = { level: Level; random: Random; people: readonly Seat[] };

/** What a simulated opponent will do next, and when. */
export type Simulated<Action> = { at: Instant; action: Action };

/** Numbers by name, which a game keeps beside each player's result. */
export type Figures = Readonly<Record<string, number>>;

/** The sum and the greatest value of each figure, over one player's matches. */
export type Totals = { total(name: string): number; best(name: string): number };

/** Says which rules count for one leaderboard. */
export type BoardFilter<Rules> = { admits(rules: Rules): boolean };

/** What a game's rules ask of its room. */
export type Terms = {
  readonly seats: number;
  /** The room's creator runs the match and takes no seat. */
  readonly hasPresenter: boolean;
  /** Set where each plays at their own pace. The match then starts at once, and runs until this time. */
  readonly openUntil: Instant | null;
  /** However few they are, the players are not shown each other. */
  readonly hidesOthers: boolean;
  /** A player is not told their own place either. */
  readonly hidesPlaces?: boolean;
  /** A player is told no answer and no mark until the match ends. */
  readonly hidesAnswers?: boolean;
  /** The language of the made-up names that players get in place of their own. */
  readonly generatedNames?: Locale;
};

export type WrongRule = { ok: false; rule: string; message: string };

/**
 * The rules of one game, as pure functions. The room calls `apply`, `forfeit` and `legal` only
 * while there is no outcome. With no type arguments it stands for any game.
 */
export interface Game<
  Rules extends object = object,
  State = unknown,
  Action extends { type: string } = { type: string },
  View extends object = object,
> {
  readonly id: string;
  /** A `group` game's rules can ask for another number. */
  readonly seats: { readonly min: number; readonly max: number };
  /** Every rule has a default, so a room stored before a rule existed still opens. */
  readonly rules: ZodType<Rules>;
  readonly action: ZodType<Action>;

  /** Whether a match under these rules may be rated. A game without it has no ratings. */
  isStandard?(rules: Rules): boolean;
  /** Whether these rules are only for a device. A server refuses rules that let their author see ahead. */
  isForDevice?(rules: Rules): boolean;
  /** Each level's fixed place on the bots' ladder. A game without it does not rate bots. */
  readonly levelRatings?: Readonly<Record<Level, number>>;
  /** The leaderboards of a game for one, by name. Each ranks the `score` figure. */
  readonly boards?: Readonly<Record<string, BoardFilter<Rules>>>;

  /** When a replay opens, for a game whose replay would give away what others have yet to play. */
  replayOpensAt?(startedAt: Instant): Instant;

  /** Who starts a room's first match. Without this, seat 0 does. */
  opener?(rules: Rules, host: Seat, random: Random): Seat;
  start(rules: Rules, setup: Setup): State;
  apply(state: State, move: Move<Action>): Result<State, RefusalReason>;
  forfeit(state: State, seat: Seat, reason: Forfeit, at: Instant): State;
  /** True while a person who resigns gives their seat to a computer, and forfeits nothing. */
  handsOver?(state: State): boolean;

  /** What the room's host may do in a match, whoever is to act, such as accept a spelling. */
  readonly host?: {
    readonly action: ZodType<{ type: string }>;
    /** Where the match is already as asked, it returns the same state. */
    apply(state: State, order: Omit<Move<{ type: string }>, "seat">): Result<State, RefusalReason>;
  };

  /** For a game that takes latecomers, and can seat a crowd. */
  readonly group?: {
    /** Checks and completes a new room's rules, of which the `given` ones were named in the request. */
    settle(rules: Rules, given: string[], now: Instant): Accepted<Rules> | WrongRule;
    terms(rules: Rules): Terms;
    /** Adds a seat to the match in play, or gives null if it is too late for that. */
    arrive(state: State, at: Instant): State | null;
    /**
     * What one of a crowd sees, and the other seats that it shows. While the game's `step` for a
     * spectator stays the same, no other seat's move may change it. `view` is then for the presenter.
     */
    phoneView(state: State, seat: Seat | null, locale: Locale): { view: View; seats: Seat[] };
    /** Replaces, in the view of one of a crowd, the rules that can be long. */
    readonly phoneRules: object;
    /** The questions that a report lists. They may include some that no player has seen yet. */
    questionsAsked(state: State): DealtQuestion[];
    /** A seat's mark for each of those, or null where it has not been asked. */
    sheetOf(state: State, seat: Seat): { score: number; marks: readonly (Marked | null)[] };
  };

  /** The seats that may act: several where play is simultaneous, and none once there is an outcome. */
  toAct(state: State): Seat[];
  /** A seat's actions now. If they are too many to list, one example that tells nothing secret. */
  legal(state: State, seat: Seat): Action[];
  /** It depends on the seat only where each plays at their own pace. */
  phase(state: State, seat?: Seat | null): string;
  /** Names the turn or round that a seat is in, so that a delayed action misses the next one. */
  step(state: State, seat: Seat | null): string;
  outcome(state: State): Outcome | null;
  /** What a seat may know. A null seat is a spectator, who sees only what every seat may see. */
  view(state: State, seat: Seat | null, locale: Locale): View;
  /** A spectator's view with every secret shown, for a replay. A game with no secrets needs none. */
  openView?(state: State, locale: Locale): View;

  /** Makes a computer player. A game has either this or `simulate`. */
  computer?(): Computer<Rules, View, Action>;
  /** The longest that the computer may think. Setting it moves the computer to a worker thread. */
  readonly thinkingMs?: number;
  /**
   * The opponent of a question game, which sees the state and so the answer. It is asked of a seat
   * that is to act, with the same `random` for as long as that seat's step lasts.
   */
  simulate?(state: State, seat: Seat, simulation: Simulation): Simulated<Action> | null;

  /** True while players set up. The room's clock then allows a fixed time, outside their total. */
  preparing?(state: State): boolean;

  readonly timers?: {
    /** The earliest of all the game's own timers. */
    next(state: State): Instant | null;
    /** Settles every timer at that instant. */
    expire(state: State): State;
    /** This viewer's countdown. */
    shown(state: State, seat: Seat | null): Instant | null;
    /** Gives time back after an outage, by moving the start of each running timer to `later(start)`. */
    postpone(state: State, later: (start: Instant) => Instant): State;
    /**
     * Ends any wait that is only for the `absent` seats, as if their time had run out at that
     * instant. Where there is no such wait, it must return the same state.
     */
    skip(state: State, absent: readonly Seat[], at: Instant): State;
  };

  readonly questions?: {
    /** Which questions the game can show. A pack that has any one of them will do. */
    showing(rules: Rules): Showing;
    /**
     * Better defaults for a pack, of the rules whose names are not among the `given` ones. `countOf`
     * counts the pack's questions.
     */
    packDefaults?(rules: Rules, given: string[], countOf: (showing: Showing) => number): object;
    /** Reads a question from the log. */
    readonly schema: ZodType<DealtQuestion>;
    withIds(question: Question, newId: () => string): DealtQuestion;
    /** The question that the game needs now, if any. The server deals one at once, and logs it. */
    wanted(state: State): QuestionRequest | null;
    /** Takes the dealt question. It is null if there was none, and the game must then stop wanting one. */
    supply(state: State, question: DealtQuestion | null, at: Instant): State;
    /** How each seat did at the questions whose answers have been revealed. */
    answers(state: State): Answered[];
  };

  readonly figures?: {
    /** A seat's figures in a match that has ended. */
    of(state: State, seat: Seat): Figures;
    /** Sums up one player's matches. */
    career(totals: Totals): Figures;
  };
}

export type Catalog = readonly Game[];
