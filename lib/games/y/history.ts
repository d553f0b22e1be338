import type { Seat } from "../game";
import { emptyBoard } from "./board";
import { boardOf } from "./layout";
import { afterLegalMove, awaitsRoll, newPlay, rolled, type Play, type YAction } from "./play";
import type { YRules, YView } from "./schemas";

/** All that is needed to replay a game from its start. */
type History = Pick<Play, "variant" | "start" | "swapRule" | "moves" | "rolls">;

/** A game's stages: its state before each move, and after the last. A forfeit is not included. */
export function stagesOf({ variant, start, swapRule, moves, rolls }: History): Play[] {
  const withRoll = (play: Play): Play => {
    const roll = rolls[play.rolls.length];
    return roll !== undefined && awaitsRoll(play) ? rolled(play, roll) : play;
  };
  let play = withRoll(newPlay(start, swapRule, variant));
  const stages = [play];
  for (const action of moves) stages.push((play = withRoll(afterLegalMove(play, action))));
  return stages;
}

export function lastStageOf(history: History): Play {
  return stagesOf(history).reduce((_, stage) => stage);
}

/** Rebuilds a game's history from a room's rules and view. */
export function historyOf({ size, layout, swap, variant }: YRules, view: YView): History {
  const { holes } = boardOf(view.yen);
  const board = layout === undefined ? emptyBoard(size) : boardOf({ size, layout });
  const start = { ...board, ...(holes && { holes }), turn: view.first };
  return { variant, start, swapRule: swap, moves: view.moves, rolls: view.rolls ?? [] };
}

export type PlayedTurn = { seat: Seat; roll: number | undefined; moves: YAction[] };

/** A game's moves, grouped by turn. A turn whose roll is made is listed even before its first stone. */
export function turnsOf(history: History): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let left = 0;
  for (const [index, stage] of stagesOf(history).entries()) {
    const [action, roll] = [history.moves[index], stage.rolls[turns.length]];
    if (left === 0 && (action || roll !== undefined)) {
      turns.push({ seat: stage.position.turn, roll, moves: [] });
    }
    if (action) turns.at(-1)?.moves.push(action);
    left = stage.left - 1;
  }
  return turns;
}
