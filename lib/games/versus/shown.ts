import type { AskedQuestion, Solution } from "../asked";
import type { Locale } from "../game";
import type { DealtQuestion, Figure } from "../question";
import { toleranceOf } from "./accuracy";

/** A question in one language, with nothing that tells its answer. */
export function asked(question: DealtQuestion, locale: Locale, isRevealed = false): AskedQuestion {
  const { id, category } = question;
  const common = { id, category, text: question.text[locale] };
  if (question.kind === "number") {
    const unit = question.unit && { unit: question.unit[locale] };
    // A margin may be a share of the answer, so until the reveal only "exact" is told.
    const isTold = isRevealed ? question.margin !== undefined : question.margin === 0;
    const margin = isTold && { margin: question.margin };
    return { ...common, type: "NUMERIC", tolerance: toleranceOf(question), ...unit, ...margin };
  }
  const { snippet, tables } = question;
  const options = question.options.map(({ id, text, literal }) => ({
    id,
    text: text[locale],
    ...(literal && { literal }),
  }));
  const type = options.length > 2 ? "MULTIPLE" : "BINARY";
  return { ...common, type, ...(snippet && { snippet }), ...(tables && { tables }), options };
}

export function solutionOf(question: DealtQuestion, locale: Locale): Solution {
  const shown = (figure: Figure): Solution["figures"][number] => ({
    ...figure,
    text: figure.text[locale],
  });
  const explained = question.explanation && { explanation: question.explanation[locale] };
  if (question.kind === "number") return { figures: [shown(question.figure)], ...explained };
  const { options, right, gap } = question;
  return {
    correctOptionId: options[right]?.id,
    figures: options.flatMap(({ id, figure }) =>
      figure ? [{ ...shown(figure), optionId: id }] : [],
    ),
    ...(gap && { gap: gap[locale] }),
    ...explained,
  };
}
