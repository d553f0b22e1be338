import { guessLayout } from "./guess";
import { headerLayout } from "./header";
import { textsOf, TITLE_ROWS, type Row } from "./row";
import { splitRows } from "./split";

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
