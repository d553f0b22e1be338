import { PACK_LIMITS } from "../limits";
import { packChoice, packNumber, sortedOptions } from "../question";
import type { PackChoice, PackNumber, PackQuestion } from "../question";
import { tidy } from "../tidy";
import { problem, type Flaw } from "./finding";
import { clipped } from "./text";

export type Checked = { question: PackQuestion; notes: Flaw[] } | { problem: Flaw };

/** The one gate between every reader and a pack. An aside that is too long is cut, with a note. */
export function checked(draft: PackQuestion): Checked {
  const notes: Flaw[] = [];
  const aside = (given: string | undefined, most: number, cause: Flaw["cause"]): string => {
    const text = composed(given ?? "");
    if (text.length > most) notes.push({ cause, value: String(most) });
    return clipped(text, most);
  };
  const text = composed(draft.text);
  if (text === "") return problem("no-text");
  if (text.length > PACK_LIMITS.text) return problem("long-text", String(PACK_LIMITS.text));
  const category = aside(draft.category, PACK_LIMITS.label, "long-category");
  const explanation = aside(draft.explanation, PACK_LIMITS.text, "long-explanation");
  const common = { text, ...(category && { category }), ...(explanation && { explanation }) };

  const own = "options" in draft ? choiceOf(draft) : numberOf(draft);
  if ("problem" in own) return own;
  const parsed = ("options" in own ? packChoice : packNumber).safeParse({ ...common, ...own });
  return parsed.success ? { question: parsed.data, notes } : problem("not-a-question");
}

type Part<Question> = Omit<Question, "text"> | { problem: Flaw };

function choiceOf(draft: PackChoice): Part<PackChoice> {
  const { option: longest, options: most } = PACK_LIMITS;
  if (draft.options.length > most) return problem("many-options", String(most));
  const [options, correct] = [draft.options.map(composed), [...new Set(draft.correct)]];
  if (options.length < 2) return problem("few-options");
  if (options.includes("")) return problem("empty-option");
  if (options.some(({ length }) => length > longest)) return problem("long-option", `${longest}`);
  if (correct.length === 0) return problem("no-answer");
  if (correct.some((place) => options[place] === undefined)) return problem("bad-place");
  if (sortedOptions({ options, correct }).wrong.length === 0) return problem("no-wrong");
  return { options, correct };
}

function numberOf({ value, margin, unit: given = "" }: PackNumber): Part<PackNumber> {
  const { shape } = packNumber;
  const unit = composed(given);
  if (!shape.value.safeParse(value).success) return problem("bad-number", String(value));
  if (!shape.margin.safeParse(margin).success) return problem("bad-margin", String(margin));
  if (unit.length > PACK_LIMITS.label) return problem("long-unit", String(PACK_LIMITS.label));
  return { value: value || 0, ...(unit && { unit }), ...(margin !== undefined && { margin }) };
}

/** A Mac may save `é` as two characters. Sorting a long run of accents takes quadratic time. */
function composed(given: string): string {
  const text = tidy(given);
  return text.length > 2 * PACK_LIMITS.text ? text : text.normalize();
}
