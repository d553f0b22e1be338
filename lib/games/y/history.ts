import type { Seat } from "../game";
import { emptyBoard } from "./board";
import { boardOf } from "./layout";
import { awaitsRoll, move, newPlay, rolled, type Play, type YAction } from "./play";
import type { YRules, YView } from "./schemas";

type Story = Pick<Play, "variant" | "start" | "swapRule" | "moves" | "rolls">;

/** The game before each of its moves, and after the last. A forfeit is not in it. */
export function stagesOf({ variant, start, swapRule, moves, rolls }: Story): Play[] {
  const withRoll = (play: Play): Play => {
    const roll = rolls[play.rolls.length];
    return roll !== undefined && awaitsRoll(play) ? rolled(play, roll) : play;
  };
  let play = withRoll(newPlay(start, swapRule, variant));
  const stages = [play];
  for (const action of moves) {
    const next = move(play, action);
    if (!next.ok) throw new RangeError(`A move that was made is refused: ${next.reason}`);
    stages.push((play = withRoll(next.value)));
  }
  return stages;
}

export function lastStageOf(story: Story): Play {
  return stagesOf(story).reduce((_, stage) => stage);
}

/** What a room's view tells of its game, which is all but the rolls to come. */
export function storyOf({ size, layout, swap, variant }: YRules, view: YView): Story {
  const { holes } = boardOf(view.yen);
  const board = layout === undefined ? emptyBoard(size) : boardOf({ size, layout });
  const start = { ...board, ...(holes && { holes }), turn: view.first };
  return { variant, start, swapRule: swap, moves: view.moves, rolls: view.rolls ?? [] };
}

export type PlayedTurn = { seat: Seat; roll: number | undefined; moves: YAction[] };

/** Its moves, turn by turn. A turn that chance has decided is there even before its first stone. */
export function turnsOf(story: Story): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let left = 0;
  for (const [index, stage] of stagesOf(story).entries()) {
    const [action, roll] = [story.moves[index], stage.rolls[turns.length]];
    if (left === 0 && (action || roll !== undefined)) {
      turns.push({ seat: stage.position.turn, roll, moves: [] });
    }
    if (action) turns.at(-1)?.moves.push(action);
    left = stage.left - 1;
  }
  return turns;
}
