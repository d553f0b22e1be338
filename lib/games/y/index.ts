import { rivalOf, type Game, type Seat } from "../game";
import { below } from "../random";
import { refuse } from "../result";
import { emptyBoard, type Board } from "./board";
import { Engine } from "./engine";
import { THINKING_MS } from "./engine/levels";
import { readLayout } from "./layout";
import { canSwap, forfeit, legalMoves, move, newPlay, type Play, type YAction } from "./play";
import { yAction, yRules, type YRules, type YView } from "./schemas";
import { toYen } from "./yen";

/** A game under those rules, before its first move. */
export function startPlay({ size, layout, swap }: YRules, first: Seat): Play {
  const board = layout === undefined ? emptyBoard(size) : boardOf({ size, layout });
  return newPlay({ ...board, turn: first }, swap);
}

/** For a layout that has been checked already: one in a room's rules, or in a view. */
export function boardOf({ size, layout }: { size: number; layout: string }): Board {
  const board = readLayout(size, layout);
  if (!board.ok) throw new RangeError(`Not a layout of size ${size}`);
  return board.value;
}

export function viewOf(play: Play): YView {
  const { position, swapRule, moves, start } = play;
  return {
    yen: toYen({ ...position, pieRule: swapRule && moves.length < 2 }),
    first: start.turn,
    moves: [...moves],
    canSwap: canSwap(play),
  };
}

function toAct({ outcome, position }: Play): Seat[] {
  return outcome ? [] : [position.turn];
}

export const y: Game<YRules, Play, YAction, YView> = {
  id: "y",
  seats: { min: 2, max: 2 },
  rules: yRules,
  action: yAction,
  opener: ({ first }, host, random) =>
    ({ host, guest: rivalOf(host), random: below(2, random) })[first],
  start: (rules, { first }) => startPlay(rules, first),
  apply: (play, { seat, action }) =>
    toAct(play).includes(seat) ? move(play, action) : refuse("not-your-turn"),
  forfeit,
  toAct,
  legal: (play, seat) => (toAct(play).includes(seat) ? legalMoves(play) : []),
  phase: () => "playing",
  step: (play) => `move-${play.moves.length}`,
  outcome: (play) => play.outcome,
  view: viewOf,
  thinkingMs: THINKING_MS,
  computer() {
    const engine = new Engine().prepare();
    return {
      choose({ view: { yen, moves, canSwap }, ...effort }) {
        const position = { ...boardOf(yen), turn: yen.turn };
        const swapRule = yen.rules?.pieRule.enabled ?? false;
        return engine.choose({ position, moves, canSwap, swapRule }, effort);
      },
    };
  },
};
