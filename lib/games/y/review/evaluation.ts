import type { Seat } from "../../game";
import type { Play, YAction } from "../play";
import { positionOf, toYen } from "../yen";

/** A candidate move. `chance` is its player's, and `weight` is its share of the search's visits. */
export type Option = { readonly action: YAction; readonly chance: number; readonly weight: number };

/** The engine's evaluation of a position. A draw counts as half a win. */
export type Evaluation = {
  /** Blue's chance of winning. */
  readonly blue: number;
  /** The candidate moves, the best first. There are none if the game is over or a roll is due. */
  readonly options: readonly Option[];
};

/** Gives a position's evaluation, if it is known yet. */
export type Lookup = (play: Play) => Evaluation | undefined;

/** Turns Blue's chance into that seat's, and that seat's into Blue's. */
export function chanceFor(seat: Seat, blue: number): number {
  return seat === 0 ? blue : 1 - blue;
}

/** The evaluation of a finished game, which needs no engine. Undefined for a game in play. */
export function finalEvaluation({ outcome }: Play): Evaluation | undefined {
  if (!outcome) return undefined;
  const [winner] = outcome.winners;
  return { blue: winner === undefined ? 0.5 : chanceFor(winner, 1), options: [] };
}

const keys = new WeakMap<Play, string>();

/** A cache key, which is equal for two games in the same position, however they got there. */
export function keyOf(play: Play): string {
  const key = keys.get(play) ?? JSON.stringify([toYen(positionOf(play)), play.left]);
  keys.set(play, key);
  return key;
}
