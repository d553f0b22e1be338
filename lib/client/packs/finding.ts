import { packKindOf, type PackQuestion } from "../../games/questions/kinds";

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

const searched = new WeakMap<PackQuestion, string>();

function wordsOf(question: PackQuestion): string {
  const known = searched.get(question);
  if (known !== undefined) return known;
  const { options = [], value, unit } = packKindOf(question).pack.columns(question);
  const words = plain(
    [question.text, question.category, question.explanation, ...options, value, unit].join(" "),
  );
  searched.set(question, words);
  return words;
}

/** The rows whose question contains every typed word, ignoring case and accents. */
export function searchRows<Row extends { question: PackQuestion }>(
  rows: readonly Row[],
  typed: string,
): readonly Row[] {
  const wanted = plain(typed).match(/\S+/g);
  if (!wanted) return rows;
  return rows.filter(({ question }) => wanted.every((word) => wordsOf(question).includes(word)));
}
