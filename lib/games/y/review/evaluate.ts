import type { Budget, Engine } from "../engine";
import { awaitsRoll, rolled, type Play } from "../play";
import { VARIANT_RULES } from "../variants";
import { chanceFor, type Evaluation } from "./evaluation";

/** How far the engine's odds are trusted on an empty board. The trust rises to 1 as the opening ends. */
const OPENING_TRUST = 0.2;
/** The share of the board that is taken when the opening ends. */
const OPENING = 1 / 3;

/** Evaluates a position for a review. If a roll is due, it averages over the faces, with equal time for each. */
export function evaluate(engine: Engine, play: Play, budget: Budget): Evaluation {
  if (!awaitsRoll(play)) {
    const { chance, proved, moves } = engine.analyse(play, budget);
    const trust = proved ? 1 : trustIn(play);
    const options = moves.map((each) => ({ ...each, chance: tempered(each.chance, trust) }));
    return { blue: chanceFor(play.position.turn, tempered(chance, trust)), options };
  }
  const { faces = [] } = VARIANT_RULES[play.variant];
  const sum = faces.reduce((total, face, index) => {
    const share = { ...budget, spent: () => budget.spent() * faces.length - index };
    return total + evaluate(engine, rolled(play, face), share).blue;
  }, 0);
  return { blue: sum / faces.length, options: [] };
}

/**
 * The classic engine is nearly sure of the winner from the first stone, when people still have
 * every chance. Without this discount, whoever opens under the swap would seem lost already, and
 * none of their moves could count as a mistake.
 */
function trustIn({ variant, position: { stones } }: Play): number {
  if (variant !== "classic") return 1;
  const taken = stones.filter((stone) => stone !== null).length / stones.length;
  return Math.min(1, OPENING_TRUST + ((1 - OPENING_TRUST) * taken) / OPENING);
}

/** Raises the odds to that power, which draws them towards even. */
function tempered(chance: number, trust: number): number {
  const [wins, losses] = [chance ** trust, (1 - chance) ** trust];
  return wins / (wins + losses);
}
