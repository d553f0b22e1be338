import type { Difficulty } from "../games/questions/dealing";
import type { Question } from "../games/questions/kinds";
import type { Wording } from "../games/questions/kind";
import { shuffled, type Random } from "../games/random";
import type { Fact } from "./bank";
import { choiceAmong } from "./choice";
import type { Fame, Measure } from "./measure";
import { stepsBetween } from "./pair";
import { figure, label } from "./wording";

type Spread = {
  fames: readonly Fame[];
  /** The least distance between any two options. */
  steps: number;
  /** The least distance between the right option and the next. */
  lead: number;
  /** Whether the options are as near each other as that allows. */
  close: boolean;
};

const SPREADS: Record<Difficulty, Spread> = {
  easy: { fames: [1], steps: 2, lead: 4, close: false },
  medium: { fames: [1, 2], steps: 1, lead: 2, close: false },
  hard: { fames: [1, 2, 3], steps: 1, lead: 1, close: true },
};

/** Among fewer things than this, every match would get the same four. */
const FEWEST_PEERS = 8;

/** Asks for the highest or the lowest of four facts, or is null where no four differ clearly. */
export function askOfFour(
  measure: Measure,
  facts: readonly Fact[],
  difficulty: Difficulty,
  random: Random,
): Question | null {
  const { superlative, choice } = measure;
  if (!superlative) return null;
  const [text, sign] = random() < 0.5 ? [superlative.highest, -1] : [superlative.lowest, 1];
  const ranked = drawFour(facts, choice?.step, sign, SPREADS[difficulty], random);
  const [winner, next] = ranked;
  if (!winner || !next) return null;
  return {
    ...choiceAmong(measure, text, shuffled(ranked, random), winner),
    explanation: podium(measure, winner, next),
  };
}

/** Four facts, winner first, or none. They are equal in fame, which would hint at size. */
function drawFour(
  facts: readonly Fact[],
  step: number | undefined,
  sign: number,
  { fames, steps, lead, close }: Spread,
  random: Random,
): Fact[] {
  const apart = (a: Fact, b: Fact): number => stepsBetween(a.value, b.value, step);
  const isClear = (ranked: readonly Fact[]): boolean =>
    ranked.every((fact, place) => {
      const next = ranked[place + 1];
      return !next || apart(fact, next) >= (place === 0 ? lead : steps);
    });
  for (const fame of shuffled(fames, random)) {
    const peers = facts.filter((fact) => fact.fame === fame);
    const [first, ...others] = shuffled(peers, random);
    if (!first || peers.length < FEWEST_PEERS) continue;
    if (close) others.sort((a, b) => apart(a, first) - apart(b, first));
    let chosen = [first];
    for (const fact of others) {
      const ranked = [...chosen, fact].sort((a, b) => sign * (a.value - b.value));
      if (isClear(ranked)) chosen = ranked;
      if (chosen.length === 4) return chosen;
    }
  }
  return [];
}

function podium(measure: Measure, winner: Fact, next: Fact): Wording {
  const [name, runnerUp] = [label(winner.name), label(next.name)];
  const [first, second] = [figure(measure, winner.value).text, figure(measure, next.value).text];
  return {
    en: `${name.en}: ${first.en}. ${runnerUp.en}: ${second.en}.`,
    es: `${name.es}: ${first.es}. ${runnerUp.es}: ${second.es}.`,
  };
}
