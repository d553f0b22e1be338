import type { Difficulty, Question, Wording } from "../games/question";
import type { Random } from "../games/random";
import type { Fact } from "./bank";
import { shuffled } from "./draw";
import type { Fame, Measure } from "./measure";
import { stepsBetween } from "./pair";
import { figure, label } from "./wording";

type Spread = {
  fames: readonly Fame[];
  /** The least distance between any two options. */
  steps: number;
  /** Whether the options are as near each other as that allows. */
  close: boolean;
};

const SPREADS: Record<Difficulty, Spread> = {
  easy: { fames: [1], steps: 4, close: false },
  medium: { fames: [1, 2], steps: 2, close: false },
  hard: { fames: [1, 2, 3], steps: 1, close: true },
};

/** Asks for the highest or the lowest of four facts, or is null where no four differ clearly. */
export function askOfFour(
  measure: Measure,
  facts: readonly Fact[],
  difficulty: Difficulty,
  random: Random,
): Question | null {
  const { superlative, choice } = measure;
  if (!superlative) return null;
  const options = shuffled(drawFour(facts, choice?.step, SPREADS[difficulty], random), random);
  const [text, sign] = random() < 0.5 ? [superlative.highest, -1] : [superlative.lowest, 1];
  const [winner, next] = options.toSorted((a, b) => sign * (a.value - b.value));
  if (!winner || !next) return null;
  return {
    kind: "choice",
    keys: options.map(({ key }) => key),
    category: measure.category,
    text,
    options: options.map(({ name, value }) => ({
      text: label(name),
      figure: figure(measure, value),
    })),
    right: options.indexOf(winner),
    explanation: podium(measure, winner, next),
  };
}

/** Four facts or none. They are equal in fame, since better known tends to mean bigger. */
function drawFour(
  facts: readonly Fact[],
  step: number | undefined,
  { fames, steps, close }: Spread,
  random: Random,
): Fact[] {
  const apart = (a: Fact, b: Fact): number => stepsBetween(a.value, b.value, step);
  for (const fame of shuffled(fames, random)) {
    const peers = facts.filter((fact) => fact.fame === fame);
    const [first, ...others] = shuffled(peers, random);
    if (!first) continue;
    if (close) others.sort((a, b) => apart(a, first) - apart(b, first));
    const chosen = [first];
    for (const fact of others) {
      if (chosen.every((each) => apart(each, fact) >= steps)) chosen.push(fact);
      if (chosen.length === 4) return chosen;
    }
  }
  return [];
}

function podium(measure: Measure, winner: Fact, next: Fact): Wording {
  const name = label(winner.name);
  const [first, second] = [figure(measure, winner.value).text, figure(measure, next.value).text];
  return {
    en: `${name.en}: ${first.en}. Next, ${next.name.en}: ${second.en}.`,
    es: `${name.es}: ${first.es}. Después, ${next.name.es}: ${second.es}.`,
  };
}
