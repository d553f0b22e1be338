import { MOST_CELLS, PastLimit } from "../finding";
import { withoutEntities } from "../text";
import { headerRoles } from "./header";
import { cellText, MOST_COLUMNS, type Cell, type Row } from "./row";

const LONGEST_ROW = 6000;

/** `end` is the place of the separator or the line break after it. */
type Field = { saved: string; end: number; isStray?: boolean };

/**
 * The rows of a CSV that have any text. A strict parser gives up at a stray quote and a lenient one
 * swallows the rows after it; here it spoils only its own.
 */
export function* splitRows(text: string, separator: string): Generator<Row> {
  let [at, line, width, count] = [0, 1, 0, 0];
  while (at < text.length) {
    const cells: Cell[] = [];
    const row: Row = { line, cells, isSplit: true };
    for (let isLast = false; !isLast; at++) {
      const field = fieldAt(text, at, separator, width - cells.length, width);
      const cell = {
        text: field.saved && cellText(field.saved),
        spaced: text[at] === " ",
        afterDigit: text[at - 1] === "," && /^\d,\d/.test(text.slice(at - 2, at + 1)),
      };
      if (cell.text && ++count > MOST_CELLS) throw new PastLimit("cells");
      if (cells.length < MOST_COLUMNS) cells.push(cell);
      else if (cell.text) cells[MOST_COLUMNS] = cell;
      if (field.isStray) row.flaw = { cause: "stray-quote" };
      line += occurrences(field.saved, "\n");
      at = field.end;
      isLast = text[at] !== separator;
    }
    line++;
    const isDirective = width === 0 && /^sep=.?$/i.test(cells[0]?.text ?? "");
    if (isDirective || !cells.some((cell) => cell.text)) continue;
    const inner = unwrapped(row, separator, width);
    if (inner && (count += inner.length) > MOST_CELLS) throw new PastLimit("cells");
    row.cells = inner ?? cells;
    if (!row.flaw) width = row.cells.length;
    yield row;
  }
}

/** A spreadsheet that expects another separator opens a row as one cell, and saves it in quotes. */
function unwrapped({ cells }: Row, separator: string, width: number): Row["cells"] | null {
  const text = cells.length === 1 ? (cells[0]?.text ?? "") : "";
  if (text.length > LONGEST_ROW || text.includes("\n") || occurrences(text, separator) < 2)
    return null;
  const inner: Row = { line: 0, cells: [] };
  for (let at = 0; at <= text.length && inner.cells.length < MOST_COLUMNS; at++) {
    const { saved, end } = fieldAt(text, at, separator, 0, 0);
    inner.cells.push({ text: saved.trim() });
    at = end;
  }
  return (width > 2 ? inner.cells.length === width : width < 2 && headerRoles(inner))
    ? inner.cells
    : null;
}

/**
 * Reads the field at that place. A row probably has `width` cells, of which `left` are still to
 * come.
 */
function fieldAt(text: string, at: number, separator: string, left: number, width: number): Field {
  const open = afterSpaces(text, at);
  if (text[open] !== '"') return bareField(text, at, separator);

  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  const end = afterSpaces(text, close + 1);
  if (close >= 0 && [separator, "\n", undefined].includes(text[end])) {
    const inside = text.slice(open + 1, close);
    const isTwoRows = (): boolean =>
      occurrences(inside.slice(0, inside.indexOf("\n")), separator) + 1 === left &&
      occurrences(lineAround(text, close), separator) + 1 === width;
    if (left < 2 || width < 3 || !inside.includes("\n") || !isTwoRows())
      return { saved: inside.replaceAll('""', '"'), end };
  }
  // The quotes are part of the text, as in `"Hamlet" is by whom?`.
  const bare = bareField(text, at, separator);
  const escaped = /^"(.*\\".*)"$/.exec(bare.saved.length < 2000 ? bare.saved : "")?.[1];
  if (escaped) return { ...bare, saved: escaped.replaceAll('\\"', '"') };
  return { ...bare, isStray: occurrences(bare.saved, '"') % 2 === 1 };
}

function bareField(text: string, at: number, separator: string): Field {
  let [end, ampersand] = [at, -1];
  for (; end < text.length && text[end] !== "\n"; end++) {
    if (text[end] === "&") ampersand = end;
    if (text[end] !== separator) continue;
    // The semicolon of `&aacute;` separates nothing.
    const entity = ampersand >= 0 && separator === ";" ? text.slice(ampersand, end + 1) : "";
    if (withoutEntities(entity) === entity) break;
    ampersand = -1;
  }
  return { saved: text.slice(at, end), end };
}

function afterSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === " ") at++;
  return at;
}

function lineAround(text: string, at: number): string {
  const end = text.indexOf("\n", at);
  return text.slice(text.lastIndexOf("\n", at) + 1, end < 0 ? undefined : end);
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
