import { format, isDateFormat, isPercentFormat } from "numfmt";
import type { Locale } from "../../../../games/game";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { exactly, rounded } from "../amount";
import { TRUE_FALSE } from "../answer";
import { GRID, MOST_CELLS, PastLimit } from "../finding";
import { cellText, MOST_COLUMNS, type Cell, type Row } from "../spreadsheet/row";
import { shifted } from "../text";
import type { Anchored, Picture } from "./pictures";
import { Damaged, walk, type Attribute, type Visitor } from "./xml";

/** Excel's built-in number formats. 14 and 22 depend on the computer's region, so they are ISO here. */
const BUILT_IN: Record<string, string> = {
  ...{ 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00" },
  ...{ 12: "# ?/?", 13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy" },
  ...{ 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm" },
  ...{ 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0" },
};

const LONGEST_PATTERN = 120;
/** Excel's own limit is about 250, and the formatter keeps each one that it meets. */
const MOST_PATTERNS = 250;
const DAYS_FROM_1900_TO_1904 = 1462;

export type Book = {
  locale: Locale;
  from1904: boolean;
  strings: string[];
  patterns: (string | undefined)[];
  /** The pictures that are the values of cells, by a cell's attribute `vm`, from 1. */
  inCells: (Picture | undefined)[];
  /**
   * What all its sheets have used of the limits. A shared string counts for each cell that shows
   * it.
   */
  spent: { cells: number; characters: number };
};

type Saved = { type?: string; style?: string; value: string | null; hasFormula: boolean };

const USUAL_ROW_POINTS = 15;

/** The rows that have any text or picture. Nothing is set aside for the size that a sheet declares. */
export function rowsOf(xml: string, floating: Anchored[], book: Book): Row[] {
  const [rows, rich] = [new Map<number, Row>(), new RichText()];
  const heights = new Map<number, number>();
  let [line, column, isValue] = [0, -1, false];
  let saved: Saved = { value: null, hasFormula: false };

  let inCell: Picture | undefined;

  function rowFor(line: number, column: number): Row {
    if (!(line <= GRID.rows) || column >= GRID.columns) throw new PastLimit("grid");
    if (++book.spent.cells > MOST_CELLS) throw new PastLimit("cells");
    const row = rows.get(line) ?? { line, cells: [] };
    rows.set(line, row);
    return row;
  }

  function place({ url, alt }: Picture, line: number, column: number): void {
    (rowFor(line, column).pictures ??= []).push({ url, alt, column });
  }

  function openRow(attribute: Attribute): void {
    [line, column] = [Math.max(1, parseInt(attribute("r") ?? "") || line + 1), -1];
    if (floating.length > 0 && attribute("ht")) heights.set(line, Number(attribute("ht")));
  }

  function openCell(attribute: Attribute): void {
    const letters = /^[A-Z]+/.exec(attribute("r") ?? "")?.[0].slice(0, 9);
    column = letters ? columnOf(letters) : column + 1;
    saved = { type: attribute("t"), style: attribute("s"), value: null, hasFormula: false };
    inCell = book.inCells[Number(attribute("vm")) - 1];
  }

  function closeCell(): void {
    const cell = cellOf(saved, rich.take(), book);
    // For programs that know of no pictures in cells, such a cell holds an error too.
    if (inCell) place(inCell, line, column);
    else if (cell?.text || cell?.failed)
      rowFor(line, column).cells[Math.min(column, MOST_COLUMNS)] = cell;
  }

  walk(xml, {
    open(tag, attribute) {
      if (tag === "c") openCell(attribute);
      else if (tag === "v") isValue = true;
      else if (tag === "f") saved.hasFormula = true;
      else if (tag === "row") openRow(attribute);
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
  for (const picture of floating) {
    // A picture that was dragged to a row often begins a little above it.
    const { line, pointsDown, pointsHigh = Infinity, lastLine = Infinity } = picture;
    const left = (heights.get(line) ?? USUAL_ROW_POINTS) - pointsDown;
    const isBelow = lastLine > line && left < pointsDown && left < pointsHigh / 2;
    place(picture, isBelow ? line + 1 : line, picture.column);
  }
  return [...rows.values()].sort((one, other) => one.line - other.line);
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

/** Gathers the runs of one string, in whatever styles, without its phonetic guide. */
class RichText implements Visitor {
  private gathered = "";
  private shift: "up" | "down" | null = null;
  private isText = false;
  private isGuide = false;

  open(tag: string, attribute: Attribute): void {
    if (tag === "t") this.isText = true;
    else if (tag === "rPh") this.isGuide = true;
    else if (tag === "vertAlign" && attribute("val") !== "baseline")
      this.shift = attribute("val") === "subscript" ? "down" : "up";
  }

  close(tag: string): void {
    if (tag === "t") this.isText = false;
    else if (tag === "rPh") this.isGuide = false;
    else if (tag === "r") this.shift = null;
  }

  text(text: string): void {
    if (this.isText && !this.isGuide)
      this.gathered += this.shift ? shifted(text, this.shift) : text;
  }

  take(): string {
    const text = unescaped(this.gathered);
    this.gathered = "";
    return text;
  }
}

/** Excel writes a carriage return as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

export function sharedStrings(xml: string | undefined): string[] {
  const [strings, rich]: [string[], RichText] = [[], new RichText()];
  if (!xml) return strings;
  walk(xml, {
    open: (tag, attribute) => rich.open(tag, attribute),
    text: (text) => rich.text(text),
    close: (tag) => (tag === "si" ? void strings.push(rich.take()) : rich.close(tag)),
  });
  return strings;
}

/** The number format of each cell style, where it has one. */
export function patternsIn(styles: string | undefined): (string | undefined)[] {
  const [own, ids]: [Map<string, string>, string[]] = [new Map(), []];
  let section = "";
  if (!styles) return [];
  walk(styles, {
    open(tag, attribute) {
      if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(tag)) section = tag;
      if (tag === "xf" && section === "cellXfs") ids.push(attribute("numFmtId") ?? "0");
      if (tag !== "numFmt" || section !== "numFmts" || own.size >= MOST_PATTERNS) return;
      const code = attribute("formatCode") ?? "";
      if (code.length <= LONGEST_PATTERN) own.set(attribute("numFmtId") ?? "", code);
    },
  });
  return ids.map((id) => own.get(id) ?? BUILT_IN[Number(id)]);
}

/** A numeric cell. Its text is what the sheet shows: `25%`, `1/2` or a date. A date has no amount. */
function numberCell(value: number, pattern: string | undefined, book: Book): Cell {
  const plain = { text: String(rounded(value)), amount: exactly(rounded(value)) };
  if (!pattern || /^(?:general|@)$/i.test(pattern)) return plain;
  const show = (number: number): string =>
    format(pattern, number, { locale: book.locale, throws: false, invalid: "" }).trim();
  if (isDateFormat(pattern)) {
    const text = show(value + (book.from1904 && value >= 1 ? DAYS_FROM_1900_TO_1904 : 0));
    return { text, failed: !/[\p{L}\d]/u.test(text) };
  }
  const amount = isPercentFormat(pattern) ? exactly(rounded(value * 100), "%") : plain.amount;
  return { text: show(value) || plain.text, amount };
}
