import type { Computer } from "../game";
import type { Engine, Question } from "./engine";
import type { YAction } from "./play";
import type { YRules, YView } from "./schemas";
import { fromYen, type YenPosition } from "./yen";
import { playFrom } from "./yen-play";

export function computerWith(engine: Engine): Computer<YRules, YView, YAction> {
  engine.prepare();
  return {
    choose({ view: { yen, moves, canSwap }, ...effort }) {
      const read = fromYen(yen);
      if (!read.ok) throw new RangeError(`A view's position is flawed: ${read.flaw.kind}`);
      return engine.choose(questionAt(read.value, canSwap, moves), effort);
    },
  };
}

/** The classic search likes to know the moves. A variant's YEN has all that its rules need. */
export function questionAt(
  position: YenPosition,
  canSwap: boolean,
  moves: readonly YAction[] = [],
): Question {
  if (position.variant) return { ...playFrom(position), canSwap };
  return { position, moves, canSwap, swapRule: position.pieRule };
}
