import type { Layout } from "./layout";
import { textAt, type Row } from "./row";

/** It has more cells than the header, as a text with no quotes had the separator in it. */
export function isShifted(row: Row, header: Row, question: number): boolean {
  if (!row.isSplit || row.cells.length <= header.cells.length) return false;
  if (row.cells.slice(header.cells.length).some((cell) => cell?.text)) return true;
  const isSpaced = ({ cells }: Row): boolean =>
    cells.slice(question + 1).some((cell) => cell?.spaced && cell.text);
  return isSpaced(row) && !isSpaced(header);
}

/** `If x is 2, what is 2x?` with no quotes, in a row that had a cell to spare. */
export function isCutInTwo(row: Row, header: Row, question: number): boolean {
  const rest = row.cells[question + 1];
  if (!rest?.spaced || header.cells[question + 1]?.spaced) return false;
  return /[?:]$/.test(rest.text) && !/[?:.]$/.test(textAt(row, question));
}

/** The end of `3,14` or `8,849` with no quotes, in a column that should hold words. */
export function hasLostDigits({ cells }: Row, next: number, layout: Layout): boolean {
  const { text = "", afterDigit = false } = cells[next] ?? {};
  if (!afterDigit || !/^\d+$/.test(text)) return false;
  return (
    [layout.unit, layout.explanation].includes(next) ||
    (next === layout.category && text.length === 3)
  );
}
