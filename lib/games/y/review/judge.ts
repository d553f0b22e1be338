import type { Budget, Engine } from "../engine";
import { awaitsRoll, rolled, type Play } from "../play";
import { TWISTS } from "../variants";
import { chanceFor, type Judgement } from "./judgement";

/** Before a roll, it is the mean over all that the roll may give, each with a like share of the time. */
export function judge(engine: Engine, play: Play, budget: Budget): Judgement {
  if (!awaitsRoll(play)) {
    const { chance, moves } = engine.judge(play, budget);
    return { blue: chanceFor(play.position.turn, chance), options: moves };
  }
  const { faces = [] } = TWISTS[play.variant];
  const sum = faces.reduce((total, face, index) => {
    const share = { ...budget, spent: () => budget.spent() * faces.length - index };
    return total + judge(engine, rolled(play, face), share).blue;
  }, 0);
  return { blue: sum / faces.length, options: [] };
}
