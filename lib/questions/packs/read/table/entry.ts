import { PACK_LIMITS } from "../../limits";
import type { PackQuestion } from "../../question";
import { amountOf, type Amount } from "../amount";
import { namingsOf, type Namings } from "../answer";
import { problem, type Outcome } from "../finding";
import { truthOf, type Truth } from "../truth";
import type { Layout } from "./header";
import { textAt, textsOf, type Cell, type Row } from "./row";

type Common = Pick<PackQuestion, "text" | "category" | "explanation">;

export type ChoiceEntry = { common: Common; answer: string; slots: string[]; namings: Namings };
export type NumberEntry = { common: Common; answer: string; amount: Amount; margin?: Amount };

/** A row as far as it can be read alone. The rest of its column may have to settle it. */
export type Entry =
  { outcome: Outcome } | { common: Common; truth: Truth } | ChoiceEntry | NumberEntry;

/** Null for a row that was only made ready: numbered, or given a time limit or a category. */
export function entryOf(row: Row, layout: Layout, header?: Row): Entry | null {
  const at = (column: number | undefined): string => textAt(row, column);
  const { question, options, answers, wrong, list, value } = layout;
  const own = [question, ...options, ...answers, ...wrong, list, value];
  if (row.strayQuote) return { outcome: problem("stray-quote") };
  if (own.some((column) => row.cells[column ?? -1]?.failed))
    return { outcome: problem("cell-error") };
  if (
    own.every((column) =>
      (column === question ? /^(?:\d{1,5}[.)]?|:?---+:?)?$/ : /^(?::?---+:?)?$/).test(at(column)),
    )
  ) {
    const rest = textsOf(row).filter((text) => text !== at(layout.category));
    return rest.some((text) => /\p{L}{3}.*[\s?]|\?/u.test(text.slice(0, 80)) && !SETTING.test(text))
      ? { outcome: problem("no-text") }
      : null;
  }
  if (header && isShifted(row, header, question)) return { outcome: problem("extra-cells") };

  const common = {
    text: at(question),
    category: at(layout.category),
    explanation: at(layout.explanation),
  };
  const right = answers.map(at).filter(Boolean);
  const slots = list === undefined ? options.map(at) : listed(at(list));
  const wrongOnes = wrong.length === 1 ? listed(at(wrong[0]), /[|\n]/) : wrong.map(at);
  if (slots.length > 4 * PACK_LIMITS.options)
    return { outcome: problem("many-options", String(PACK_LIMITS.options)) };
  if (slots.some(Boolean)) {
    const answer = right.join("|");
    return { common, answer, slots, namings: namingsOf(answer, slots) };
  }
  if (wrongOnes.some(Boolean)) {
    const all = [...right, ...wrongOnes.filter(Boolean)];
    return { outcome: { draft: { ...common, options: all, correct: [...right.keys()] } } };
  }
  const cell = [...answers, value]
    .map((column) => row.cells[column ?? -1])
    .find((each) => each?.text);
  return cell ? loneAnswer(common, cell, row, layout) : { outcome: problem("no-answer") };
}

/** What a template fills in beforehand, such as `20 sec` or `Multiple Choice`. */
const SETTING = /^(?:\d+ ?\p{L}+|multiple choice|opci[oó]n m[uú]ltiple)$/iu;

function isShifted(row: Row, header: Row, question: number): boolean {
  if (!row.isSplit || row.cells.length <= header.cells.length) return false;
  if (row.cells.slice(header.cells.length).some((cell) => cell?.text)) return true;
  const isSpaced = ({ cells }: Row): boolean =>
    cells.slice(question + 1).some((cell) => cell?.spaced && cell.text);
  return isSpaced(row) && !isSpaced(header);
}

function listed(cell: string, ...only: RegExp[]): string[] {
  const between = (only[0] ? only : [/[|\n]/, /;/, /,/]).find((each) => each.test(cell));
  return (between ? cell.split(between) : [cell]).map((option) => option.trim());
}

function loneAnswer(common: Common, cell: Cell, row: Row, layout: Layout): Entry {
  const truth = truthOf(cell.text);
  if (truth) return { common, truth };
  const [written = "", inline, more] = cell.amount ? [] : cell.text.split(/±|\+\/?-/, 3);
  const amount = cell.amount ?? amountOf(written);
  if (!amount || more !== undefined) return { outcome: problem("written-answer", cell.text) };

  const given = inline === undefined ? row.cells[layout.margin ?? -1] : { text: inline };
  if (given?.failed) return { outcome: problem("cell-error") };
  const margin = given?.text
    ? (given.amount ?? amountOf(given.text.replace(/^(?:±|\+\/?-)/, "")))
    : undefined;
  const unit =
    textAt(row, layout.unit) || (amount.unit ?? (margin?.unit === "%" ? undefined : margin?.unit));
  if (margin === null || (margin?.unit && ![unit, amount.unit, "%"].includes(margin.unit)))
    return { outcome: problem("bad-margin", given?.text) };
  const isUnsure = new Set(Object.values(amount.values)).size > 1;
  const answer = isUnsure ? cell.text : (given?.text ?? "");
  return { common, answer, amount: { ...amount, unit }, margin };
}
