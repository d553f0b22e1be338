import type { Question } from "../games/questions/kinds";
import type { QuestionRequest } from "../games/questions/dealing";
import type { Random } from "../games/random";
import type { Fact } from "./bank";
import { choiceAmong } from "./choice";
import { byFame } from "./draw";
import { askOfFour } from "./four";
import type { Measure } from "./measure";
import { drawPair } from "./pair";
import { figure, filled, gap } from "./wording";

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

  // One coin turns the question and another places the answer, so no trait of an option pays.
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
