import { tidy } from "../../../../games/questions/pack-limits";
import { letterOf } from "../../letters";
import { unguarded } from "../../write";
import type { Amount } from "../amount";
import type { Way } from "../finding";
import { fromWeb } from "../text";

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

/** A row that has some text. In a sheet, empty cells are holes. */
export type Row = {
  line: number;
  cells: (Cell | undefined)[];
  /** Its cells were told apart by separators, so one too many shifts all the rest. */
  isSplit?: boolean;
  strayQuote?: boolean;
};

/** Which column holds what. */
export type Layout = {
  question: number;
  /** In the order of their own numbers or letters, wherever they stand. */
  options: number[];
  answers: number[];
  wrong: number[];
  /** The column of wrong options has a plural name, so one cell may hold several. */
  isWrongList?: boolean;
  /** A column that has all the options in one cell. */
  list?: number;
  value?: number;
  unit?: number;
  margin?: number;
  category?: number;
  explanation?: number;
  /** Columns such as numbering, which are neither read nor reported as unused. */
  skipped: number[];
  /** How the header says that answers are written. */
  way?: Way;
  /** How many columns were recognised by name. */
  named: number;
  /** No header names the question's column. */
  isGuessed: boolean;
};

/** No table of questions is wider. */
export const MOST_COLUMNS = 100;

/** Enough rows to tell what a column holds. */
export const SAMPLE_ROWS = 40;

/** How far down a header may be, under a title and instructions. */
export const TITLE_ROWS = 120;

export const NUMBERING = /^\d{1,5}[.)]?$/;

export function textsOf({ cells }: Row): string[] {
  return cells.map((cell) => cell?.text ?? "").filter(Boolean);
}

export function textAt({ cells }: Row, column: number | undefined): string {
  return cells[column ?? -1]?.text ?? "";
}

export function columnName(column: number): string {
  const letter = letterOf(column % 26);
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function mostly<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length;
}

export function cellText(saved: string): string {
  const text = tidy(saved);
  const literal = unguarded(text) ?? /^="([^"]*)"$/.exec(text)?.[1];
  return literal ?? fromWeb(text).trim();
}

/** The columns that have a role in the layout. */
export function columnsOf(layout: Layout): Set<number | undefined> {
  const { named, way, isGuessed, isWrongList, ...roles } = layout;
  return new Set(Object.values(roles).flat());
}
