import { PACK_LIMITS } from "../../limits";
import { GRID, MOST_CELLS, PastLimit } from "../limit";
import { cellText } from "../table/cell";
import { MOST_COLUMNS, type Cell, type Row } from "../table/row";
import { TRUE_FALSE } from "../truth";
import { numberCell, type Showing } from "./numbers";
import { RichText, unescaped } from "./strings";
import { Damaged, walk, type Attribute } from "./xml";

export type Book = Showing & {
  strings: string[];
  patterns: (string | undefined)[];
  /** By all its sheets. A shared string counts each time that a cell shows it. */
  spent: { cells: number; characters: number };
};

type Saved = { type?: string; style?: string; value: string | null; hasFormula: boolean };

/** The rows that have any text. Nothing is set aside for the size that a sheet declares. */
export function rowsOf(xml: string, book: Book): Row[] {
  const [rows, rich]: [Row[], RichText] = [[], new RichText()];
  let [line, column, isValue] = [0, -1, false];
  let saved: Saved = { value: null, hasFormula: false };

  function openCell(attribute: Attribute): void {
    const letters = /^[A-Z]+/.exec(attribute("r") ?? "")?.[0].slice(0, 9);
    column = letters ? columnOf(letters) : column + 1;
    saved = { type: attribute("t"), style: attribute("s"), value: null, hasFormula: false };
  }

  function closeCell(): void {
    const cell = cellOf(saved, rich.take(), book);
    if (!cell?.text && !cell?.failed) return;
    if (!(line <= GRID.rows) || column >= GRID.columns) throw new PastLimit("grid");
    if (++book.spent.cells > MOST_CELLS) throw new PastLimit("cells");
    const last = rows.at(-1);
    const row = last?.line === line ? last : { line, cells: [] };
    if (row !== last) rows.push(row);
    row.cells[Math.min(column, MOST_COLUMNS)] = cell;
  }

  walk(xml, {
    open(tag, attribute) {
      if (tag === "c") openCell(attribute);
      else if (tag === "v") isValue = true;
      else if (tag === "f") saved.hasFormula = true;
      else if (tag === "row")
        [line, column] = [Math.max(1, parseInt(attribute("r") ?? "") || line + 1), -1];
      else rich.open(tag, attribute);
    },
    text(text) {
      if (isValue) saved.value = (saved.value ?? "") + text;
      else rich.text(text);
    },
    close(tag) {
      if (tag === "c") closeCell();
      else if (tag === "v") isValue = false;
      else rich.close(tag);
    },
  });
  return rows;
}

function cellOf(
  { type, style, value, hasFormula }: Saved,
  inline: string,
  book: Book,
): Cell | null {
  const text = (saved: string | undefined): Cell => {
    if (saved === undefined) throw new Damaged();
    book.spent.characters += saved.length;
    if (book.spent.characters > PACK_LIMITS.unpackedBytes) throw new PastLimit("unpackedBytes");
    return { text: cellText(saved) };
  };
  if (inline) return text(inline);
  if (value === null) return hasFormula && type !== "str" ? { text: "", failed: true } : null;
  if (type === "s") return text(book.strings[Number(value)]);
  if (type === "e") return { ...text(value), failed: true };
  if (type === "b") return { text: TRUE_FALSE[book.locale][/1|true/.test(value) ? 0 : 1] };
  if (type === "d") return text(value.replace(/T00:00:00(?:\.0+)?Z?$/, ""));
  if (type === "str" || !Number.isFinite(Number(value))) return text(unescaped(value));
  return numberCell(Number(value), book.patterns[Number(style ?? 0)], book);
}

function columnOf(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
