import type { Question } from "../games/questions/kinds";
import type { Wording } from "../games/questions/kind";
import type { Fact } from "./bank";
import type { Measure } from "./measure";
import { figure, label } from "./wording";

/** A question whose options are those facts, in that order. */
export function choiceAmong(
  measure: Measure,
  text: Wording,
  options: readonly Fact[],
  right: Fact,
): Extract<Question, { kind: "choice" }> {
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
