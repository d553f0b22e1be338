import type { PackedBase } from "../../../../games/questions/kind";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { amountOf, isUnsure, type Amount } from "../amount";
import { namingsOf, placesWhere, truthOf, withoutGaps, type Namings, type Truth } from "../answer";
import { problem, type Flaw, type Outcome } from "../finding";
import { NUMBERING, textAt, textsOf, type Cell, type Layout, type Row } from "./row";

export type ChoiceEntry = { common: PackedBase; answer: string; slots: string[]; namings: Namings };
export type NumberEntry = { common: PackedBase; answer: string; amount: Amount; margin?: Amount };

/** A row as far as it can be read alone. The rest of its column may have to settle it. */
export type Entry =
  | { outcome: Outcome }
  | { common: PackedBase; answer: string; truth: Truth }
  | ChoiceEntry
  | NumberEntry;

const PLACEHOLDER = /^(?:question|pregunta|q|p) ?\d{1,5}[.):]?$/i;
const STARRED = /^(?:\*[^*]+|[^*]+\*)$/;
/** Nothing, or the rule under a Markdown table's header. */
const BLANK = /^(?::?---+:?)?$/;
/** What a template fills in beforehand, such as `20 sec` or `Multiple Choice`. */
const SETTING = /^(?:\d+ ?\p{L}+|multiple choice|opci[oó]n m[uú]ltiple)$/iu;
const PLUS_OR_MINUS = /±|\+\/?-/;

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;
const ARRAY_LITERAL = new RegExp(`^\\[\\s*(?:(?:${QUOTED.source})[\\s,]*)+\\]$`);
const LONGEST = 4000;

/** Reads one row. Null for a template's unfilled row, with only a number, time limit or category. */
export function entryOf(row: Row, layout: Layout, header?: Row): Entry | null {
  const at = (column: number | undefined): string => textAt(row, column);
  const { question, options, answers, wrong, list, value, margin } = layout;
  const answering = [...options, ...answers, ...wrong, list, value];
  if (row.strayQuote) return refused("stray-quote");
  if ([question, ...answering, margin].some((column) => row.cells[column ?? -1]?.failed))
    return refused("cell-error");
  const isNumbered = NUMBERING.test(at(question));
  if (
    (isNumbered || BLANK.test(at(question)) || PLACEHOLDER.test(at(question))) &&
    answering.map(at).every((text) => BLANK.test(text))
  ) {
    const isWords = (text: string): boolean =>
      /[\s?]/.test(text) && !SETTING.test(text) && !PLACEHOLDER.test(text);
    return textsOf(row).some((text) => text !== at(layout.category) && isWords(text))
      ? refused("no-text")
      : null;
  }
  if (header && isShifted(row, header, question)) return refused("extra-cells");
  if (header && isCutInTwo(row, header, question)) return refused("split-cell");
  if (at(question) === "" || (isNumbered && layout.isGuessed)) return refused("no-text");
  const common = {
    text: at(question),
    category: at(layout.category),
    explanation: at(layout.explanation),
  };
  return answered(common, row, layout);
}

function answered(common: PackedBase, row: Row, layout: Layout): Entry {
  const at = (column: number | undefined): string => textAt(row, column);
  const { options, answers, wrong, list, value } = layout;
  const given =
    list === undefined ? options.map(at) : listed(at(list), [/[|\n]/, /;/, /, /, / \/ /, /,/]);
  const between = layout.isWrongList ? [/[|\n]/, /;/, /, /] : [/[|\n]/];
  const wrongOnes = wrong.length === 1 ? listed(at(wrong[0]), between) : wrong.map(at);
  const right = answers.map(at).filter(Boolean);
  const slots = [...given, ...wrongOnes];
  if (slots.length > 4 * PACK_LIMITS.options)
    return refused("many-options", String(PACK_LIMITS.options));

  if (given.some(Boolean)) {
    const ticked = answers.length > 1 && answers.length === given.length && ticks(answers.map(at));
    if (ticked) return { outcome: { draft: { ...common, ...withoutGaps(slots, ticked) } } };
    const answer = right.join("|");
    const starred = answer ? [] : placesWhere(slots, (slot) => STARRED.test(slot));
    if (starred.length === 1) {
      const plain = slots.map((slot, place) =>
        place === starred[0] ? slot.replace(/^\*|\*$/, "") : slot,
      );
      return { outcome: { draft: { ...common, ...withoutGaps(plain, starred) } } };
    }
    return { common, answer, slots, namings: namingsOf(answer, slots) };
  }
  if (wrongOnes.some(Boolean)) {
    const all = [...right, ...wrongOnes.filter(Boolean)];
    return { outcome: { draft: { ...common, options: all, correct: [...right.keys()] } } };
  }
  const column = [...answers, value].find(at) ?? -1;
  const cell = row.cells[column];
  if (!cell) return refused("no-answer");
  if (hasLostDigits(row, column + 1, layout)) return refused("split-cell");
  const truth = truthOf(cell.text);
  return truth ? { common, answer: cell.text, truth } : numberEntry(common, cell, row, layout);
}

/** Where each option has a column that says whether it is right, the places of those that are. */
function ticks(cells: string[]): number[] | null {
  const marks = cells.map((text) =>
    /^[1x✓✔]$/i.test(text) ? true : /^0?$/.test(text) ? false : truthOf(text)?.holds,
  );
  return marks.includes(undefined) ? null : placesWhere(marks, Boolean);
}

function numberEntry(common: PackedBase, cell: Cell, row: Row, layout: Layout): Entry {
  const [written = "", inline, more] = cell.text.split(PLUS_OR_MINUS, 3);
  const amount = cell.amount ?? amountOf(written);
  if (!amount || more !== undefined) return refused("written-answer", cell.text);

  const given: Cell = (inline ? { text: inline } : row.cells[layout.margin ?? -1]) ?? { text: "" };
  const isNone = /^(?:n\/a|[-–—]|)$/i.test(given.text);
  const margin = isNone
    ? undefined
    : (given.amount ?? amountOf(given.text.replace(PLUS_OR_MINUS, "")));
  const isShare = margin?.unit === "%";
  const unit = textAt(row, layout.unit) || (amount.unit ?? (isShare ? undefined : margin?.unit));
  if (margin === null || (margin?.unit && !isShare && ![unit, amount.unit].includes(margin.unit)))
    return refused("bad-margin", given.text);
  return {
    common,
    answer: isUnsure(amount) ? cell.text : given.text,
    amount: { ...amount, unit },
    margin,
  };
}

function refused(cause: Flaw["cause"], value?: string): Entry {
  return { outcome: problem(cause, value) };
}

/** Whether the row has more cells than the header, because an unquoted text held the separator. */
function isShifted(row: Row, header: Row, question: number): boolean {
  if (!row.isSplit || row.cells.length <= header.cells.length) return false;
  if (row.cells.slice(header.cells.length).some((cell) => cell?.text)) return true;
  const isSpaced = ({ cells }: Row): boolean =>
    cells.slice(question + 1).some((cell) => cell?.spaced && cell.text);
  return isSpaced(row) && !isSpaced(header);
}

/** Whether a comma cut an unquoted question, such as `If x is 2, what is 2x?`, into two cells. */
function isCutInTwo(row: Row, header: Row, question: number): boolean {
  const rest = row.cells[question + 1];
  if (!rest?.spaced || header.cells[question + 1]?.spaced) return false;
  return /[?:]$/.test(rest.text) && !/[?:.]$/.test(textAt(row, question));
}

/** Whether the end of an unquoted `3,14` or `8,849` fell into a column that should hold words. */
function hasLostDigits({ cells }: Row, next: number, layout: Layout): boolean {
  const { text = "", afterDigit = false } = cells[next] ?? {};
  if (!afterDigit || !/^\d+$/.test(text)) return false;
  return (
    [layout.unit, layout.explanation].includes(next) ||
    (next === layout.category && text.length === 3)
  );
}

/** The options in one cell: an array literal, or else split by the first separator that it has. */
function listed(cell: string, separators: RegExp[]): string[] {
  const isArrayLiteral = cell.length < LONGEST && ARRAY_LITERAL.test(cell);
  if (isArrayLiteral)
    return Array.from(cell.matchAll(QUOTED), ([, double, single = ""]) =>
      (double ?? single).replace(/\\(["'\\])/g, "$1"),
    );
  const between = separators.find((each) => each.test(cell));
  return (between ? cell.split(between) : [cell]).map((option) => option.trim());
}
