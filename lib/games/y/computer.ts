import type { Computer } from "../game";
import type { Engine, MoveRequest } from "./engine";
import type { YAction } from "./play";
import type { YRules, YView } from "./schemas";
import { fromYen, playFrom, type YenPosition } from "./yen";

/** Adapts the engine to the `Computer` contract that rooms use. */
export function computerWith(engine: Engine): Computer<YRules, YView, YAction> {
  engine.prepare();
  return {
    choose({ view: { yen, moves, canSwap }, ...effort }) {
      const read = fromYen(yen);
      if (!read.ok) throw new RangeError(`A view's position is invalid: ${read.error.kind}`);
      return engine.choose(requestAt(read.value, canSwap, moves), effort);
    },
  };
}

/** The engine's request for a YEN. `moves` only sharpens the classic search's priors, so it is optional. */
export function requestAt(
  position: YenPosition,
  canSwap: boolean,
  moves: readonly YAction[] = [],
): MoveRequest {
  if (position.variant) return { ...playFrom(position), canSwap };
  return { position, moves, canSwap, swapRule: position.pieRule };
}
