import { rivalOf } from "../game";
import { cellAt, indexOf, type Cell } from "./board";
import { winningGroup } from "./groups";
import { lastStageOf } from "./history";
import { connection, lastCell, type Play } from "./play";
import { TWISTS } from "./variants";
import type { YenPosition } from "./yen";

/** All that is needed to carry a game on from where it stands. */
export function positionOf({ position, swapRule, moves, variant, left }: Play): YenPosition {
  const last = TWISTS[variant].taboo && lastCell(moves);
  return {
    ...position,
    pieRule: swapRule && moves.length < 2,
    ...(variant !== "classic" && { variant }),
    ...(variant === "dice" && left > 0 && { left }),
    ...(last && { last }),
  };
}

/** A game that stands at that position. A stone that still has a say becomes its first move. */
export function playFrom(yen: YenPosition): Play {
  const { pieRule, variant = "classic", left = 1, last, ...position } = yen;
  const first = last ?? (pieRule ? loneStone(yen) : null);
  const before = first && {
    ...position,
    stones: position.stones.with(indexOf(first), null),
    turn: rivalOf(position.turn),
  };
  const play = lastStageOf({
    variant,
    start: before ?? position,
    swapRule: pieRule,
    moves: first ? [{ type: "place", ...first }] : [],
    rolls: [variant === "coin" ? position.turn : left],
  });
  const joined = winningGroup(position);
  return joined ? { ...play, outcome: connection(variant, joined.seat) } : play;
}

function loneStone({ stones, turn }: YenPosition): Cell | null {
  const isLone = stones.filter((stone) => stone !== null).join() === String(rivalOf(turn));
  return isLone ? cellAt(stones.indexOf(rivalOf(turn))) : null;
}
