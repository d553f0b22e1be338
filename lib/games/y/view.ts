import { canSwap, type Play } from "./play";
import type { YView } from "./schemas";
import { toYen } from "./yen";
import { positionOf } from "./yen-play";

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
