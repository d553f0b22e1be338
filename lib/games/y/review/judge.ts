import type { Budget, Engine } from "../engine";
import { awaitsRoll, rolled, type Play } from "../play";
import { TWISTS } from "../variants";
import { chanceFor, type Judgement } from "./judgement";

const OPENING_TRUST = 0.2;
/** The share of the board that is taken when the opening ends. */
const OPENING = 1 / 3;

/** Before a roll, it is the mean over all that the roll may give, each with a like share of the time. */
export function judge(engine: Engine, play: Play, budget: Budget): Judgement {
  if (!awaitsRoll(play)) {
    const { chance, proved, moves } = engine.judge(play, budget);
    const trust = proved ? 1 : trustIn(play);
    const options = moves.map((each) => ({ ...each, chance: tempered(each.chance, trust) }));
    return { blue: chanceFor(play.position.turn, tempered(chance, trust)), options };
  }
  const { faces = [] } = TWISTS[play.variant];
  const sum = faces.reduce((total, face, index) => {
    const share = { ...budget, spent: () => budget.spent() * faces.length - index };
    return total + judge(engine, rolled(play, face), share).blue;
  }, 0);
  return { blue: sum / faces.length, options: [] };
}

/**
 * The classic engine calls a game from its first stone, where people still have every chance. Taken
 * at its word, whoever opens under the swap has lost already, and no move of theirs can cost anything.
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
