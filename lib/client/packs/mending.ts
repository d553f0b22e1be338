import type { PackDraft } from "../../api/packs";
import type { Locale } from "../../games/game";
import type { PackQuestion } from "../../games/questions/kinds";
import { fieldsOf, type Fields } from "./fields";
import type { Problem } from "./preview-rows";

/** Fills the editor's form with what was understood of a question, or else with its whole text. */
export function fieldsToMend({ draft, source }: Problem, locale: Locale): Fields {
  const understood = draft ?? { text: source };
  const { text = "", category, explanation, seconds, picture } = understood;
  const question = { text, category, explanation, seconds, picture, ...answerOf(understood) };
  const fields = fieldsOf(question, locale);
  return understood.value === undefined ? { ...fields, value: "" } : fields;
}

type Answer<Question = PackQuestion> = Question extends unknown ? Omit<Question, "text"> : never;

/** The answer of the kind that a draft seems to be, with blanks for what it lacks. */
function answerOf(draft: PackDraft): Answer {
  const { order, accepted, exact, value, unit, margin, correct = [], all, poll } = draft;
  if (order) return { order: atLeast(2, order) };
  if (accepted) return { accepted: atLeast(1, accepted), exact };
  if (!draft.options?.length && (value ?? unit ?? margin) !== undefined)
    return { value: value ?? 0, unit, margin };
  const options = atLeast(2, draft.options ?? []);
  if (poll) return { options, poll };
  return all ? { options, correct, all } : { options, correct };
}

function atLeast(count: number, texts: string[]): string[] {
  return Array.from({ length: Math.max(count, texts.length) }, (_, place) => texts[place] ?? "");
}
