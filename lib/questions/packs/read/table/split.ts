import { MOST_CELLS, PastLimit } from "../finding";
import { withoutEntities } from "../text";
import { cellText } from "./cell";
import { MOST_COLUMNS, type Cell, type Row } from "./row";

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
      const cell = { text: field.saved && cellText(field.saved), spaced: text[at] === " " };
      if (cell.text && ++count > MOST_CELLS) throw new PastLimit("cells");
      if (cells.length < MOST_COLUMNS) cells.push(cell);
      else if (cell.text) cells[MOST_COLUMNS] = cell;
      if (field.isStray) row.strayQuote = true;
      line += occurrences(field.saved, "\n");
      at = field.end;
      isLast = text[at] !== separator;
    }
    line++;
    const isDirective = row.line === 1 && /^sep=.?$/i.test(cells[0]?.text ?? "");
    if (isDirective || !cells.some((cell) => cell.text)) continue;
    if (!row.strayQuote) width = cells.length;
    yield row;
  }
}

/** A row is likely to have `width` cells, of which `left` are still to come. */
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
  // Such as `"Hamlet" is by whom?`, whose quotes are its own.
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
