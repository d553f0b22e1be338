import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { amountOf } from "../amount";
import { namingsOf, truthOf } from "../answer";
import { headerLayout } from "./header";
import { mostly, SAMPLE_ROWS, textAt, textsOf, TITLE_ROWS, type Layout, type Row } from "./row";
import { splitRows } from "./split";

const KAHOOT_SECONDS = /^(?:5|10|15|20|30|45|60|90|120|240)$/;

/** `fits` counts the sampled rows that the layout can read. `rows` are all the rows, aligned to it. */
type Guess = { layout: Layout; fits: number; rows: Row[] };

/**
 * For a table with no header: a question, then its options, with the answer in the column that best
 * names one of them. Where no column does, the layout has no answer and fits no row.
 */
export function guessLayout(all: Row[]): Guess | null {
  const sample = all.filter((row) => textsOf(row).length > 1).slice(0, SAMPLE_ROWS);
  if (sample.length === 0) return null;
  const question = questionColumn(sample);
  const widthOf = (rows: Row[]): number =>
    rows.reduce((most, row) => Math.max(most, lastColumn(row) + 1), 0);
  const width = Math.min(widthOf(all), question + PACK_LIMITS.options + 4);
  const after = Array.from({ length: width - question - 1 }, (_, index) => question + 1 + index);

  const tried = (rows: Row[], answer: number, options: number[]): Omit<Guess, "rows"> => {
    const isTimed = options.length > 2 && isTimeLimit(rows, options);
    const layout = layoutOf(question, isTimed ? options.slice(0, -1) : options, [answer]);
    return { layout, fits: rows.filter((row) => fits(row, layout)).length };
  };
  const lineUp = (row: Row): Row => endingAt(row, question, width - 1);
  const [first = width, ...rest] = after;
  const ragged = tried(sample.map(lineUp), width - 1, after.slice(0, -1));
  const best = [
    ...after.toReversed().map((answer) =>
      tried(
        sample,
        answer,
        after.filter((at) => at < answer),
      ),
    ),
    tried(sample, first, rest),
  ].reduce((one, other) => (other.fits > one.fits ? other : one), { ...ragged, fits: 0 });

  if (Math.max(best.fits, ragged.fits) * 2 < sample.length) {
    const layout = rest.length > 0 ? layoutOf(question, after, []) : layoutOf(question, [], after);
    return { layout, fits: 0, rows: all };
  }
  return ragged.fits > best.fits ? { ...ragged, rows: all.map(lineUp) } : { ...best, rows: all };
}

function layoutOf(question: number, options: number[], answers: number[]): Layout {
  return { question, options, answers, wrong: [], skipped: [], named: 0, isGuessed: true };
}

/** The question's column. A number or a category may come before it, but neither reads like one. */
function questionColumn(rows: Row[]): number {
  const columns = [0, 1, 2, 3, 4].map((column) => rows.map((row) => textAt(row, column)));
  const firstLike = (pattern: RegExp): number =>
    columns.findIndex((texts) => mostly(texts, (text) => pattern.test(text)));
  const asking = firstLike(/[?¿]|[:…]$/);
  const first = Math.max(0, firstLike(/[^\d.)]/));
  const column = asking >= 0 ? asking : first;
  return rows.some((row) => lastColumn(row) > column) ? column : 0;
}

function fits(row: Row, { question, options, answers: [column = -1] }: Layout): boolean {
  const [answer, slots] = [textAt(row, column), options.map((each) => textAt(row, each))];
  if (answer === "" || textAt(row, question) === "") return false;
  const filled = slots.filter(Boolean).length;
  if (filled > 0) return filled > 1 && namingsOf(answer, slots).size > 0;
  return lastColumn(row) === column && Boolean(truthOf(answer) ?? amountOf(answer));
}

/** Whether the last of these columns is a time limit, which Kahoot's sheet has before the answer. */
function isTimeLimit(rows: Row[], options: number[]): boolean {
  const isAfterWords = rows.some((row) => /\p{L}/u.test(textAt(row, options[0])));
  return isAfterWords && rows.every((row) => KAHOOT_SECONDS.test(textAt(row, options.at(-1))));
}

/** Moves a row's last cell to that column, for tables whose rows have different numbers of options. */
function endingAt(row: Row, question: number, column: number): Row {
  const last = lastColumn(row);
  if (last <= question || last >= column) return row;
  const cells = row.cells.slice(0, last);
  cells[column] = row.cells[last];
  return { ...row, cells };
}

function lastColumn({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell?.text);
}

const SEPARATORS = ["\t", ";", ",", "|"];

type Dialect = {
  separator: string;
  hasHeader: boolean;
  /** How many of the sample's rows read as questions, where there is no header. */
  questions: number;
};

/**
 * The separator under which the text makes most sense as questions. Counting separators would
 * choose the comma in a file with semicolons and decimal commas.
 */
export function likeliestDialect(sample: string): Dialect | null {
  const declared = /^"?sep=(.)/i.exec(sample)?.[1];
  const tried = [...new Set([...(declared ? [declared] : []), ...SEPARATORS])].map((separator) => {
    const rows = firstRows(sample, separator);
    const header = rows.find((row) => headerLayout(row));
    const questions = header ? 0 : (guessLayout(rows)?.fits ?? 0);
    const regularity = isRegular(rows, separator === "," ? 3 : 2) ? 0.5 : 0;
    // Words between commas in a header of semicolons do not make a header of commas.
    const merit = header ? 1000 + (headerLayout(header)?.named ?? 0) : questions + regularity;
    return { separator, hasHeader: header !== undefined, questions, merit };
  });
  const best = tried.reduce((one, other) => (other.merit > one.merit ? other : one));
  return best.merit > 0 ? best : null;
}

function firstRows(sample: string, separator: string): Row[] {
  const rows: Row[] = [];
  for (const row of splitRows(sample, separator)) if (rows.push(row) === TITLE_ROWS) break;
  return rows;
}

/** Whether most rows have the same number of cells, and at least that many. */
function isRegular(rows: Row[], least: number): boolean {
  const widths = rows
    .filter((row) => textsOf(row).length >= least)
    .map(({ cells }) => cells.length);
  const usual = widths.toSorted((one, other) => one - other)[widths.length >> 1];
  return widths.filter((width) => width === usual).length > rows.length / 2;
}
