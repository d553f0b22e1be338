import { rivalOf, type Game, type Move, type Seat, type Setup } from "../game";
import { below, seededRandom } from "../random";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import { THINKING_MS } from "./engine/levels";
import { boardOf } from "./layout";
import {
  boardFor,
  canSwap,
  forfeit,
  legalMoves,
  move,
  newPlay,
  rollIfDue,
  type Play,
  type RollSource,
  type YAction,
} from "./play";
import { yAction, yRules, type YRules, type YView } from "./schemas";
import { positionOf, toYen } from "./yen";

export function viewOf(play: Play): YView {
  const { variant, moves, start, left, rolls } = play;
  return {
    yen: toYen(positionOf(play)),
    first: start.turn,
    moves: [...moves],
    canSwap: canSwap(play),
    ...(variant !== "classic" && { left, rolls: [...rolls] }),
  };
}

const LEAST_RATED_SIZE = 9;

/** The state that a room keeps: the game, and the source of its rolls, which no view shows. */
type YState = Play & { readonly rollSource: RollSource };

function start(rules: YRules, { first, seed }: Setup): YState {
  const { size, layout, swap, variant, rolls = [] } = rules;
  const board =
    layout === undefined
      ? boardFor(size, variant, seededRandom(seed, "holes"))
      : boardOf({ size, layout });
  return withRolls(newPlay({ ...board, turn: first }, swap, variant), { seed, given: rolls });
}

function apply(state: YState, { seat, action }: Move<YAction>): Result<YState, RefusalReason> {
  if (!toAct(state).includes(seat)) return refuse("not-your-turn");
  const next = move(state, action);
  return next.ok ? accept(withRolls(next.value, state.rollSource)) : next;
}

function withRolls(play: Play, rollSource: RollSource): YState {
  return { ...rollIfDue(play, rollSource), rollSource };
}

function toAct({ outcome, position }: Play): Seat[] {
  return outcome ? [] : [position.turn];
}

export const y: Game<YRules, YState, YAction, YView> = {
  id: "y",
  seats: { min: 2, max: 2 },
  rules: yRules,
  action: yAction,
  isStandard: ({ size, swap, layout, variant }) =>
    variant === "classic" && size >= LEAST_RATED_SIZE && swap && layout === undefined,
  isForDevice: ({ rolls }) => rolls !== undefined,
  levelRatings: { easy: 1160, medium: 1500, hard: 1840, max: 2670 },
  opener: ({ first }, host, random) =>
    ({ host, guest: rivalOf(host), random: below(2, random) })[first],
  start,
  apply,
  forfeit: (state, seat, reason) => ({ ...state, ...forfeit(state, seat, reason) }),
  toAct,
  legal: (play, seat) => (toAct(play).includes(seat) ? legalMoves(play) : []),
  phase: () => "playing",
  step: (play) => `move-${play.moves.length}`,
  outcome: (play) => play.outcome,
  view: viewOf,
  thinkingMs: THINKING_MS,
};
