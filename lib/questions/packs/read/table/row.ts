import type { Amount } from "../amount";
import type { Layout } from "./header";

export type Cell = {
  text: string;
  /** What a sheet's number cell holds, however it is shown. */
  amount?: Amount;
  failed?: boolean;
  /** It had a space before it, as what follows a comma in a sentence has. */
  spaced?: boolean;
  /** Only a comma parts it from the digit before, as in `3,14`. */
  afterDigit?: boolean;
};

/** One that has some text. A sheet's rows have holes. */
export type Row = {
  line: number;
  cells: (Cell | undefined)[];
  /** Its cells were told apart by separators, so one too many shifts all the rest. */
  isSplit?: boolean;
  strayQuote?: boolean;
};

/** No table of questions is wider. */
export const MOST_COLUMNS = 100;

export const NUMBERING = /^\d{1,5}[.)]?$/;

/** Those to which it gives a part. */
export function columnsOf(layout: Layout): Set<number | undefined> {
  const { named, way, isGuessed, isWrongList, ...roles } = layout;
  return new Set(Object.values(roles).flat());
}

export function textsOf({ cells }: Row): string[] {
  return cells.map((cell) => cell?.text ?? "").filter(Boolean);
}

export function textAt({ cells }: Row, column: number | undefined): string {
  return cells[column ?? -1]?.text ?? "";
}

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function mostly<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length;
}
