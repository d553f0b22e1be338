import type { Locale } from "../games/game";
import type { ChoiceQuestion } from "../games/questions/choice";
import type { Difficulty, QuestionRequest } from "../games/questions/dealing";
import type { Wording } from "../games/questions/kind";
import type { Question } from "../games/questions/kinds";
import { shuffled, type Random } from "../games/random";
import type { Fact } from "./bank";
import { weightedOrder } from "./draw";
import type { Fame, Measure } from "./measure";
import { figure, filled, gap, inEach, label } from "./wording";

/** How the four options of one difficulty are chosen. Distances are in `stepsBetween`'s steps. */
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

const FAME_WEIGHTS = { 1: 5, 2: 3, 3: 1 };

/** With fewer equally famous things than this, every match would get the same four. */
const FEWEST_PEERS = 8;

/** Two values in this ratio are one step apart, unless the measure sets its own step. */
const STEP_RATIO = 1.15;
const EASY_STEPS = 3;
/** The streak at which pairs are as close as they get. */
const TOP_STREAK = 10;

/** Makes a question from some of a measure's facts, or null where they do not make one. */
export function ask(
  measure: Measure,
  facts: readonly Fact[],
  request: QuestionRequest,
  random: Random,
): Question | null {
  if (request.kind === "number") return askNumber(measure, facts, random);
  if (request.ofFour) return askOfFour(measure, facts, request.ofFour, random);
  const { choice } = measure;
  const pair = choice && drawPair(facts, choice.step, request, random);
  if (!pair) return null;

  // One coin picks "higher" or "lower" and another places the answer, so that neither an option's
  // size nor its place gives it away.
  const [low, high] = pair.sort((a, b) => a.value - b.value);
  const [text, right, wrong] =
    random() < 0.5 ? [choice.higher, high, low] : [choice.lower, low, high];
  const options = random() < 0.5 ? [right, wrong] : [wrong, right];
  return {
    ...choiceAmong(measure, text, options, right),
    gap: gap(measure, low.value, high.value),
  };
}

function askNumber(measure: Measure, facts: readonly Fact[], random: Random): Question | null {
  const { number, unit } = measure;
  if (!number || typeof unit === "string") return null;
  const [least, most] = number.range ?? [0, Infinity];
  // A value of 1 is the unit itself: how many metres are in a metre?
  const fair = facts.filter(({ value }) => value >= least && value <= most && value !== 1);
  const [fact] = byFame(fair, random);
  if (!fact) return null;
  return {
    kind: "number",
    keys: [fact.key],
    category: measure.category,
    text: filled(number.text, fact.name),
    unit,
    figure: figure(measure, fact.value),
    ...(number.tolerance && { tolerance: number.tolerance }),
  };
}

/** Asks for the highest or the lowest of four facts, or is null where no four differ clearly. */
function askOfFour(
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
    explanation: explanationOf(measure, winner, next),
  };
}

/** Four facts with the winner first, or none. All are equally famous, as fame would hint at size. */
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

function explanationOf(measure: Measure, winner: Fact, next: Fact): Wording {
  const stated = ({ name, value }: Fact, locale: Locale): string =>
    `${label(name)[locale]}: ${figure(measure, value).text[locale]}.`;
  return inEach((locale) => `${stated(winner, locale)} ${stated(next, locale)}`);
}

/** A question whose options are those facts, in that order. */
function choiceAmong(
  measure: Measure,
  text: Wording,
  options: readonly Fact[],
  right: Fact,
): ChoiceQuestion {
  return {
    kind: "choice",
    keys: options.map(({ key }) => key),
    category: measure.category,
    text,
    options: options.map(({ name, value }) => ({
      text: label(name),
      figure: figure(measure, value),
    })),
    right: options.indexOf(right),
  };
}

/** Two facts that differ clearly, or null where no two of these do. */
function drawPair(
  facts: readonly Fact[],
  step: number | undefined,
  request: QuestionRequest,
  random: Random,
): [Fact, Fact] | null {
  const least = request.easy ? EASY_STEPS : 1;
  for (const first of byFame(facts, random)) {
    const apart = facts
      .map((fact) => ({ fact, steps: stepsBetween(first.value, fact.value, step) }))
      .filter(({ steps }) => steps >= least);
    // Better known tends to mean bigger, so a thing is paired with an equally famous one if
    // possible.
    const peers = apart.filter(({ fact }) => fact.fame === first.fame);
    const nearestFirst = (peers.length > 0 ? peers : apart).sort((a, b) => a.steps - b.steps);
    const second = nearestFirst[Math.floor(reach(request, random) * nearestFirst.length)];
    if (second) return [first, second.fact];
  }
  return null;
}

function byFame(facts: readonly Fact[], random: Random): Generator<Fact> {
  return weightedOrder(facts, ({ fame }) => FAME_WEIGHTS[fame], random);
}

function stepsBetween(a: number, b: number, step: number | undefined): number {
  return Math.abs(step ? (a - b) / step : Math.log(a / b) / Math.log(STEP_RATIO));
}

/**
 * How far down the list of partners to look, from 0 to 1. Going by rank suits every measure alike,
 * whether its values span a factor of two or of a million.
 */
function reach({ easy, streak }: QuestionRequest, random: Random): number {
  const slack = 1 - Math.min(streak, TOP_STREAK) / TOP_STREAK;
  if (easy) return 0.3 + 0.3 * slack + 0.4 * random();
  return 0.35 * slack + (0.15 + 0.4 * slack) * random();
}
