import type { Computer } from "../game";
import { boardOf } from "./layout";
import type { Engine } from "./engine";
import type { YAction } from "./play";
import type { YRules, YView } from "./schemas";

export function computerWith(engine: Engine): Computer<YRules, YView, YAction> {
  engine.prepare();
  return {
    choose({ view: { yen, moves, canSwap }, ...effort }) {
      const position = { ...boardOf(yen), turn: yen.turn };
      const swapRule = yen.rules?.pieRule?.enabled ?? false;
      return engine.choose({ position, moves, canSwap, swapRule }, effort);
    },
  };
}
