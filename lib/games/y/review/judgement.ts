import type { Seat } from "../../game";
import type { Play, YAction } from "../play";
import { toYen } from "../yen";
import { positionOf } from "../yen-play";

/** `chance` is its player's, and `weight` its share of the engine's attention. */
export type Option = { readonly action: YAction; readonly chance: number; readonly weight: number };

/** What the engine makes of a position. A draw counts as half a win. */
export type Judgement = {
  /** Blue's chance of winning. */
  readonly blue: number;
  /** The best first. None where the game is over, or awaits a roll. */
  readonly options: readonly Option[];
};

/** What has been judged so far. */
export type Lookup = (play: Play) => Judgement | undefined;

/** Turns Blue's chance into that seat's, and that seat's into Blue's. */
export function chanceFor(seat: Seat, blue: number): number {
  return seat === 0 ? blue : 1 - blue;
}

/** A game that is over needs no engine. */
export function finalJudgement({ outcome }: Play): Judgement | undefined {
  if (!outcome) return undefined;
  const [winner] = outcome.winners;
  return { blue: winner === undefined ? 0.5 : chanceFor(winner, 1), options: [] };
}

const keys = new WeakMap<Play, string>();

/** The same for two games that stand alike, however they got there. */
export function keyOf(play: Play): string {
  const key = keys.get(play) ?? JSON.stringify([toYen(positionOf(play)), play.left]);
  keys.set(play, key);
  return key;
}
