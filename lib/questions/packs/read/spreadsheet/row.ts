import { tidy } from "../../../../games/questions/pack-limits";
import type { ColumnRole } from "../../roles";
import { unguarded } from "../../write";
import type { Amount } from "../amount";
import type { Flaw } from "../finding";
import { folded } from "../text";

export type Cell = {
  text: string;
  /** What a sheet's number cell holds, however it is shown. */
  amount?: Amount;
  failed?: boolean;
  /** It had a space before it, as what follows a comma in a sentence has. */
  spaced?: boolean;
  /** Only a comma separates it from the digit before, as in `3,14`. */
  afterDigit?: boolean;
};

/** A picture on a row. Its `url` is a data URL, or else the address that the file gives for it. */
type Placed = { column: number; url: string; alt: string };

/** A row that has some text or a picture. In a sheet, empty cells are holes. */
export type Row = {
  line: number;
  cells: (Cell | undefined)[];
  /** Its cells were told apart by separators, so one too many shifts all the rest. */
  isSplit?: boolean;
  /** Why it cannot be a question, whatever its columns are. */
  flaw?: Flaw;
  /** What was left out of its cells. */
  notes?: Flaw[];
  pictures?: Placed[];
};

/** The role of each column, as far as it is known. */
export type Known = (ColumnRole | undefined)[];

/** A CSV, or one sheet of a workbook. */
export type Table = {
  rows: Row[];
  sheet?: string;
  hidden?: boolean;
  /** The roles in a file of cards whose format gives them. It has no header among its rows. */
  cards?: Known;
};

/** No table of questions is wider. */
export const MOST_COLUMNS = 100;

/** Enough rows to tell what a column holds. */
export const SAMPLE_ROWS = 40;

/** How far down a header may be, under a title and instructions. */
export const TITLE_ROWS = 120;

export const NUMBERING = /^\d{1,5}(?:[.)]|\.0)?$/;

const TOTAL =
  /^(?:(?:grand |gran |sub|puntuacion )?total(?:e?s)?(?: (?:de |of )?(?:points|puntos|questions|preguntas|score|marks|time|tiempo|general))?|suma total)(?: ?[:=])?(?: ?\d+)?$/;
const FIGURE = /^[\d.,:% ]+(?:s|se[cg]s?|min|pts?|points|puntos|questions|preguntas)?$/i;

export function textsOf({ cells }: Row): string[] {
  return cells.map((cell) => cell?.text ?? "").filter(Boolean);
}

export function textAt({ cells }: Row, column: number | undefined): string {
  return cells[column ?? -1]?.text ?? "";
}

/** Whether a row is only a word such as "Total", and sums. */
export function isTotal(row: Row): boolean {
  const [label, other] = textsOf(row).filter((text) => !FIGURE.test(text));
  return label !== undefined && !other && label.length < 40 && TOTAL.test(folded(label));
}

/** Whether a row repeats the question of the row before it, or leaves it out. */
export function continues(rows: readonly Row[], place: number, question: number): boolean {
  const [before, row] = [rows[place - 1], rows[place]];
  return !!before && !!row && ["", textAt(before, question)].includes(textAt(row, question));
}

export function mostly<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length;
}

/** How many columns the rows reach with their text. */
export function widthOf(rows: readonly Row[]): number {
  return rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell?.text) + 1),
    0,
  );
}

/** A cell's text as it was written. No-break spaces become spaces, or the text might never wrap. */
export function cellText(saved: string): string {
  const text = tidy(saved);
  return unguarded(text) ?? /^="([^"]*)"$/.exec(text)?.[1] ?? text.replaceAll("\u00a0", " ");
}
