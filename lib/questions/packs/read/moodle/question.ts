import type { Locale } from "../../../../games/game";
import type { PackedBase } from "../../../../games/questions/kind";
import type { PackNumber } from "../../../../games/questions/number";
import {
  amountOf,
  exactly,
  isUnsure,
  marginAround,
  MARKS,
  rounded,
  type Amount,
  type Mark,
} from "../amount";
import { placesWhere, truthChoice, truthOf } from "../answer";
import { problem, type Flaw, type Outcome } from "../finding";
import type { Wording } from "./wording";

/** `weight` is its share of the credit, in per cent. */
export type Answer = { weight: number; wording: Wording; feedback: Wording };

/** A question as Moodle thinks of it, from its XML or from GIFT. */
export type MoodleQuestion = {
  /** What the answers are; or, for a type that cannot be played, why not. */
  type: "one" | "all" | "truth" | "typed" | "number" | "order" | Flaw;
  wording: Wording;
  answers: Answer[];
  /** What everyone is told, whatever they answer. */
  feedback: Wording;
  category?: string;
  unit?: string;
  notes: Flaw[];
};

/** The right answer's feedback is shown to everyone, so it must not tell them that they were right. */
const VERDICT =
  /^¡?(?:correct[oa]?|right|well done|good|muy bien|bien|exacto|(?:your answer is|that's|that is|respuesta) correcta?)\s*(?:[.!]+\s*|$)/i;

export function outcomeOf(question: MoodleQuestion, locale: Locale): Outcome {
  const { type, wording, answers, category } = question;
  const full = answers.filter(({ weight }) => weight >= 100);
  const credited = answers.filter(({ weight }) => weight > 0);
  const right = type === "all" || full.length === 0 ? credited : full;
  const notes = [...question.notes, ...mediaNotes(question)];
  if (type !== "order" && right.length < credited.length) notes.push({ cause: "partial-credit" });

  // The feedback on one of several options that apply would explain only that one.
  const told = question.feedback.text || type === "all" || type === "order" ? undefined : right[0];
  const said = ({ feedback }: Answer): string => feedback.text.replace(VERDICT, "");
  if (answers.some((each) => each !== told && said(each))) notes.push({ cause: "feedback" });
  const explanation = told ? said(told) : question.feedback.text;
  const common = { text: wording.text, category, explanation, picture: wording.pictures[0] };

  if (typeof type === "object") return { problem: type, understood: common };
  const texts = answers.map((each) => each.wording.text);
  const chosen = new Set(right);
  const correct = placesWhere(answers, (each) => chosen.has(each));
  const listed =
    type === "order"
      ? { order: texts }
      : { options: texts, correct, ...(type === "all" && { all: true as const }) };
  if (answers.some(({ wording }) => wording.pictures[0] && !wording.text))
    return { ...problem("picture-options"), understood: { ...common, ...listed } };
  if (type === "one" || type === "all" || type === "order")
    return { draft: { ...common, ...listed }, notes };

  const rightTexts = right.map((each) => each.wording.text);
  const [first] = rightTexts;
  if (first === undefined) return { ...problem("no-answer"), understood: common };
  if (type === "typed")
    return { draft: { ...common, accepted: acceptedOf(rightTexts, notes) }, notes };
  if (type === "number") {
    if (right.length > 1) notes.push({ cause: "other-answers" });
    return numericOutcome({ ...common, unit: question.unit }, first, notes);
  }
  const truth = truthOf(first);
  if (!truth) return { ...problem("not-an-option", first), understood: common };
  // `true` is the format's own word, and says nothing of the question's language.
  return { draft: { ...common, ...truthChoice({ ...truth, locale }, locale) }, notes };
}

function mediaNotes({ wording, feedback, answers }: MoodleQuestion): Flaw[] {
  const elsewhere = (holds: (each: Wording) => boolean): boolean =>
    holds(feedback) || answers.some((each) => holds(each.wording) || holds(each.feedback));
  const notes: Flaw[] = [];
  if (wording.pictures.length > 1 || elsewhere(({ pictures }) => pictures.length > 0))
    notes.push({ cause: "more-pictures" });
  if (wording.hasMedia || elsewhere(({ hasMedia }) => hasMedia)) notes.push({ cause: "picture" });
  return notes;
}

/** A `*` stands for any text, and `\*` for itself. One at either end is dropped, as in `*Paris*`. */
function acceptedOf(patterns: string[], notes: Flaw[]): string[] {
  if (patterns.some((pattern) => /(?<!\\)\*/.test(pattern))) notes.push({ cause: "wildcard" });
  return patterns.map((pattern) =>
    (pattern.replace(/^\*|(?<!\\)\*$/g, "") || pattern).replaceAll("\\*", "*"),
  );
}

/** Reads a numeric answer: `1822`, `3.14:0.01` or `1..5`. */
function numericOutcome(
  common: PackedBase & { unit?: string },
  answer: string,
  notes: Flaw[],
): Outcome {
  const isRange = answer.includes("..");
  const [one = "", other = "", more] = answer.split(isRange ? ".." : ":", 3);
  const [first, second] = [amountIn(one), isRange || other.trim() ? amountIn(other) : exactly(0)];
  if (!first || !second || more !== undefined)
    return { ...problem("bad-number", answer), understood: common };

  const draftBy = (mark: Mark): PackNumber => {
    const [from, to] = [first.values[mark], second.values[mark]];
    const size = Math.max(Math.abs(from), Math.abs(to));
    const span = {
      value: rounded((from + to) / 2, size),
      margin: rounded(Math.abs(to - from) / 2, size),
    };
    const margin = marginAround(first, second, mark);
    return {
      ...common,
      unit: common.unit ?? first.unit,
      ...(isRange ? span : { value: from, margin }),
    };
  };
  const mark = [first, second].some(isUnsure) ? (first.shows ?? second.shows) : MARKS[0];
  if (mark) return { draft: draftBy(mark), notes };
  const readings = MARKS.map((way) => ({ way, draft: draftBy(way) }));
  return { ...problem("unsure-number", answer), readings };
}

/** In Moodle a point is always decimal. Only a comma can be in doubt. */
function amountIn(written: string): Amount | null {
  const text = written.trim();
  const isPlain = text.length < 100 && /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i.test(text);
  return isPlain ? exactly(Number(text)) : amountOf(text);
}

/**
 * The last step of a path such as `$course$/top/Rivers`, unless it is one of Moodle's default
 * names.
 */
export function categoryOf(path: string): string | undefined {
  const steps = path.replaceAll("//", "\0").split("/");
  const name = steps.at(-1)?.replaceAll("\0", "/").trim() ?? "";
  const isMoodles = /^(?:top|\$\w+\$|(?:default for|por defecto en) .*)$/i.test(name);
  // Every later question gets a copy, so it is cut here. The preview notes one that is too long.
  return isMoodles ? undefined : name.slice(0, 200);
}
